"""The daily board's tables. A change here needs a migration."""

from sqlalchemy import Boolean, Column, Index, Integer, Table, Text, true

from bot.features.records.schema import NAMED
from bot.store.schema import Snowflake, metadata

daily_boards = Table(
    "daily_boards",
    metadata,
    Column("day", Integer, primary_key=True, autoincrement=False),
    Column("board", Text, nullable=False),
    Column("language", Text, primary_key=True),
)

daily_attempts = Table(
    "daily_attempts",
    metadata,
    Column("user_id", Snowflake, primary_key=True),
    Column("day", Integer, primary_key=True),
    Column("guild_id", Snowflake, nullable=False),
    Column("table_id", Snowflake, nullable=False),
    Column("score", Integer),
    Column("name", Text, nullable=False, server_default=""),
    Column("language", Text, nullable=False, server_default="en"),
    Column("best_word", Text, nullable=False, server_default=""),
    Column("ranked", Boolean, nullable=False, server_default=true()),
    Index("daily_attempts_by_score", "guild_id", "day", "score"),
    sqlite_with_rowid=False,
)

NAMED.append(daily_attempts)
