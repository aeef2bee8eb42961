"""The servers that the bot is in, and when it left those that it was in."""

from collections.abc import Collection

from sqlalchemy import Connection, bindparam, select

from bot.store.rows import Shards
from bot.store.schema import servers
from bot.store.shards import on_shards

_server = servers.c
_FORGET = servers.delete().where(_server.guild_id == bindparam("guild_id"))


def note(connection: Connection, guild_ids: Collection[int], left_at: float | None) -> None:
    if rows := [{"guild_id": guild_id, "left_at": left_at} for guild_id in guild_ids]:
        connection.execute(_FORGET, rows)
        connection.execute(servers.insert(), rows)


def joined(connection: Connection, shards: Shards | None) -> set[int]:
    query = select(_server.guild_id).where(_server.left_at.is_(None))
    query = query.where(on_shards(_server.guild_id, shards))
    return set(connection.scalars(query))


def left_before(connection: Connection, time: float) -> list[int]:
    query = select(_server.guild_id).where(_server.left_at < time).order_by(_server.left_at)
    return list(connection.scalars(query))
