"""Games and scores that should count for nobody."""

from bot.tables.table import Presence, Table
from games.core import MOST_MISSES, Feat


def was_deserted(table: Table) -> bool:
    """Say whether the game was between people, and each of them let their last turn run out."""
    people = [table.seats[at] for at in table.people]
    timed_out = (seat.missed and seat.presence is not Presence.QUIT for seat in people)
    return len(people) > 1 and all(timed_out)


def is_pasted(feat: Feat) -> bool:
    return feat.misses > MOST_MISSES
