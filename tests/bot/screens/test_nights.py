import pytest

from bot.screens.nights import notes, scoreboard
from bot.screens.nights.private import private_screen
from tests.bot.nights.evening import Evening
from tests.gallery.nights import scored_at_once
from tests.limits import assert_fits


@pytest.mark.parametrize("letter", ["_", "😀"])
@pytest.mark.parametrize(("count", "game"), [(30, None), (29, "blackjack"), (11, "tictactoe")])
def test_every_screen_fits_with_the_longest_names_and_tells_them_apart(letter, count, game):
    evening = Evening(count, game, rounds=8, name=lambda number: f"{letter * 30}{number:02}")
    for night in scored_at_once(evening):
        board = scoreboard.scoreboard(night)
        for screen in (board, private_screen(night, count, None), notes.rules(night)):
            assert_fits(screen)
    assert all(f"{number:02}: " in " ".join(board.lines) for number in range(1, count + 1))
