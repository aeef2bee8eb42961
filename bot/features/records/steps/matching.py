"""The computer that fits a person: its strength, and what that strength is rated."""

import json
from bisect import bisect
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from statistics import median

from bot.features.records.steps import ratings
from bot.tables.table import Fit
from games.core import AnyGame

FITTED = Path(__file__).with_name("strength_ratings.json")
FORM_ROUNDS = 5
SLACK = 100
"""Low scores bring a computer only this far below a rating, or narrow wins would always pay."""


def fit(game: AnyGame, rating: float, form: Sequence[float]) -> Fit:
    """Go by recent scores where a game has them, and otherwise by the rating."""
    strengths, points = _ladder(game)
    if form:
        strength = max(median(form), _between(rating - SLACK, points, strengths))
    else:
        strength = _between(rating, points, strengths)
    return Fit(round(strength, 3), round(_between(strength, strengths, points)))


def with_round(form: Sequence[float], strength: float) -> tuple[float, ...]:
    return (*form, round(strength, 3))[-FORM_ROUNDS:]


@cache
def _ladder(game: AnyGame) -> tuple[list[float], list[float]]:
    """Return some strengths in order, and their ratings. A game not yet fitted has its levels."""
    if fitted := json.loads(FITTED.read_text(encoding="utf-8")).get(game.name):
        return [float(strength) for strength in fitted], list(fitted.values())
    levels = ratings.computers(game.name)
    return list(game.strengths.values()), [levels[level].points for level in game.strengths]


def _between(x: float, xs: Sequence[float], ys: Sequence[float]) -> float:
    """Read y off the straight lines that join the points. Past either end it stays level."""
    x = min(max(x, xs[0]), xs[-1])
    upper = min(bisect(xs, x), len(xs) - 1)
    part = (x - xs[upper - 1]) / (xs[upper] - xs[upper - 1])
    return ys[upper - 1] + part * (ys[upper] - ys[upper - 1])
