"""How a finished table counts in the records."""

from bot.store.rows import Entrant, Finish, Outcome
from bot.tables.table import FORGOTTEN, Cause, Ending, Presence, Table
from games.core import Round

_RATED = (Cause.PLAYED, Cause.RESIGNED, Cause.IDLE)


def finish_of(table: Table) -> Finish | None:
    """None for a table that ended through nobody's play or fault."""
    ending = table.ending
    if ending is None or ending.cause not in (*_RATED, Cause.STOPPED):
        return None
    computers = [at for at, seat in enumerate(table.seats) if seat.user_id is None]
    people = [at for at in table.people if table.seats[at].user_id != FORGOTTEN]
    entrants = tuple(_entrant(table, ending, at) for at in people + computers)
    return Finish(
        table_id=table.id,
        guild_id=table.guild_id,
        game=table.game_name,
        level=table.level if computers else None,
        rated=ending.cause in _RATED and not table.hinted and len(entrants) > 1,
        at=table.touched_at,
        entrants=entrants,
    )


def _entrant(table: Table, ending: Ending, at: int) -> Entrant:
    seat, game = table.seats[at], table.game
    feat = game.feat(table.state, at) if isinstance(game, Round) else None
    if seat.presence is not Presence.HERE:
        return Entrant(seat.user_id, seat.name, Outcome.LOSS, place=2)
    won = at in ending.winners
    outcome = (Outcome.TIE if len(ending.winners) > 1 else Outcome.WIN) if won else Outcome.LOSS
    return Entrant(seat.user_id, seat.name, outcome, -feat.score if feat else 1 - won, feat)
