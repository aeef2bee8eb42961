"""What the pages of each review say."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace

from bot.screens.reviews.frame import review_screen
from bot.store.connection import open_database
from bot.tables import saving
from bot.tables.steps import play
from bot.tables.table import Cause, Ending
from bot.tables.view import view_of
from games.blackjack.review import Decision, Review
from games.blackjack.rules import Move
from games.boggle.rules import Sheet
from games.cards import DECK, spelled
from games.registry import GAMES
from games.tictactoe.rules import Position
from tests.gallery import scenes
from tests.gallery.reading import text_of
from tests.gallery.reviews import reviewed
from tests.limits import assert_fits

RELEASED = Path(__file__).parents[2] / "fixtures" / "schema-0001.sql"


def ended(game, options=(), **state):
    table = scenes.opened(GAMES[game], ["Ann"], options=options)
    return replace(table, state=replace(table.state, **state), ending=Ending(Cause.PLAYED))


def every_page(table, facts):
    """As far as buttons and menus lead."""
    view, screens, waiting = view_of(table, 0), {}, {""}
    while waiting:
        page = waiting.pop()
        screens[page] = screen = review_screen(view, facts, page)
        waiting |= {button.action.detail for row in screen.rows for button in row}
        waiting |= {value for _, value in screen.menu.options} if screen.menu else set()
        waiting -= screens.keys()
    return screens


def read(table, facts=None):
    pages = every_page(table, facts or table.game.review(table.state, 0))
    return {page: text_of(screen, "en") for page, screen in pages.items()}


def test_tic_tac_toe_opens_at_the_players_own_slip():
    position = Position("XOX......", (0, 1, 2))
    pages = read(replace(ended("tictactoe"), state=position))
    assert "would still have won" not in pages[""]
    first = next(text for page, text in pages.items() if page.startswith("answer"))
    assert "1  X | O | !" in first
    assert "Move 2: as X, you took the top right" in first
    assert "would still have won (\\*): middle left, centre and bottom left." in first


@pytest.mark.parametrize(
    ("made", "winners", "verdict"),
    [
        (Move.STAND, (1,), "just bad luck"),
        (Move.STAND, (0, 1), "No mistakes. Well played!"),
        (Move.HIT, (1,), "You made 1 mistake"),
        (Move.HIT, (0,), "You won despite 1 mistake"),
    ],
)
def test_blackjack_tells_bad_luck_from_a_bad_call(made, winners, verdict):
    drawn = DECK[5] if made is Move.HIT else None
    decision = Decision(DECK[:2], 18, 2, False, made, drawn, {Move.HIT: 30, Move.STAND: 55})
    text = read(ended("blackjack"), Review((decision,), winners))[""]
    assert verdict in text
    assert ("fell from 55% to 30%. “Stand” was better" in text) == (made is Move.HIT)
    assert "like the hard computer" in text


def test_boggle_leads_to_every_word_and_never_spells_a_muted_one():
    sheets = (Sheet(("shit", "quiet"), joined=True), Sheet(("quiet",), joined=True))
    table = ended(
        "boggle", {"rules": "paper"}, board=("qiet", "shit", "rane", "dogs"), sheets=sheets
    )
    facts = table.game.review(table.state, 0)
    pages = read(table, facts)
    text = "\n".join(pages.values())
    assert sum(page.startswith("word") for page in pages) == len(facts.words) > 100
    assert not re.search(r"\bshit", text)
    assert "quiet +2 ✓ · 🤖 Bolt · cancelled" in text
    assert "You found 2 of " in pages[""]
    assert "Beginner: 1% of this board" in pages[""]
    assert "too rude to show" in pages[""]


@pytest.mark.slow
def test_poker_shows_each_turning_point_and_every_turn():
    table, _, replay, _ = next(each for each in reviewed() if each[0].game_name == "chinesepoker")
    pages, history = read(table, replay), table.state.history
    for turn, made in enumerate(history, 1):
        told = pages[f"turn{turn}"].replace("`", "").splitlines()[1]
        assert told.endswith(f"{spelled(made.cards) or 'passed'}.")
    assert len(re.findall("[♣♦♥♠]", pages["turn0"])) == 52
    turn = replay.review.turning_points[1].turn
    before, after = (f"{each:.0%}" for each in replay.review.chances[turn : turn + 2])
    assert all(f"from {before} to {after}" in pages[page] for page in ("", "point1"))
    assert after in pages[f"turn{turn + 1}"]
    assert "Passing was better." in pages["answer1"]
    assert "Passing was better." not in pages["point1"]
    clean = replay._replace(review=replay.review._replace(turning_points=(), accuracy=0.9))
    assert "No big mistakes" in read(table, clean)[""]


@pytest.mark.slow
def test_tables_that_the_release_stored_are_reviewed_from_where_they_stopped(tmp_path):
    with closing(sqlite3.connect(file := tmp_path / "games.db")) as database:
        database.executescript(RELEASED.read_text(encoding="utf-8"))
        open_database(f"sqlite:///{file}")
        rows = [data for (data,) in database.execute("SELECT data FROM tables")]
    tables = [table for table in map(saving.decode, rows) if table.state is not None]
    assert {table.game_name for table in tables} == set(GAMES)
    assert any(table.terms.id_of("daily") for table in tables)
    for table in tables:
        table = table if table.ending else play.call_off(table, scenes.moment())
        facts = table.game.review(table.state, 0)
        assert facts == table.game.review(table.state, 0)
        for screen in every_page(table, facts).values():
            assert_fits(screen)
