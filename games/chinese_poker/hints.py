"""The move that `hard` would make, and something true to say for it."""

from collections import Counter
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from games.chinese_poker import computer
from games.chinese_poker.plays import PASS, Play
from games.chinese_poker.rules import View, legal_moves
from games.chinese_poker.tactics import opponent_is_nearly_out, unbeatable
from games.core import Level


class Reason(Enum):
    GOES_OUT = auto()
    """The play empties the hand."""
    ONLY_MOVE = auto()
    """There is no other legal move."""
    UNBEATABLE = auto()
    """No opponent can beat it, however the unseen cards lie."""
    BLOCKS = auto()
    """An opponent holds two cards or fewer, and this is not the lowest legal play."""
    SHEDS_LOWEST = auto()
    """It is the lowest legal play."""
    KEEPS_SETS = auto()
    """A pass, where every legal play would break up a pair, three or four."""
    BEST_IN_TRIALS = auto()
    """It was rated best once the unseen cards had been dealt out many ways."""


class Hint(NamedTuple):
    move: Play
    reason: Reason


def hint(view: View, rng: Random) -> Hint:
    move = computer.choose(view, Level.HARD, rng)
    return Hint(move, reason_for(view, move))


def reason_for(view: View, move: Play) -> Reason:
    moves = legal_moves(view)
    if len(move.ranks) == len(view.hand):
        return Reason.GOES_OUT
    if len(moves) == 1:
        return Reason.ONLY_MOVE
    if move == PASS:
        keeps_sets = all(_breaks_a_set(view, play) for play in moves if play != PASS)
        return Reason.KEEPS_SETS if keeps_sets else Reason.BEST_IN_TRIALS
    if unbeatable(view, [move]):
        return Reason.UNBEATABLE
    if move == moves[0]:
        return Reason.SHEDS_LOWEST
    return Reason.BLOCKS if opponent_is_nearly_out(view) else Reason.BEST_IN_TRIALS


def _breaks_a_set(view: View, play: Play) -> bool:
    held = Counter(card.rank for card in view.hand)
    return any(used < held[rank] for rank, used in Counter(play.ranks).items())
