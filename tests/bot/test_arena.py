import json
from functools import reduce
from operator import add

import pytest

from bot.cli import arena
from bot.cli.arena import pool
from bot.cli.arena.match import arrange, play
from bot.cli.arena.report import interval
from bot.errors import UserError
from games.registry import GAMES


def tally_of(game, players, games, seed=1, rules=None):
    return play(arrange(game, players.split(","), games, seed, rules), range(games))


@pytest.fixture
def in_process(monkeypatch):
    monkeypatch.setattr(arena, "play_all", lambda match, workers: [play(match, range(match.games))])


@pytest.mark.usefixtures("in_process")
def test_json_is_one_object_in_the_order_of_the_players(capsys):
    arena.run("tictactoe", ["random", "hard"], 40, 1, as_json=True, rules=None)
    figures = json.loads(capsys.readouterr().out)
    assert figures["win_rates"][0] == 0
    assert figures["win_rates"][1] > 0.7
    assert sum(figures["win_rates"]) + figures["tie_rate"] == pytest.approx(1)
    assert len(figures["ms_per_move"]) == len(figures["intervals"]) == 2


@pytest.mark.usefixtures("in_process")
def test_the_table_shows_ties_and_intervals(capsys):
    arena.run("tictactoe", ["hard", "hard"], 10, 1, as_json=False, rules=None)
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert lines[0] == "tictactoe: games 10, seed 1"
    assert "(tie) 10 100.0% 72.2% to 100.0%" in lines


@pytest.mark.slow
def test_worker_processes_give_what_one_process_gives():
    match = arrange("chinesepoker", ["easy", "random", "greedy"], 31, 5, None)
    shared, alone = reduce(add, pool.play_all(match, workers=2)), play(match, range(31))
    assert (shared.wins, shared.moves, shared.games) == (alone.wins, alone.moves, 31)


def test_another_seed_gives_other_games():
    first, second = (tally_of("chinesepoker", "easy,easy,easy", 6, seed) for seed in (1, 2))
    assert first.moves != second.moves


def test_identical_players_split_rotated_deals_exactly():
    assert tally_of("chinesepoker", "greedy,greedy,greedy", 30).wins == [10, 10, 10]


def test_boggle_compares_sheets_on_one_board():
    assert tally_of("boggle", "easy,hard", 4).wins == [0, 4]


def test_the_rules_reach_the_game():
    house, classic = (tally_of("blackjack", "normal,normal", 200, 1, r) for r in (None, "classic"))
    assert house.ties > classic.ties


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_game_can_be_played(game):
    tally = tally_of(game.name, ",".join(["normal"] * game.seats), 2)
    assert tally.games == 2
    assert all(tally.moves)


@pytest.mark.parametrize(
    ("game", "players", "games", "rules", "message"),
    [
        ("chess", "hard,easy", 1, None, "'chess' is not a game. Choose from: blackjack"),
        ("blackjack", "hard,greedy", 1, None, "'greedy' is not a blackjack player"),
        ("boggle", "hard,random", 1, None, r"Choose from: easy, normal, hard\."),
        ("chinesepoker", "hard,easy", 1, None, "needs 3 players"),
        ("tictactoe", "hard,easy", 0, None, "1 or more"),
        ("tictactoe", "hard,easy", 1, "classic", "leave out --rules"),
        ("blackjack", "hard,easy", 1, "vegas", "'vegas' is not a set of blackjack rules"),
    ],
)
def test_bad_input_is_explained(game, players, games, rules, message):
    with pytest.raises(UserError, match=message):
        arena.run(game, players.split(","), games, 0, as_json=False, rules=rules)


@pytest.mark.parametrize(
    ("wins", "games", "expected"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1))],
)
def test_wilson_intervals(wins, games, expected):
    assert interval(wins, games) == pytest.approx(expected, abs=1e-4)
