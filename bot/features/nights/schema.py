"""The tables of game nights. A change here needs a migration."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, Table, Text, false

from bot.features.records.schema import NAMED
from bot.store.schema import Snowflake, metadata

nights = Table(
    "nights",
    metadata,
    Column("id", Snowflake, primary_key=True, autoincrement=False),
    Column("guild_id", Snowflake, nullable=False),
    Column("version", Integer, nullable=False),
    Column("due_at", Double, nullable=False),
    Column("data", Text, nullable=False),
    # Set until the night is over. A channel can have one night that is ahead, and one that is not.
    Column("claimed_channel", Snowflake),
    Column("can_wait", Boolean, nullable=False, server_default=false()),
    Column("is_ahead", Boolean, nullable=False, server_default=false()),
    Index("nights_by_due", "can_wait", "due_at"),
    Index("nights_by_claim", "claimed_channel", "is_ahead", unique=True),
)

night_players = Table(
    "night_players",
    metadata,
    Column("night_id", Snowflake, primary_key=True),
    Column("user_id", Snowflake, primary_key=True),
    Index("night_players_by_user", "user_id"),
    sqlite_with_rowid=False,
)

night_results = Table(
    "night_results",
    metadata,
    Column("user_id", Snowflake, primary_key=True),
    Column("night_id", Snowflake, primary_key=True),
    Column("guild_id", Snowflake, nullable=False),
    Column("name", Text, nullable=False),
    Column("points", Integer, nullable=False),
    Column("champion", Boolean, nullable=False),
    Column("finished_at", Double, nullable=False),
    Column("place", Integer, nullable=False, server_default="0"),
    Column("players", Integer, nullable=False, server_default="0"),
    Index("night_results_by_time", "guild_id", "finished_at"),
    sqlite_with_rowid=False,
)

role_holders = Table(
    "role_holders",
    metadata,
    Column("guild_id", Snowflake, primary_key=True),
    Column("user_id", Snowflake, primary_key=True),
    Column("role_id", Snowflake, primary_key=True),
    sqlite_with_rowid=False,
)

NAMED.append(night_results)
