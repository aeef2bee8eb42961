"""The two yardsticks that the levels are measured against."""

from collections import Counter
from random import Random

from games.cards import Cards
from games.chinese_poker.plays import PASS, Kind, Play
from games.chinese_poker.rules import View, legal_moves

NEARLY_OUT = 2


def opponent_is_nearly_out(view: View) -> bool:
    return any(size <= NEARLY_OUT for seat, size in enumerate(view.sizes) if seat != view.seat)


def groups(hand: Cards) -> set[Play]:
    """The hand as plays that share no card, with the jokers as singles."""
    counts = Counter(card.rank for card in hand)
    singles, pairs, threes, fours = (
        sorted(rank for rank in counts if counts[rank] == size) for size in (1, 2, 3, 4)
    )
    full_houses = set()
    while threes:
        if pairs:
            full_houses.add(Play(Kind.FULL_HOUSE, threes.pop(), pairs.pop(0)))
        else:
            pairs.append(threes[0])
            singles.append(threes.pop(0))
    return (
        {Play(Kind.SINGLE, rank) for rank in singles}
        | {Play(Kind.PAIR, rank) for rank in pairs}
        | full_houses
        | {Play(Kind.BOMB, rank) for rank in fours}
    )


def greedy(view: View, rng: Random) -> Play:
    """Play the lowest whole group, and split one only to stop an opponent going out."""
    moves = legal_moves(view)
    if last_play := next((move for move in moves if len(move.ranks) == len(view.hand)), None):
        return last_play
    whole = groups(view.hand)
    fallback = moves[0] if opponent_is_nearly_out(view) else PASS
    return next((move for move in moves if move in whole), fallback)
