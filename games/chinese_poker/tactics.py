"""What any player notices about a position."""

from collections import Counter
from collections.abc import Iterable

from games.cards import Cards
from games.chinese_poker.plays import PASS, Kind, Play, plays_in
from games.chinese_poker.rules import View, legal_moves

NEARLY_OUT = 2
LARGEST_PLAY = 5


def opponent_sizes(view: View) -> list[int]:
    """Return how many cards each opponent holds, starting with the next player."""
    assert view.seat is not None, "the public does not play"
    return [*view.sizes[view.seat + 1 :], *view.sizes[: view.seat]]


def opponent_is_nearly_out(view: View) -> bool:
    return min(opponent_sizes(view)) <= NEARLY_OUT


def going_out(view: View) -> Play | None:
    if len(view.hand) > LARGEST_PLAY:
        return None
    return next((move for move in legal_moves(view) if len(move.ranks) == len(view.hand)), None)


def groups(hand: Cards) -> set[Play]:
    """Divide the hand into plays that share no card, with the jokers as singles."""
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
    """Return the legal plays that split no group, lowest first."""
    whole = groups(view.hand)
    return [move for move in legal_moves(view) if move in whole]


def unbeatable(view: View, plays: Iterable[Play]) -> set[Play]:
    """Return those of the plays that no opponent can beat, however the unseen cards lie."""
    most_cards = max(opponent_sizes(view))
    replies = reversed(plays_in(view.unseen))
    best_reply = next(play for play in replies if len(play.ranks) <= most_cards)
    return {play for play in plays if not best_reply.beats(play)}


def ways_out(view: View, move: Play) -> list[int]:
    """Count the hands with which each opponent who is nearly out could win after this move.

    The second opponent's count supposes that the first passes.
    """
    plays = [*(turn.play for turn in view.history[-1:]), move]
    ways = []
    for size in opponent_sizes(view):
        to_beat = next((play for play in plays[:-3:-1] if play != PASS), None)
        last_plays = plays_in(view.unseen) if size <= NEARLY_OUT else ()
        ways.append(sum(len(play.ranks) == size and play.beats(to_beat) for play in last_plays))
        plays.append(PASS)
    return ways


def blocks(view: View) -> list[Play]:
    """Return the moves that leave the next player, then the other, the fewest ways to go out."""
    if not opponent_is_nearly_out(view):
        return legal_moves(view)
    ways = {move: ways_out(view, move) for move in legal_moves(view)}
    fewest = min(ways.values())
    return [move for move in ways if ways[move] == fewest]
