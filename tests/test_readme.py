"""The README's screens are real. `python -m tests.test_readme` prints them anew."""

import re
import textwrap
from itertools import zip_longest
from pathlib import Path
from random import Random

from bot.screens import text
from bot.screens.table import hand_screen, table_screen
from bot.store.rows import GuildSettings
from bot.tables.sight import sight
from bot.tables.steps import deadlines, lobby, play, rounds
from bot.tables.table import Moment, Person
from games.blackjack.rules import Move
from games.boggle.dictionary import builtin
from games.boggle.solver import words_on
from games.registry import GAMES

ROOT = Path(__file__).parent.parent
README = (ROOT / "README.md").read_text(encoding="utf-8")
ANN, BOB = Person(1, "Ann"), Person(2, "Bob")
PHONE = 38


def opened(name, seed):
    at = Moment(0, Random(seed))
    place = lobby.Place(1, 1, 1, GuildSettings())
    return lobby.open_table(GAMES[name], place, ANN, lobby.Request(None, {}), at), at


def moved(name, seed, move):
    table, at = opened(name, seed)
    return sight(
        play.move(table, ANN.id, move, table.turn, at), 0 if table.game.has_hands else None
    )


def boggle():
    table, at = opened("boggle", 4)
    words = sorted(filter(builtin().is_common, words_on(table.state.board)), key=lambda w: w[::-1])
    for person, found in ((ANN, words[:2]), (BOB, words[-2:])):
        table = rounds.send(table, person, table.game.typed(" ".join(found), 30))
    return sight(deadlines.tick(table, Moment(60, at.rng), 0), None)


def on_a_phone(screen):
    countdown = (
        screen.deadline and f"{screen.deadline.label} in {(screen.deadline.at - 60) // 60} minutes"
    )
    prose = (*screen.lines, screen.status, countdown or "", *screen.footer)
    labels = ([f"[{button.label}]" for button in row] for row in screen.rows)
    return [
        screen.title,
        *(f"  {line}" for line in screen.board),
        *(part for line in prose for part in textwrap.wrap(line, PHONE)),
        *(line for row in labels for line in text.wrapped(row, width=PHONE)),
    ]


def screens():
    pairs = (
        (table_screen(moved("tictactoe", 1, 0)), table_screen(boggle())),
        (
            hand_screen(moved("blackjack", 2, Move.HIT)),
            hand_screen(sight(opened("chinesepoker", 3)[0], 0)),
        ),
    )
    return "\n\n".join(
        "\n".join(
            f"{left:<{PHONE + 4}}{right}".rstrip()
            for left, right in zip_longest(*map(on_a_phone, pair), fillvalue="")
        )
        for pair in pairs
    )


def test_the_screens_are_the_ones_the_bot_draws():
    assert screens() in README


def test_ci_runs_the_test_command():
    (command,) = re.findall(r"^python3 .*pytest.*$", README, re.MULTILINE)
    assert command in (ROOT / ".ci" / "run").read_text(encoding="utf-8")


def test_every_link_in_the_manual_leads_somewhere():
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    links = [
        page.parent / target
        for page in pages
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8"))
    ]
    assert [link for link in links if not link.exists()] == []
    assert set(pages[1:]) <= set(links)


if __name__ == "__main__":
    print(screens())
