"""Positions for the tests, written out or reached by play."""

from random import Random

from games.cards import DECK, JOKERS, Rank
from games.chinese_poker import rules
from games.chinese_poker.baselines import greedy
from games.chinese_poker.plays import PASS, play_of
from games.chinese_poker.rules import State, Turn

_RANKS = {rank.label: rank for rank in Rank} | {"BJ": Rank.BLACK_JOKER, "RJ": Rank.RED_JOKER}


def ranks(text):
    return [_RANKS[label] for label in text.split()]


def written(cards):
    labels = {rank: label for label, rank in _RANKS.items()}
    return " ".join(labels[card.rank] for card in cards)


def move(text):
    return PASS if text == "pass" else play_of(ranks(text))


def position(*hands, to_beat=None):
    """Seat 0 is to move, and every card that is not named has been played."""
    deck = list(DECK + JOKERS)

    def take(text):
        cards = []
        for rank in sorted(ranks(text)):
            cards.append(next(card for card in deck if card.rank is rank))
            deck.remove(cards[-1])
        return tuple(cards)

    held = tuple(map(take, hands))
    last = [Turn(2, move(to_beat), take(to_beat))] if to_beat else []
    leader = 2 if to_beat else 0
    history = []
    for card in deck:
        history.append(Turn(leader, play_of([card.rank]), (card,)))
        history += [Turn((leader + step) % 3, PASS, ()) for step in (1, 2)]
    return State(held, leader, (*history, *last))


def view_of(state):
    return rules.view(state, rules.to_move(state))


def states_in_play(games):
    """Yield every turn of some games, with enough random moves to reach odd corners."""
    rng = Random(0)
    for _ in range(games):
        state = rules.deal(rng)
        while rules.winners(state) is None:
            yield state
            view = view_of(state)
            chosen = rng.choice(rules.legal_moves(view)) if rng.random() < 0.25 else greedy(view)
            state = rules.play(state, view.seat, chosen)
