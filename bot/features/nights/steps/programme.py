"""Which games a night plays, and how long they take."""

from collections.abc import Collection, Iterable
from itertools import cycle, islice
from typing import NamedTuple

from bot.features.nights.model import PlannedRound
from bot.tables.steps.lobby import Place, options_for
from bot.tables.table import Request
from games.core import AnyGame, Level, Options
from games.registry import GAMES, PROGRAMME

ROUNDS = range(2, 9)
USUAL_ROUNDS = 4
MOST_MINUTES_AHEAD = 7 * 24 * 60
TURN_SECONDS = 30
BREAK_SECONDS = 30
LONGEST_HOLD = 60 * 60
BELL_SECONDS = 90
"""Seconds that the other tables have left, once half of the tables have finished."""
BETWEEN_GAMES = 6
"""Seconds in which to see how a game ended, before the next of its round is dealt."""


class Plan(NamedTuple):
    """What was chosen with the command."""

    rounds: int = USUAL_ROUNDS
    game_name: str | None = None
    level: Level | None = None
    seconds: int | None = None
    starts_in: int | None = None
    """Minutes until the night starts by itself."""


def programme(plan: Plan, place: Place) -> tuple[PlannedRound, ...]:
    games = ((plan.game_name, {}),) if plan.game_name else PROGRAMME
    planned_rounds = [_planned(GAMES[name], options, plan, place) for name, options in games]
    return tuple(islice(cycle(planned_rounds), plan.rounds))


def of_games(names: Collection[str], plan: Plan, place: Place) -> tuple[PlannedRound, ...]:
    """Plan the chosen games in turn, each at least once. A repeated game takes its next variant."""
    usual = dict.fromkeys(name for name, _ in PROGRAMME)
    if set(names) == set(usual):
        return programme(plan._replace(rounds=max(plan.rounds, len(usual))), place)
    variants = {
        name: cycle([options for each, options in PROGRAMME if each == name] or [{}])
        for name in usual | dict.fromkeys(GAMES)
        if name in names
    }
    order = islice(cycle(variants), max(plan.rounds, len(variants)))
    return tuple(_planned(GAMES[name], next(variants[name]), plan, place) for name in order)


def _planned(game: AnyGame, options: Options, plan: Plan, place: Place) -> PlannedRound:
    chosen = dict(options)
    if plan.seconds and any(option.name == "seconds" for option in game.options):
        chosen["seconds"] = plan.seconds
    return PlannedRound(game.name, options_for(game, place, Request(options=chosen)))


def time_limit(planned: PlannedRound) -> int:
    return 2 * _usual_seconds(planned)


def minutes(planned_rounds: Iterable[PlannedRound], people: int) -> int:
    """Estimate how long these rounds take for so many people, with the breaks between them."""
    seconds = (
        sum(_round_seconds(planned, people) + BREAK_SECONDS for planned in planned_rounds)
        - BREAK_SECONDS
    )
    return max(1, round(seconds / 60))


def _round_seconds(planned: PlannedRound, people: int) -> float:
    """Estimate a round's length. Computers take no time; the slowest table has until the bell."""
    usual, seats = _usual_seconds(planned), planned.game.seats
    if planned.is_for_all:
        return usual
    if people < 2 * seats:
        return usual * min(1, people / seats)
    return usual + min(BELL_SECONDS, usual) * (1 - seats / people)


def _usual_seconds(planned: PlannedRound) -> int:
    game = planned.game
    return (
        game.games_per_round * (game.usual_seconds(planned.options) + BETWEEN_GAMES) - BETWEEN_GAMES
    )
