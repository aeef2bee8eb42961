"""The shared tables. Each feature adds its own to `metadata`, in its schema.py.

A change to any of them needs a migration under migrations/versions/.
"""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    false,
)

metadata = MetaData()

# SQLite's INTEGER is 64 bits wide, and only under that name is a key the row id.
Snowflake = BigInteger().with_variant(Integer(), "sqlite")

tables = Table(
    "tables",
    metadata,
    Column("id", Snowflake, primary_key=True, autoincrement=False),
    Column("guild_id", Snowflake, nullable=False),
    Column("version", Integer, nullable=False),
    Column("due_at", Double, nullable=False),
    Column("data", Text, nullable=False),
    # True if what is due, such as the table's removal, gives way to live deadlines.
    Column("can_wait", Boolean, nullable=False, server_default=false()),
    Index("tables_by_due", "can_wait", "due_at"),
    Index("tables_by_guild", "guild_id"),
)

seats = Table(
    "seats",
    metadata,
    Column("table_id", Snowflake, primary_key=True),
    Column("user_id", Snowflake, primary_key=True),
    Column("game", Text, nullable=False),
    # Set while this is the person's one table of this game in that channel.
    Column("claimed_channel", Snowflake),
    Index("seats_by_claim", "claimed_channel", "game", "user_id", unique=True),
    Index("seats_by_user", "user_id"),
    sqlite_with_rowid=False,
)


# People whose data is partly deleted. Whoever finds one due finishes the work.
deletions = Table(
    "deletions",
    metadata,
    Column("user_id", Snowflake, primary_key=True, autoincrement=False),
    Column("due_at", Double, nullable=False),
)


marks = Table(
    "marks",
    metadata,
    Column("mark", Text, primary_key=True),
    Column("until", Double, nullable=False),
    Index("marks_by_time", "until"),
)

guild_settings = Table(
    "guild_settings",
    metadata,
    Column("guild_id", Snowflake, primary_key=True, autoincrement=False),
    Column("level", Text),
    Column("turn_seconds", Integer, nullable=False),
    Column("reminders", Boolean, nullable=False),
    Column("blackjack_rules", Text),
    Column("language", Text),
    Column("of_features", Text, nullable=False, server_default="{}"),
    Column("solo_games", Text, nullable=False, server_default="public"),
)


jobs = Table(
    "jobs",
    metadata,
    Column("kind", Text, primary_key=True),
    Column("id", Snowflake, primary_key=True),
    Column("guild_id", Snowflake, nullable=False),
    Column("due_at", Double, nullable=False),
    Column("tried_at", Double),
    Column("is_asked_again", Boolean, nullable=False, server_default=false()),
    Column("details", Text, nullable=False),
    Index("jobs_by_due", "kind", "due_at"),
    sqlite_with_rowid=False,
)

registrations = Table(
    "registrations",
    metadata,
    # The server that has the commands, or the application when they are global.
    Column("owner_id", Snowflake, primary_key=True, autoincrement=False),
    Column("digest", Text, nullable=False),
)

servers = Table(
    "servers",
    metadata,
    Column("guild_id", Snowflake, primary_key=True, autoincrement=False),
    # This is NULL while the bot is in the server.
    Column("left_at", Double),
)

# The stretches of time in which a shard could hear and save a move.
uptime = Table(
    "uptime",
    metadata,
    Column("shard_count", Integer, primary_key=True),
    Column("shard_id", Integer, primary_key=True),
    Column("began_at", Double, primary_key=True),
    Column("seen_at", Double, nullable=False),
)

processes = Table(
    "processes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("host", Text, nullable=False),
    Column("pid", Integer, nullable=False),
    Column("shard_count", Integer, nullable=False),
    Column("shard_ids", Text, nullable=False),
    Column("beats", Integer, nullable=False),
    Column("deletions", Integer, nullable=False, server_default="0"),
    Column("identify_at", Double),
)
