"""What a score on a board can be measured against."""

from random import Random

from games.boggle import computer
from games.boggle.board import points
from games.boggle.rules import View
from games.core import Level


def par(view: View) -> int:
    """Return what `hard` scores. The board seeds it, so everyone sees the same figure."""
    plan = computer.choose(view, Level.HARD, Random("/".join(view.board)))
    return sum(points(word) for _, word in plan.finds)
