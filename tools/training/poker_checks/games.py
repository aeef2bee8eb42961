"""Whole games, played or read back from a file."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random

import msgspec

from bot.cli.arena import poker_field
from bot.cli.arena.players import players_of
from games.chinese_poker import rules
from games.chinese_poker.game import ChinesePoker
from games.chinese_poker.plays import Play
from games.chinese_poker.rules import SEATS, State, View

Players = Callable[[list[View], Random], list[Play]]
"""Players pick a move in each of several games, which are at the same turn."""


class Played(msgspec.Struct):
    state: State
    seat: int
    """This is the seat of the player who is being measured."""

    @property
    def is_won(self) -> bool:
        return not self.state.hands[self.seat]


def named(name: str) -> Players:
    """Return the arena's player of this name. The field's searches are far quicker in a batch."""
    if style := poker_field.STYLES.get(name):
        return partial(poker_field.moves_of, style)
    player = players_of(ChinesePoker())[name]
    return lambda views, rng: [player(view, rng) for view in views]


def play(measured: Players, opponents: Players, deals: range, seed: str) -> list[Played]:
    """As in the arena, the measured player has each deal from every seat."""
    states = (rules.deal(Random(f"{seed} deal {deal}")) for deal in deals)
    games = [Played(state, seat) for state in states for seat in range(SEATS)]
    rng = Random(f"{seed} moves {deals.start}")
    while live := [game for game in games if rules.winners(game.state) is None]:
        views = [rules.view(game.state, rules.to_move(game.state)) for game in live]
        legal = [rules.legal_moves(view) for view in views]
        moves = {at: each[0] for at, each in enumerate(legal) if len(each) == 1}
        mine = [at for at, game in enumerate(live) if views[at].seat == game.seat]
        theirs = [at for at in range(len(live)) if at not in mine and at not in moves]
        for players, turns in ((measured, mine), (opponents, theirs)):
            if turns:
                moves |= zip(turns, players([views[at] for at in turns], rng), strict=True)
        for at, (game, view) in enumerate(zip(live, views, strict=True)):
            assert view.seat is not None
            game.state = rules.play(game.state, view.seat, moves[at])
    return games


def read(path: Path) -> list[Played]:
    return msgspec.json.Decoder(Played).decode_lines(path.read_bytes())


def choices(game: Played) -> Iterator[tuple[int, View]]:
    """Yield each turn on which the measured player had a choice, and what they saw."""
    for at in range(len(game.state.history)):
        view = rules.view(rules.rewound(game.state, at), game.seat)
        if len(rules.legal_moves(view)) > 1:
            yield at, view
