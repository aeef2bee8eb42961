"""Who may enter the arena: a game's levels, and baselines to measure them by."""

from collections.abc import Callable
from random import Random
from typing import Any

from bot.cli.arena import poker_field
from games.chinese_poker.game import ChinesePoker
from games.core import AnyGame, Level

Player = Callable[[Any, Random], Any]
"""A player takes a view and returns a move."""

_OWN_BASELINES: dict[str, dict[str, Player]] = {ChinesePoker.name: poker_field.PLAYERS}


def players_of(game: AnyGame) -> dict[str, Player]:
    def at_level(level: Level) -> Player:
        return lambda view, rng: game.choose(view, level, rng)

    players = {level.value: at_level(level) for level in Level}
    if not game.as_round:  # a round has no turns on which to pick a move at random
        players["random"] = lambda view, rng: rng.choice(game.legal_moves(view))
    return players | _OWN_BASELINES.get(game.name, {})
