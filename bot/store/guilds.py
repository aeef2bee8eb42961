"""Each server's settings."""

import json
from collections.abc import Mapping

from sqlalchemy import Connection, bindparam, select

from bot.store.rows import GuildSettings
from bot.store.schema import guild_settings
from games.core import Level

_LOAD = select(guild_settings).where(guild_settings.c.guild_id == bindparam("guild_id"))


def settings(connection: Connection, guild_id: int) -> GuildSettings:
    row = connection.execute(_LOAD, {"guild_id": guild_id}).first()
    if row is None:
        return GuildSettings()
    stored = GuildSettings(*(getattr(row, name) for name in GuildSettings._fields))
    level = Level(row.level) if row.level else None
    return stored._replace(level=level, of_features=json.loads(row.of_features))


def change(connection: Connection, guild_id: int, changes: Mapping[str, object]) -> GuildSettings:
    """Set some settings by name. A name that is no field of GuildSettings is a feature's."""
    values = settings(connection, guild_id)._asdict()
    of_features = dict(values.pop("of_features"))
    for name, value in changes.items():
        (values if name in values else of_features)[name] = value
    values["of_features"] = json.dumps({name: each for name, each in of_features.items() if each})
    connection.execute(guild_settings.delete().where(guild_settings.c.guild_id == guild_id))
    connection.execute(guild_settings.insert().values(guild_id=guild_id, **values))
    return settings(connection, guild_id)
