"""Which games a night plays, and how long they take."""

from collections.abc import Iterable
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


def _item(game: AnyGame, options: Options, plan: Plan, place: Place) -> Item:
    chosen = dict(options)
    if plan.seconds and any(option.name == "seconds" for option in game.options):
        chosen["seconds"] = plan.seconds
    return Item(game.name, options_for(game, place, Request(options=chosen)))


def time_limit(item: Item) -> int:
    return 2 * _usual_seconds(item)


def minutes(items: Iterable[Item]) -> int:
    """About how long these rounds take, with the breaks between them."""
    seconds = sum(_usual_seconds(item) + BREAK_SECONDS for item in items) - BREAK_SECONDS
    return max(1, round(seconds / 60))


def _usual_seconds(item: Item) -> int:
    game = item.game
    return game.games_per_round * (game.usual_seconds(item.options) + BETWEEN_GAMES) - BETWEEN_GAMES
