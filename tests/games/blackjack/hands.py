"""Blackjack positions from short descriptions."""

from games.blackjack.rules import Hand, Rules, State
from games.cards import DECK


def dealt(first, second="9 9", *, on_top="", rules=Rules.HOUSE):
    """Return a new game with these ranks in the two hands and on top of the deck."""
    deck = list(DECK)

    def take(ranks):
        return tuple(
            deck.pop([card.rank.label for card in deck].index(rank)) for rank in ranks.split()
        )

    hands = (Hand(take(first)), Hand(take(second)))
    return State(rules, (*take(on_top), *deck), hands)
