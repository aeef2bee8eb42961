"""The picture of a night's final standings."""

from collections.abc import Sequence

from bot.pictures.descriptions import Picture, Standings, StandingsRow
from games.wording import _, joined, ngettext

ROWS = 10
"""More rows would make the picture so tall that Discord shrinks it."""


def picture(standings: Sequence[StandingsRow]) -> Picture | None:
    """Describe a bar chart of the standings, which are given best first."""
    rows = tuple(standings[:ROWS])
    spoken = (
        ngettext(
            "{place}. {name}, {count} point",
            "{place}. {name}, {count} points",
            row.points,
            place=row.place,
            name=row.name,
        )
        for row in rows
    )
    alt = _("A bar chart of the final standings: {standings}", standings=joined("; ", spoken))
    return Picture(Standings(rows), alt) if rows else None
