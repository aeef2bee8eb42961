"""A series of games, each of which depends on nothing but the seed and its own number."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from time import process_time
from typing import Any, NamedTuple

from bot.cli.arena.players import Player, players_of
from bot.cli.arena.tally import Tally
from bot.errors import UserError
from games.core import AnyGame, Options, Round
from games.registry import GAMES

Mover = Callable[[Any], Any]


class ArenaMatch(NamedTuple):
    game: str
    players: tuple[str, ...]
    games: int
    seed: int
    options: Options


def arrange(name: str, players: list[str], games: int, seed: int, rules: str | None) -> ArenaMatch:
    """Return the match that was asked for, or raise UserError."""
    _require(name, GAMES, "a game")
    game = GAMES[name]
    for player in players:
        _require(player, players_of(game), f"a {name} player")
    if len(players) != game.seats:
        example = ",".join(["hard"] + ["normal"] * (game.seats - 1))
        raise UserError(f"{name} needs {game.seats} players, as in --players {example}.")
    if games < 1:
        raise UserError("--games must be 1 or more.")
    if rules is None:
        return ArenaMatch(name, tuple(players), games, seed, game.with_defaults({}))
    variants = next((option.values for option in game.options if option.name == "rules"), None)
    if variants is None:
        raise UserError(f"{name} has one set of rules, so leave out --rules.")
    hunt = game.as_round.hunt_options.get("rules") if game.as_round else None  # nobody wins one
    _require(rules, (str(each) for each in variants if each != hunt), f"a set of {name} rules")
    return ArenaMatch(name, tuple(players), games, seed, game.with_defaults({"rules": rules}))


def _require(given: str, choices: Iterable[str], what: str) -> None:
    if given not in (known := list(choices)):
        raise UserError(f"{given!r} is not {what}. Choose from: {', '.join(known)}.")


def play(match: ArenaMatch, numbers: range, players: Mapping[str, Player] | None = None) -> Tally:
    """Play the numbered games. They share a deal until each player has had it in every seat."""
    game = GAMES[match.game]
    players = players or players_of(game)
    tally = Tally.empty(game.seats)
    for number in numbers:
        deal, shift = divmod(number, game.seats)
        state = game.start(match.options, Random(f"{match.seed} deal {deal}"), 0.0)
        seating = [(seat + shift) % game.seats for seat in range(game.seats)]
        rng = Random(f"{match.seed} game {number}")
        movers = [_timed(players[match.players[at]], rng, tally, at) for at in seating]
        if typed_game := game.as_round:
            winners = _compare_sheets(typed_game, state, movers)
        else:
            winners = _take_turns(game, state, movers)
        if len(winners) == 1:
            tally.wins[seating[winners[0]]] += 1
        else:
            tally.ties += 1
    return tally


def _timed(player: Player, rng: Random, tally: Tally, entry: int) -> Mover:
    def move(view: Any) -> Any:
        started = process_time()
        chosen = player(view, rng)
        tally.cpu_seconds[entry] += process_time() - started
        tally.moves[entry] += 1
        return chosen

    return move


def _take_turns(game: AnyGame, state: Any, movers: list[Mover]) -> Sequence[int]:
    while (seat := game.to_move(state)) is not None:
        state = game.play(state, seat, movers[seat](game.view(state, seat)))
    return game.winners(state) or ()


def _compare_sheets(game: Round[Any, Any, Any], start: Any, movers: list[Mover]) -> Sequence[int]:
    """A round has one computer, so each player has that seat alone, on the same board."""
    scores = [_score_alone(game, start, mover) for mover in movers]
    return [seat for seat, score in enumerate(scores) if score == max(scores)]


def _score_alone(game: Round[Any, Any, Any], state: Any, mover: Mover) -> int:
    seat = game.to_move(state)
    assert seat is not None, "a round opens with the computer's plan"
    state = game.play(state, seat, mover(game.view(state, seat)))
    while (deadline := game.deadline(state)) is not None:
        state = game.tick(state, deadline)
    feat = game.feat(state, seat)
    return feat.score if feat else 0
