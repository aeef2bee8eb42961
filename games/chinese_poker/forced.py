"""Wins that can be forced however the unseen cards lie, and however the opponents play.

The worst case is a game with nothing hidden, in which both opponents play from one pool of the
unseen cards, each limited only by the size of their hand.
"""

from functools import lru_cache

from games.chinese_poker import packed
from games.chinese_poker.packed import PASS_CODE, ROW, code_of, column_of, pack, trick_of
from games.chinese_poker.plays import PASS, Play
from games.chinese_poker.rules import HAND_SIZE, SEATS, View, legal_moves
from games.chinese_poker.tactics import opponent_sizes

QUICKLY, THOROUGHLY = 60, 2000
"""A proof is given up after this many positions. A run of unbeatable plays is always found."""

_CARDS_BY_ROW = (1, 2, 5, 4)
_PLAYS_WITHIN = [
    sum(packed.FULL_ROW << ROW * row for row, cards in enumerate(_CARDS_BY_ROW) if cards <= size)
    for size in range(HAND_SIZE + 1)
]
_PLAYS_OF_EXACTLY = {cards: packed.FULL_ROW << ROW * row for row, cards in enumerate(_CARDS_BY_ROW)}


def winning_run(view: View) -> Play | None:
    """Find a run of plays that empties the hand, and return the first.

    Every play of the run is unbeatable, except perhaps the last.
    """
    hand, sure = pack(view.hand), _unbeatable_from(pack(view.unseen), *opponent_sizes(view))
    for move in legal_moves(view):
        kept = _kept(hand, move)
        if move != PASS and (not kept or (code_of(move) >= sure and _divides(kept, sure))):
            return move
    return None


@lru_cache(maxsize=1)  # a hint asks for its move, and again for its reason
def winning_move(view: View, most_positions: int) -> Play | None:
    """Return a move that keeps a forced win, even if the lead must be lost and won back."""
    if move := winning_run(view):
        return move
    proof = _Proof(most_positions)
    hand, pool, trick = pack(view.hand), pack(view.unseen), trick_of(view)
    following, previous = opponent_sizes(view)
    for move in legal_moves(view):
        floor, passed = packed.after(code_of(move), *trick)
        if proof.survives(_kept(hand, move), pool, (following, previous), 0, floor, passed):
            return move
    return None


def is_won(view: View) -> bool:
    """Return whether a quick search proves a forced win, whoever is to move."""
    assert view.seat is not None, "the public does not play"
    assert view.to_move is not None, "the game is over"
    following, previous = opponent_sizes(view)
    mover = (view.to_move - view.seat - 1) % SEATS
    return _Proof(QUICKLY).survives(
        pack(view.hand), pack(view.unseen), (following, previous), mover, *trick_of(view)
    )


def _kept(hand: int, move: Play) -> int:
    return packed.without(hand, code_of(move), column_of(move.pair or move.rank))


def _unbeatable_from(pool: int, *sizes: int) -> int:
    """Return the lowest code that no opponent can beat."""
    return (packed.plays_in(pool) & _PLAYS_WITHIN[max(sizes)]).bit_length() - 1


def _goes_out(cards: int, size: int, floor: int) -> bool:
    return bool((packed.plays_in(cards) & _PLAYS_OF_EXACTLY.get(size, 0)) >> floor)


def runs_out(hand: int, floor: int, sure: int) -> bool:
    """Return whether the mover can go out by plays from `sure` up, which nobody can beat."""
    return _goes_out(hand, hand.bit_count(), floor) or any(
        _divides(kept, sure) for _, kept in packed.moves(hand, max(floor, sure))
    )


@lru_cache(maxsize=2048)
def _divides(hand: int, sure: int, has_spare: bool = True) -> bool:
    """Return whether a hand divides into unbeatable plays, and one spare play to go out with.

    Their order does not matter, so only plays that use the lowest rank need trying.
    """
    if not hand:
        return True
    lowest_rank = packed.COLUMNS[packed.lowest(hand)]
    return any(
        _divides(kept, sure, has_spare and code >= sure)
        for code, kept in packed.moves(hand, 0 if has_spare else sure)
        if (hand ^ kept) & lowest_rank
    )


class _Proof:
    def __init__(self, most_positions: int) -> None:
        self._positions_left = most_positions
        self._known: dict[tuple[object, ...], bool] = {}

    def wins(self, hand: int, pool: int, sizes: tuple[int, int], floor: int, passed: bool) -> bool:
        """Return whether the seat can force a win when it is to move."""
        if runs_out(hand, floor, _unbeatable_from(pool, *sizes)):
            return True
        return any(
            self.survives(kept, pool, sizes, 0, code + 1, False)
            for code, kept in packed.moves(hand, floor)
        ) or (
            floor > 0
            and self.survives(hand, pool, sizes, 0, *packed.after(PASS_CODE, floor, passed))
        )

    def survives(
        self, hand: int, pool: int, sizes: tuple[int, int], mover: int, floor: int, passed: bool
    ) -> bool:
        """Return whether the seat can force a win when `mover` is to move.

        That is 0 for the next player, 1 for the one after, and 2 for the seat itself.
        """
        if mover == len(sizes):
            return self.wins(hand, pool, sizes, floor, passed)
        position = (hand, pool, sizes, mover, floor, passed)
        if position not in self._known:
            self._positions_left -= 1
            self._known[position] = self._positions_left >= 0 and self._survives_all(*position)
        return self._known[position]

    def _survives_all(
        self, hand: int, pool: int, sizes: tuple[int, int], mover: int, floor: int, passed: bool
    ) -> bool:
        if _goes_out(pool, sizes[mover], floor):
            return False
        for code, rest in packed.moves(pool, floor):
            left = sizes[mover] - _CARDS_BY_ROW[code // ROW]
            after = (sizes[0], left) if mover else (left, sizes[1])
            if left > 0 and not self.survives(hand, rest, after, mover + 1, code + 1, False):
                return False
        trick = packed.after(PASS_CODE, floor, passed)
        return not floor or self.survives(hand, pool, sizes, mover + 1, *trick)
