"""The picture of how a night was won."""

from collections.abc import Sequence
from itertools import accumulate

from bot.features.nights.model import Night
from bot.features.nights.screens import names
from bot.features.nights.steps.points import Standing
from bot.pictures.descriptions import Picture, Race, Runner
from bot.screens import text
from games.wording import _, joined

RUNNERS = 4
"""More lines than this could not be told apart on a phone."""


def picture(night: Night, standings: Sequence[Standing]) -> Picture | None:
    """Describe the leaders' points, round by round. A night of one round has no story to tell."""
    if len(night.rounds) < 2 or not standings:
        return None
    runners = tuple(
        Runner(
            names.name(night, each.player),
            tuple(accumulate(points or 0 for points in each.by_round)),
            night.players[each.player].username,
        )
        for each in standings[:RUNNERS]
    )
    spoken = (text.scored(each.name, text.with_commas(map(str, each.totals))) for each in runners)
    alt = _(
        "A chart of the leaders' points after each round. {totals}", totals=joined("; ", spoken)
    )
    return Picture(Race(runners), alt)
