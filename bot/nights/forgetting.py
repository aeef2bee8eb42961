"""Taking a person off every night, without spoiling it for the others."""

from contextlib import suppress

from bot.nights.conductor import Conductor
from bot.nights.night import Night
from bot.nights.steps import matches, people
from bot.store import nights as stored
from bot.tables.refusals import Refused
from bot.tables.service import Service
from bot.tables.table_service import TableService


async def leave_nights(
    nights: Service[Night], tables: TableService, conductor: Conductor, user_id: int
) -> None:
    """Comes before the deletion of their tables, whose results the night must have taken in."""
    for night_id in await nights.store.read(stored.naming, user_id):
        with suppress(Refused):
            await nights.change(night_id, lambda night, at: people.forget(night, user_id, at))
            for match in (await conductor.conduct(night_id)).matches:
                with suppress(Refused):
                    await tables.change(
                        match.table_id, lambda table, at: matches.without(table, user_id, at)
                    )
