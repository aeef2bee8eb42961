import pytest
from msgspec.structs import replace

from bot.features.nights.model import Match, Phase
from bot.features.nights.screens import notes, scoreboard, standings
from bot.features.nights.screens.private import private_screen
from bot.features.nights.steps import rounds as steps
from bot.tables.table import Reach
from tests.bot.features.nights.evening import Evening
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
        assert len(board.lines) <= 14
    pages = [standings.in_full(night, 1, page) for page in range(-(-count // standings.PER_PAGE))]
    for page in pages:
        assert_fits(page)
    rows = " ".join(line for page in pages for line in page.lines)
    assert all(f"{number:02}: " in rows for number in range(1, count + 1))


def test_any_tie_that_was_broken_says_how():
    rounds = ((Match((0, 1, 2), (30, 9, 8), 1, points=(10, 0, 0)),),)
    night = replace(Evening(3).night, rounds=rounds, phase=Phase.STOPPED)
    how = "Ties go to the higher Boggle total: P2 9 · P3 8"
    assert how in scoreboard.scoreboard(night).subtext
    assert how in private_screen(night, 3, None).subtext
    assert how in standings.in_full(night, 1, None).footer


def test_poker_is_never_counted_in_games_won():
    evening = Evening(3, "chinesepoker")
    just_begun = steps.begin(evening.night, evening.at)
    assert scoreboard.scoreboard(just_begun).lines[0].startswith("⏳")
    assert "cards left" in scoreboard.scoreboard(evening.start().night).lines[0]


def test_where_the_bot_is_absent_a_sign_up_does_not_promise_to_start_by_itself():
    night = Evening(2, starts_in=60).night
    for reach in Reach:
        there = replace(night, reach=reach)
        for screen in (scoreboard.scoreboard(there), private_screen(there, 2, None)):
            assert ("by itself" in " ".join(screen.lines)) == (reach is Reach.BOT)
