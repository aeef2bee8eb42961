"""Each of a seat's decisions beside the best one, judged by what the seat could see."""

from typing import NamedTuple

from games.blackjack.rules import (
    LIMIT,
    Hand,
    Move,
    State,
    ace_fits,
    low_total,
    points,
    total,
    winners,
)
from games.cards import Card, Cards

BAD_CALL = 2
"""The fewest points of winning chance that a move must cost to be called a mistake."""


class Decision(NamedTuple):
    cards: Cards
    total: int
    opponent_cards: int
    opponent_stood: bool
    made: Move
    """Here ACE_LOW means standing with the ace as 1."""
    drawn: Card | None
    percents: dict[Move, int]
    """The chance of winning after each possible move."""
    is_usual: bool = False
    """Whether `hard`, and so a hint, makes this move too. Both go by the total, not the cards."""

    @property
    def best(self) -> Move:
        return max(self.percents, key=lambda move: (self.percents[move], move is self.made))

    @property
    def cost(self) -> int:
        return self.percents[self.best] - self.percents[self.made]

    @property
    def is_bad_call(self) -> bool:
        return self.cost >= BAD_CALL and not self.is_usual


class Review(NamedTuple):
    decisions: tuple[Decision, ...]
    winners: tuple[int, ...] | None
    """The winners are None if the hand was not played out."""


def review(state: State, seat: int, skipped: frozenset[int] = frozenset()) -> Review:
    from games.blackjack.chances import Chances, Sighting  # only a worker should load numpy

    rules, hand = state.rules, state.hands[seat]
    chances = Chances(rules, seat, misdeals=state.misdeals)
    decisions = []
    for at, (mover, move) in enumerate(state.history):
        earlier = state.history[:at]
        cards = hand.cards[: 2 + earlier.count((seat, Move.HIT))]
        if mover != seat or at in skipped or low_total(cards, rules) > LIMIT:
            continue
        size, stood = 2 + earlier.count((1 - seat, Move.HIT)), (1 - seat, Move.STAND) in earlier
        values = tuple(sorted(points(card.rank, rules) for card in cards))
        seen = Sighting(values, size if stood else None)
        if moves := chances.of_moves(seen):
            stood_low = move is Move.STAND and hand.ace_low and ace_fits(cards, rules)
            made = Move.ACE_LOW if stood_low else move
            decisions.append(
                Decision(
                    cards=cards,
                    total=total(Hand(cards), rules),
                    opponent_cards=size,
                    opponent_stood=stood,
                    made=made,
                    drawn=hand.cards[len(cards)] if move is Move.HIT else None,
                    percents={each: round(100 * chance) for each, chance in moves.items()},
                    is_usual=made in chances.usual_moves(seen),
                )
            )
    return Review(tuple(decisions), winners(state))
