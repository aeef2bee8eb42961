"""Whole games, played or read back from a file."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

import msgspec

from bot.cli.arena.players import Player
from games.chinese_poker import rules
from games.chinese_poker.rules import SEATS, State, View


class Played(msgspec.Struct):
    state: State
    seat: int
    """That of the player who is being measured."""


def play(players: Sequence[Player], number: int, seed: int) -> Played:
    """As in the arena, the first player has each deal from every seat."""
    deal, shift = divmod(number, SEATS)
    state, rng = rules.deal(Random(f"{seed} deal {deal}")), Random(f"{seed} game {number}")
    while (seat := rules.to_move(state)) is not None:
        move = players[(seat + shift) % SEATS](rules.view(state, seat), rng)
        state = rules.play(state, seat, move)
    return Played(state, -shift % SEATS)


def read(path: Path) -> list[Played]:
    return msgspec.json.Decoder(Played).decode_lines(path.read_bytes())


def choices(game: Played) -> Iterator[tuple[int, View]]:
    """Each turn on which the measured player had a choice, and what they saw."""
    for at in range(len(game.state.history)):
        view = rules.view(rules.rewound(game.state, at), game.seat)
        if len(rules.legal_moves(view)) > 1:
            yield at, view
