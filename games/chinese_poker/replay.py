"""A seat's review, together with every position of the game."""

from typing import NamedTuple

from games.chinese_poker import rules
from games.chinese_poker.review import Review, review
from games.chinese_poker.rules import State, View


class Replay(NamedTuple):
    review: Review
    positions: tuple[View, ...]
    """With all hands open: at the deal, and then after every turn."""


def replay(state: State, seat: int) -> Replay:
    states = (rules.rewound(state, turns) for turns in range(len(state.history) + 1))
    return Replay(review(state, seat), tuple(rules.view(each, seat, over=True) for each in states))
