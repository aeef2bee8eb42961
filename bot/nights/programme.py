"""Which games a night plays, and how long they take."""

from collections.abc import Callable, Iterable
from itertools import cycle, islice

from bot.nights.night import Item
from games.core import Options
from games.registry import GAMES, PROGRAMME

ROUNDS = range(2, 9)
USUAL_ROUNDS = 4
TURN_SECONDS = 30
BREAK_SECONDS = 30
BETWEEN_GAMES = 6
"""Seconds in which to see how a game ended, before the next of its round is dealt."""


def programme(
    rounds: int, game_name: str | None, wishes: Callable[[str], Options]
) -> tuple[Item, ...]:
    """`wishes` gives the options wanted for a game by its name. It takes those that it has."""
    planned = ((game_name, {}),) if game_name else PROGRAMME
    items = [_item(name, {**wishes(name), **options}) for name, options in planned]
    return tuple(islice(cycle(items), rounds))


def _item(game_name: str, wished: Options) -> Item:
    game = GAMES[game_name]
    allowed = {option.name: option.values for option in game.options}
    chosen = {name: value for name, value in wished.items() if value in allowed.get(name, ())}
    return Item(game_name, game.with_defaults(chosen))


def time_limit(item: Item) -> int:
    return 2 * _usual_seconds(item)


def minutes(items: Iterable[Item]) -> int:
    """About how long these rounds take, with the breaks between them."""
    seconds = sum(_usual_seconds(item) + BREAK_SECONDS for item in items) - BREAK_SECONDS
    return max(1, round(seconds / 60))


def _usual_seconds(item: Item) -> int:
    game = item.game
    return game.games_per_round * (game.usual_seconds(item.options) + BETWEEN_GAMES) - BETWEEN_GAMES
