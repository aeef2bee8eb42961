"""What a score on a board can be measured against."""

from random import Random
from typing import NamedTuple

from games.boggle import computer
from games.boggle.board import points
from games.boggle.rules import View
from games.boggle.solver import words_on
from games.core import Level


class Par(NamedTuple):
    hard: int
    """The `hard` computer scores this much in the same time."""
    most: int


def par(view: View) -> Par:
    """Work out a board's par. The board seeds the computer, so everyone sees the same figure."""
    plan = computer.choose(view, Level.HARD, Random("/".join(view.board)))
    most = sum(map(points, words_on(view.board, view.language)))
    return Par(sum(points(word) for _, word in plan.finds), most)
