"""Which rows belong to a process's own servers."""

from sqlalchemy import ColumnElement, true

from bot.store.rows import Shards


def on_shards(guild_id: ColumnElement[int], shards: Shards | None) -> ColumnElement[bool]:
    """Select the rows whose server is on these shards, or every row if `shards` is None."""
    return (guild_id // 2**22 % shards.total).in_(shards.ids) if shards else true()
