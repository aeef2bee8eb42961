"""Games and scores that do not count as they stand."""

from bot.store.ids import FORGOTTEN
from bot.tables.table import Cause, Presence, Table
from games.core import MOST_MISSES, Feat


def was_deserted(table: Table) -> bool:
    """Say whether the game was between people, and each of them let their last turn run out."""
    people = [table.seats[at] for at in table.people]
    timed_out = (seat.missed and seat.presence is not Presence.QUIT for seat in people)
    return len(people) > 1 and all(timed_out)


def is_pasted(feat: Feat) -> bool:
    return feat.misses > MOST_MISSES


def is_scoreless(table: Table) -> bool:
    """Say whether it is a round in which no person scored."""
    people = [at for at in table.people if table.seats[at].user_id != FORGOTTEN]
    feats = [feat for at in people if (feat := table.game.feat(table.state, at))]
    return bool(feats) and not any(feat.score for feat in feats)


def was_stopped_ahead(table: Table) -> bool:
    """Say whether a round was ended early by someone who had the best score, or shared it."""
    if table.ending is None or table.ending.cause is not Cause.STOPPED:
        return False
    return table.seat_of(table.host) in (table.game.winners(table.state) or ())
