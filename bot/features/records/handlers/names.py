"""Keeping the names in the records up to date."""

from functools import partial

from bot.discord_app.app import App
from bot.discord_app.handlers.renaming import note_name
from bot.features.records.queries import players
from bot.tables.table import Person, Table


async def rename(app: App, records_id: int, person: Person) -> None:
    if await app.store.read(players.is_outdated, records_id, person):
        await app.store.write(players.update, records_id, person)


def hear_table(app: App, before: Table | None, table: Table) -> None:
    """Pass a new name from a result to the person's other games, which could otherwise undo it."""
    if table.ending is None or (before and before.ending):
        return
    for at, gain in table.ending.gains.items():
        if gain.has_new_name and (seat := table.seats[at]).user_id:
            person = Person(seat.user_id, seat.name, username=seat.username)
            renaming = partial(note_name, app, table.guild_id, table.records_id, person)
            app.background.start(person, renaming)
