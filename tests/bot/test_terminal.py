"""`gamenight play`, piped, as a person would type."""

import os
import re
import subprocess
import sys
import time
from gettext import NullTranslations
from itertools import product
from random import Random

import pytest

from bot import locales
from bot.cli import console
from bot.cli import play as terminal
from bot.screens.game import Unreadable, screen_for
from games.boggle.solver import words_on
from games.cards import Rank
from games.chinese_poker.plays import PASS, Kind, Play
from games.core import IllegalMove
from games.registry import GAMES

RESULT = re.compile(r"You win|🤖.* wins|It's a tie")
SQUARES = [f"{row} {column}" for row, column in product("123", repeat=2)]
RANKS = [*"3456789", "10", *"jqka2", "bj", "rj"]


def play(game, typed, *arguments, **environment):
    return subprocess.run(
        [sys.executable, "-m", "bot", "play", game, "--seed", "3", *arguments],
        input="".join(f"{line}\n" for line in typed),
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "PYTHONIOENCODING": "utf-8", "LANGUAGE": "en", **environment},
        timeout=60,
    )


def test_tic_tac_toe_says_why_and_asks_again():
    done = play("tictactoe", ["what", "", "2,2", "2 2", "help", "hint", *SQUARES])
    for expected in ("cannot read that", "square is taken", "Three in a row wins", "Hint: take"):
        assert expected in done.stdout
    assert RESULT.search(done.stdout)
    assert (done.returncode, done.stderr) == (0, "")
    assert "\x1b" not in done.stdout


def test_blackjack_on_a_console_with_no_suit_symbols():
    done = play("blackjack", ["h", "hit", "s"], PYTHONIOENCODING="ascii")
    assert done.stdout.isascii()
    assert re.search(r"\b(10|[2-9JQKA])[cdhs]\b", done.stdout)
    assert RESULT.search(done.stdout)


@pytest.mark.slow
def test_chinese_poker_to_the_end_and_the_same_for_a_seed():
    typed = ["777", "hint", *[*RANKS, "pass"] * 40]
    first, second = (play("chinesepoker", typed, "--level", "easy").stdout for _ in range(2))
    assert "a single, a pair" in first
    assert RESULT.search(first)
    assert first == second


def test_boggle_takes_several_words_and_shows_the_time_left():
    board = GAMES["boggle"].start({"size": 4, "seconds": 180}, Random(3), 0).board
    longest = sorted(words_on(board), key=len)[-2:]
    done = play("boggle", [f"{longest[0].upper()}, {longest[1]} zz", "hint", "quit"])
    for expected in (f"Accepted: {longest[0]} +", "Too short: zz", "Time left: ", "ended early"):
        assert expected in done.stdout


def test_the_end_of_boggle_lists_every_word_found():
    board = GAMES["boggle"].start({"size": 4, "seconds": 180}, Random(3), 0).board
    words = sorted(words_on(board))
    done = play("boggle", [*(" ".join(words[at::9]) for at in range(9)), "quit"])
    ending = " ".join(done.stdout.rpartition("> quit")[2].replace("│", " ").split())
    assert sorted(re.findall(r"(\w+) \+\d", ending)) == words


def test_the_rules_come_first_and_another_game_is_offered():
    done = play("tictactoe", ["5", "a1", *"123456789", "again", "b2", "quit"])
    assert done.stdout.startswith("Take turns to mark a square.")
    assert done.stdout.count("Another game?") == len(RESULT.findall(done.stdout)) == 2
    assert "You resigned." in done.stdout


def test_a_review_can_be_read_before_another_game():
    done = play("blackjack", ["s", "review", "quit"])
    assert "Review: Blackjack" in done.stdout
    assert done.stdout.count("Another game?") == 2


def test_a_pipe_that_stays_open_does_not_hold_up_the_end():
    command = [sys.executable, "-m", "bot", "play", "blackjack"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as game:
        game.stdin.write(b"s\n")
        game.stdin.flush()
        assert game.wait(60) == 0


def test_the_systems_language_is_shown_and_both_it_and_english_are_taken(monkeypatch, capsys):
    spanish = {"Hit": "Pedir", "Stand": "Plantarse", "You stood.": "Te has plantado."}
    catalogue = NullTranslations()
    catalogue.gettext = lambda message: spanish.get(message, message)
    catalogue.pgettext = lambda context, message: catalogue.gettext(message)
    monkeypatch.setattr(locales, "catalogue", {"es": catalogue}.get)
    monkeypatch.setattr(console, "language_for", {"es_MX.UTF-8": "es"}.get)
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "es_MX.UTF-8")
    typed = iter(["PLANTARSE", "stand"])
    answers = iter(["again", None])
    monkeypatch.setattr(terminal.Console, "_listen", lambda self: None)
    monkeypatch.setattr(terminal.Console, "read", lambda self, until: next(typed))
    monkeypatch.setattr(terminal.Console, "choose", lambda self, offered: next(answers))
    terminal.run("blackjack", None, 1)
    shown = capsys.readouterr().out
    assert shown.count("[Pedir] [Plantarse]") == shown.count("Te has plantado.") == 2


def test_a_round_ends_while_nobody_types(monkeypatch, capsys):
    clock = [0.0]

    def wait(self, until):
        clock[0] = until

    monkeypatch.setattr(time, "time", lambda: clock[0])
    monkeypatch.setattr(terminal.Console, "_listen", lambda self: None)
    monkeypatch.setattr(terminal.Console, "read", wait)
    monkeypatch.setattr(terminal.Console, "choose", lambda self, answers: None)
    monkeypatch.setenv("LANGUAGE", "en")
    terminal.run("boggle", None, 1)
    assert "This round doesn't count" in capsys.readouterr().out
    assert 180 <= clock[0] <= 181


def test_the_end_of_input_leaves_quietly():
    done = play("blackjack", [])
    assert (done.returncode, done.stderr) == (0, "")
    assert not RESULT.search(done.stdout)


@pytest.mark.parametrize("arguments", [("chess", []), ("boggle", [], "--level", "silly")])
def test_an_unknown_game_or_level_names_the_choices(arguments):
    done = play(*arguments)
    assert done.returncode != 0
    assert re.search("tictactoe|normal and hard", done.stderr)
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("7 7", Play(Kind.PAIR, Rank.SEVEN)),
        ("77", Play(Kind.PAIR, Rank.SEVEN)),
        ("7♥, 7s", Play(Kind.PAIR, Rank.SEVEN)),
        ("10 10", Play(Kind.PAIR, Rank.TEN)),
        ("1010", Play(Kind.PAIR, Rank.TEN)),
        ("kkk44", Play(Kind.FULL_HOUSE, Rank.KING, Rank.FOUR)),
        ("44kkk", Play(Kind.FULL_HOUSE, Rank.KING, Rank.FOUR)),
        ("jjj + jokers", Play(Kind.FULL_HOUSE, Rank.JACK, Rank.RED_JOKER)),
        ("both jokers", Play(Kind.PAIR, Rank.RED_JOKER)),
        ("black joker", Play(Kind.SINGLE, Rank.BLACK_JOKER)),
        ("q", Play(Kind.SINGLE, Rank.QUEEN)),
        ("2222", Play(Kind.BOMB, Rank.TWO)),
        ("pass", PASS),
    ],
)
def test_poker_plays_as_people_type_them(typed, move):
    assert screen_for("chinesepoker").parse(typed, None) == move


@pytest.mark.parametrize(
    ("typed", "error"), [("34567", IllegalMove), ("777", IllegalMove), ("1", Unreadable)]
)
def test_what_is_no_poker_play(typed, error):
    with pytest.raises(error):
        screen_for("chinesepoker").parse(typed, None)
