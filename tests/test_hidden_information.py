"""The conformance test of views can tell a leak from a tile that was fairly played."""

from itertools import combinations_with_replacement

import pytest
from msgspec import Struct
from msgspec.structs import replace

from games.boggle.game import Boggle
from games.core import Game
from tests.leaks import leaks

Tile = tuple[int, int]
DRAW = (-1, -1)


class Layout(Struct, frozen=True):
    hands: tuple[tuple[Tile, ...], ...]
    boneyard: tuple[Tile, ...]
    line: tuple[Tile, ...] = ()
    mover: int = 0


class Dominoes(Game):
    """Add a tile that shares a number with the last one, or draw. `shown` adds to every view."""

    name = "dominoes"
    seats = 2
    state_type = Layout
    has_hands = True
    choose = hint = None

    def __init__(self, shown=lambda state, seat: None):
        self.shown = shown

    def start(self, options, rng, now):
        tiles = tuple(rng.sample(list(combinations_with_replacement(range(7), 2)), 28))
        return Layout((tiles[:7], tiles[7:14]), tiles[14:])

    def to_move(self, state):
        return state.mover

    def winners(self, state):
        return None if all(state.hands) and state.boneyard else (1 - state.mover,)

    def view(self, state, seat, *, over=False):
        own = () if seat is None else state.hands[seat]
        return own, state.line, [*map(len, state.hands)], self.shown(state, seat)

    def legal_moves(self, view):
        own, line, *_ = view
        return [tile for tile in own if not line or {*tile} & {*line[-1]}] or [DRAW]

    def play(self, state, seat, move):
        hands = list(state.hands)
        if move == DRAW:
            hands[seat] += state.boneyard[:1]
            state = replace(state, boneyard=state.boneyard[1:])
        else:
            hands[seat] = tuple(tile for tile in hands[seat] if tile != move)
            state = replace(state, line=(*state.line, move))
        return replace(state, hands=tuple(hands), mover=1 - seat)


def test_dominoes_whose_played_tiles_are_public_pass():
    assert leaks(Dominoes(), {}) == []


@pytest.mark.parametrize(
    ("shown", "complaint"),
    [
        (lambda state, seat: state, "dealt nothing that it alone sees"),
        (
            lambda state, seat: seat is not None and state.hands,
            "several seats see the secret hands",
        ),
        (lambda state, seat: state.hands[1][:1], "public sees into hands"),
        (lambda state, seat: sum(map(sum, state.hands[0])), "dealt nothing that it alone sees"),
        (lambda state, seat: len(state.line) > 3 and state.hands, "public sees into hands"),
        (lambda state, seat: state.boneyard, "public sees into boneyard"),
        (lambda state, seat: seat == 0 and state.boneyard[0], "a seat sees part of boneyard"),
    ],
    ids=["all", "to seats", "one tile", "a total", "later on", "the stock", "the next draw"],
)
def test_leaky_dominoes_fail(shown, complaint):
    assert complaint in "; ".join(leaks(Dominoes(shown), {}))


def test_hands_that_are_not_declared_fail():
    game = Dominoes()
    game.has_hands = False
    assert leaks(game, {}) == ["a seat has a secret, but no hand to show it in"]


def test_a_round_that_hides_nothing_fails():
    game = Boggle()
    game.view = lambda state, seat: (Boggle.view(state, seat, over=True), state.plan)
    game.legal_moves = lambda view: Boggle().legal_moves(view[0])
    game.choose = lambda view, *rest: Boggle.choose(view[0], *rest)
    assert leaks(game, game.with_defaults({"rules": "paper"})) == [
        "people see what the computer is going to find",
        "words that should be secret are not",
    ]
