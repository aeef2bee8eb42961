"""Keeping names up to date. Discord tells of a new one only when its owner is next seen.

Play needs none of this: a table has each player's name, and its result takes that to the records.
This module is for a name that is seen to have changed, and for someone who is not playing.
"""

from contextlib import suppress

from bot.discord_app.app import App
from bot.discord_app.feature import Feature
from bot.store import tables
from bot.store.rows import StoreUnavailable
from bot.tables.refusals import Refused
from bot.tables.table import Person


async def note_name(app: App, guild_id: int, records_id: int, person: Person) -> None:
    """Rename someone in a place's records, and in unfinished games, whose results would undo it."""
    who = (records_id, person.id)
    if app.names_noted.get(who) == hash(person):
        return
    with suppress(Refused, StoreUnavailable):  # their next click tries again
        for table_id in await app.store.read(tables.open_with_in_guild, person.id, guild_id):
            await app.tables.change(table_id, lambda each, _: each.renamed(person))
        for feature in app.parts(Feature):
            await feature.person_renamed(app, guild_id, records_id, person)
        app.names_noted[who] = hash(person)
