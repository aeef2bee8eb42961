"""Keeping names up to date. Discord tells of a new one only when its owner is next seen."""

from contextlib import suppress

from sqlalchemy import Connection

from bot.discord_app.app import App
from bot.store import nights, players, tables
from bot.store.rows import StoreUnavailable
from bot.tables.refusals import Refused
from bot.tables.table import Person


async def note_name(app: App, guild_id: int, records_id: int, person: Person) -> None:
    """Rename someone in a place's records and unfinished games, whose results would undo it."""
    who = (records_id, person.id)
    if app.names_noted.get(who) != hash(person):
        with suppress(Refused, StoreUnavailable):  # their next click tries again
            await _rename(app, guild_id, records_id, person)
            app.names_noted[who] = hash(person)


async def _rename(app: App, guild_id: int, records_id: int, person: Person) -> None:
    def unfinished(connection: Connection) -> tuple[list[int], list[int], bool]:
        return (
            nights.open_with_in_guild(connection, person.id, guild_id),
            tables.open_with_in_guild(connection, person.id, guild_id),
            players.is_outdated(connection, records_id, person.id, person.name, person.username),
        )

    night_ids, table_ids, is_outdated = await app.store.read(unfinished)
    for night_id in night_ids:
        night = (await app.nights.change(night_id, lambda each, _: each.renamed(person))).after
        if match := night.match_to_play(person.id):
            table_ids.append(match.table_id)
    for table_id in table_ids:
        await app.tables.change(table_id, lambda each, _: each.renamed(person))
    if is_outdated:
        await app.store.write(players.update, records_id, person.id, person.name, person.username)
