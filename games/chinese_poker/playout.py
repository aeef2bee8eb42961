"""Two ways to finish a game against `greedy` opponents whose hands have been guessed.

Both start just after my move, with the floor and the pass that `packed.after` gives.
"""

from collections.abc import Iterator
from functools import lru_cache

from games.chinese_poker import packed
from games.chinese_poker.packed import (
    BOMBS,
    FULL_HOUSES,
    JOKER_BITS,
    JOKER_PAIR,
    PAIRS,
    PASS_CODE,
    ROW,
    lowest,
    ones,
    without,
)
from games.chinese_poker.rules import SEATS
from games.chinese_poker.tactics import NEARLY_OUT

_groups = lru_cache(maxsize=2048)(packed.groups)


def wins_greedily(mine: int, following: int, previous: int, floor: int, passed: bool) -> bool:
    moved, turns = mine, 0
    while moved:
        code, kept = _greedy(following, previous, moved, floor)
        floor, passed = packed.after(code, floor, passed)
        moved, following, previous = kept, previous, moved
        turns += 1
    return turns % SEATS == 0


@lru_cache(maxsize=2048)  # the same plays in another order reach the same position
def can_win(mine: int, following: int, previous: int, floor: int, passed: bool) -> bool:
    """Whether any line of mine wins. Only a short hand has few enough of them."""
    if not mine:
        return True
    code, following = _greedy(following, previous, mine, floor)
    floor, passed = packed.after(code, floor, passed)
    code, previous = _greedy(previous, mine, following, floor)
    floor, passed = packed.after(code, floor, passed)
    return bool(following and previous) and any(
        can_win(kept, following, previous, *packed.after(code, floor, passed))
        for code, kept in _moves(mine, floor)
    )


def _moves(hand: int, floor: int) -> Iterator[tuple[int, int]]:
    """Each legal move's code, and the hand that it leaves."""
    for code in ones(packed.plays_in(hand) >> floor << floor):
        is_full_house = FULL_HOUSES <= code < BOMBS
        for pair in ones(_pairs_for(hand, code)) if is_full_house else [0]:
            yield code, without(hand, code, pair)
    if floor:
        yield PASS_CODE, hand


def _pairs_for(hand: int, full_house: int) -> int:
    return packed.pairs_in(hand) & ~(1 << full_house % ROW)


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
    return code, without(hand, code, lowest(_pairs_for(hand, code)))


def _goes_out_with_jokers(rest: int, floor: int) -> bool:
    """The only way out that is not a group, since the jokers are grouped as singles."""
    if not rest:
        return floor <= PAIRS + JOKER_PAIR
    return rest.bit_count() == 3 and rest.bit_length() > max(floor, FULL_HOUSES)
