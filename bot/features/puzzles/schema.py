"""The puzzles' table. A change here needs a migration."""

from sqlalchemy import Boolean, Column, Index, Integer, Table, Text

from bot.features.records.schema import NAMED
from bot.store.schema import Snowflake, metadata

puzzle_tries = Table(
    "puzzle_tries",
    metadata,
    Column("user_id", Snowflake, primary_key=True),
    Column("id", Snowflake, primary_key=True),
    Column("guild_id", Snowflake, nullable=False),
    Column("name", Text, nullable=False),
    Column("version", Integer, nullable=False),
    # True until the first try at a shipped puzzle is over.
    Column("is_waiting", Boolean, nullable=False),
    Column("verdict", Text),
    # This is NULL unless the try was rated.
    Column("theme", Text),
    Column("day", Integer),
    Column("data", Text, nullable=False),
    Index("puzzle_tries_by_day", "guild_id", "day"),
)

NAMED.append(puzzle_tries)
