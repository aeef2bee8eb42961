"""The mark that a restore leaves for the next start: an empty table.

It is no part of the schema, because a backup may be of any release.
"""

from sqlalchemy import Column, Connection, Integer, MetaData, Table, inspect

from bot.store import migrate

_mark = Table("restored", MetaData(), Column("unused", Integer))


def mark(connection: Connection) -> None:
    _mark.create(connection, checkfirst=True)


def take_mark(connection: Connection) -> bool:
    """Remove the mark, and say whether it was there. Of several processes, only one finds it."""
    if connection.dialect.name != "sqlite":
        migrate.lock(connection)
    if is_marked := inspect(connection).has_table(_mark.name):
        _mark.drop(connection)
    return is_marked
