"""A seat's review, together with every position of the game."""

from typing import NamedTuple

from games.chinese_poker import rules
from games.chinese_poker.endings import missed_win
from games.chinese_poker.review import Review, review
from games.chinese_poker.rules import State, View


class Replay(NamedTuple):
    review: Review
    positions: tuple[View, ...]
    """These show all the hands, at the deal and then after every turn."""
    skipped: frozenset[int] = frozenset()
    """The turns that the table took for people."""
    missed: int | None = None
    """On this turn the seat had one sure win, had it seen every hand, and played something else."""


def replay(state: State, seat: int, skipped: frozenset[int] = frozenset()) -> Replay:
    states = (rules.rewound(state, turns) for turns in range(len(state.history) + 1))
    positions = tuple(rules.view(each, seat, over=True) for each in states)
    return Replay(
        review(state, seat, skipped), positions, skipped, missed_win(state, seat, skipped)
    )
