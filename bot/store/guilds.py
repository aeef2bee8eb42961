"""Each server's settings."""

from sqlalchemy import Connection, bindparam, select

from bot.store import champion_roles
from bot.store.rows import GuildSettings
from bot.store.schema import guild_settings
from games.core import Level

_LOAD = select(guild_settings).where(guild_settings.c.guild_id == bindparam("guild_id"))


def settings(connection: Connection, guild_id: int) -> GuildSettings:
    row = connection.execute(_LOAD, {"guild_id": guild_id}).first()
    if row is None:
        return GuildSettings()
    stored = GuildSettings(*(getattr(row, name) for name in GuildSettings._fields))
    return stored._replace(level=row.level and Level(row.level))


def change(connection: Connection, guild_id: int, changes: dict[str, object]) -> GuildSettings:
    """Set some of the settings, by their names in GuildSettings."""
    values = settings(connection, guild_id)._asdict() | changes
    connection.execute(guild_settings.delete().where(guild_settings.c.guild_id == guild_id))
    connection.execute(guild_settings.insert().values(guild_id=guild_id, **values))
    if "champion_role" in changes:
        champion_roles.expect(connection, guild_id)
    return settings(connection, guild_id)
