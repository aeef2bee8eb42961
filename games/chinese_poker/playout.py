"""A game finished by three `greedy` players, on packed hands."""

from functools import lru_cache

from games.chinese_poker import packed
from games.chinese_poker.packed import (
    FULL_HOUSES,
    JOKER_BITS,
    JOKER_PAIR,
    PAIRS,
    PASS_CODE,
    ROW,
    lowest,
    without,
)
from games.chinese_poker.rules import SEATS
from games.chinese_poker.tactics import NEARLY_OUT

_groups = lru_cache(maxsize=2048)(packed.groups)


def winner(hand: int, following: int, previous: int, floor: int, passed: bool) -> int:
    """Who goes out first, counted in seats from `hand`, which is to move."""
    turns = 0
    while True:
        code, hand = _greedy(hand, following, previous, floor)
        if not hand:
            return turns % SEATS
        floor, passed = packed.after(code, floor, passed)
        hand, following, previous = following, previous, hand
        turns += 1


def _greedy(hand: int, following: int, previous: int, floor: int) -> tuple[int, int]:
    """The code of the move, and the hand that it leaves."""
    if hand & JOKER_BITS == JOKER_BITS and _goes_out_with_jokers(hand ^ JOKER_BITS, floor):
        return floor, 0
    groups, partners = _groups(hand)
    if whole := groups >> floor:
        code = floor + lowest(whole)
        return code, without(hand, code, partners.get(code, 0))
    if following.bit_count() > NEARLY_OUT and previous.bit_count() > NEARLY_OUT:
        return PASS_CODE, hand
    if not (legal := packed.plays_in(hand) >> floor):
        return PASS_CODE, hand
    code = floor + lowest(legal)
    return code, without(hand, code, lowest(packed.pairs_in(hand) & ~(1 << code % ROW)))


def _goes_out_with_jokers(rest: int, floor: int) -> bool:
    """The only way out that is not a group, since the jokers are grouped as singles."""
    if not rest:
        return floor <= PAIRS + JOKER_PAIR
    return rest.bit_count() == 3 and rest.bit_length() > max(floor, FULL_HOUSES)
