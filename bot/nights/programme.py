"""Which games a night plays, and how long they take."""

from collections.abc import Collection, Iterable
from itertools import cycle, islice
from typing import NamedTuple

from bot.nights.night import Item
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
"""What the other tables have left, once half of them have finished."""
BETWEEN_GAMES = 6
"""Seconds in which to see how a game ended, before the next of its round is dealt."""


class Plan(NamedTuple):
    """What was chosen with the command."""

    rounds: int = USUAL_ROUNDS
    game_name: str | None = None
    level: Level | None = None
    seconds: int | None = None
    starts_in: int | None = None
    """In minutes."""


def programme(plan: Plan, place: Place) -> tuple[Item, ...]:
    planned = ((plan.game_name, {}),) if plan.game_name else PROGRAMME
    items = [_item(GAMES[name], options, plan, place) for name, options in planned]
    return tuple(islice(cycle(items), plan.rounds))


def of_games(names: Collection[str], plan: Plan, place: Place) -> tuple[Item, ...]:
    """The chosen games in turn, each at least once. One that returns takes its next variant."""
    usual = dict.fromkeys(name for name, _ in PROGRAMME)
    if set(names) == set(usual):
        return programme(plan._replace(rounds=max(plan.rounds, len(usual))), place)
    variants = {
        name: cycle([options for each, options in PROGRAMME if each == name] or [{}])
        for name in usual | dict.fromkeys(GAMES)
        if name in names
    }
    order = islice(cycle(variants), max(plan.rounds, len(variants)))
    return tuple(_item(GAMES[name], next(variants[name]), plan, place) for name in order)


def _item(game: AnyGame, options: Options, plan: Plan, place: Place) -> Item:
    chosen = dict(options)
    if plan.seconds and any(option.name == "seconds" for option in game.options):
        chosen["seconds"] = plan.seconds
    return Item(game.name, options_for(game, place, Request(options=chosen)))


def time_limit(item: Item) -> int:
    return 2 * _usual_seconds(item)


def minutes(items: Iterable[Item], people: int) -> int:
    """About how long these rounds take so many people, with the breaks between them."""
    seconds = sum(_round_seconds(item, people) + BREAK_SECONDS for item in items) - BREAK_SECONDS
    return max(1, round(seconds / 60))


def _round_seconds(item: Item, people: int) -> float:
    """Computers take no time, and several tables wait for the slowest until the bell."""
    usual, seats = _usual_seconds(item), item.game.seats
    if item.is_for_all:
        return usual
    if people < 2 * seats:
        return usual * min(1, people / seats)
    return usual + min(BELL_SECONDS, usual) * (1 - seats / people)


def _usual_seconds(item: Item) -> int:
    game = item.game
    return game.games_per_round * (game.usual_seconds(item.options) + BETWEEN_GAMES) - BETWEEN_GAMES
