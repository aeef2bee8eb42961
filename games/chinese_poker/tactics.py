"""What any player notices about a position."""

from collections import Counter
from collections.abc import Iterable

from games.cards import Cards
from games.chinese_poker.plays import Kind, Play, plays_in
from games.chinese_poker.rules import View, legal_moves

NEARLY_OUT = 2
LARGEST_PLAY = 5


def opponent_sizes(view: View) -> list[int]:
    return [size for seat, size in enumerate(view.sizes) if seat != view.seat]


def opponent_is_nearly_out(view: View) -> bool:
    return min(opponent_sizes(view)) <= NEARLY_OUT


def going_out(view: View) -> Play | None:
    if len(view.hand) > LARGEST_PLAY:
        return None
    return next((move for move in legal_moves(view) if len(move.ranks) == len(view.hand)), None)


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


def whole_plays(view: View) -> list[Play]:
    """The legal plays that split no group, lowest first."""
    whole = groups(view.hand)
    return [move for move in legal_moves(view) if move in whole]


def unbeatable(view: View, plays: Iterable[Play]) -> set[Play]:
    """Those of the plays that no opponent can beat, however the unseen cards lie."""
    most_cards = max(opponent_sizes(view))
    replies = reversed(plays_in(view.unseen))
    best_reply = next(play for play in replies if len(play.ranks) <= most_cards)
    return {play for play in plays if not best_reply.beats(play)}
