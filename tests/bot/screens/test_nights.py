import pytest
from msgspec.structs import replace

from bot.discord_app.messages import rendering
from bot.locales import languages
from bot.nights.night import Find
from bot.nights.steps import rounds
from bot.screens.nights import notes, scoreboard
from bot.screens.nights.private import private_screen
from tests.bot.nights.evening import Evening


def every_phase(evening):
    """Every round is won by the first at each table, and by a wide margin."""
    night = replace(evening.night, best_find=Find(0, "w" * 16))
    yield night
    while not night.is_over:
        night = rounds.begin(night, evening.at)
        played = [
            replace(match, scores=tuple(range(len(match.scores), 0, -1)), done=True)
            for match in night.matches
        ]
        yield (night := replace(night, matches=tuple(played)))
        yield (night := rounds.scored(night, 1.8e9))


@pytest.mark.parametrize("letter", ["W", "_", "😀"])
@pytest.mark.parametrize(("count", "game"), [(30, None), (29, "blackjack"), (11, "tictactoe")])
def test_every_screen_fits_with_the_longest_names(letter, count, game):
    evening = Evening(count, game, rounds=8, name=lambda number: f"{number:{letter}>32}")
    for night in every_phase(evening):
        board = scoreboard.scoreboard(night)
        for screen in (board, private_screen(night, count, None), notes.rules(night)):
            for language in languages():
                size = len(rendering.content(screen, language).encode("utf-16-le")) // 2
                assert size <= rendering.LONGEST_MESSAGE, (night.phase, language)
