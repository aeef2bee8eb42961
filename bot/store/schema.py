"""Today's schema. A change here needs a migration under migrations/versions/."""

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
    Index("tables_by_due", "due_at"),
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

results = Table(
    "results",
    metadata,
    Column("user_id", Snowflake, primary_key=True),
    Column("table_id", Snowflake, primary_key=True),
    Column("guild_id", Snowflake, nullable=False),
    Column("game", Text, nullable=False),
    Column("level", Text),
    Column("outcome", Text, nullable=False),
    Column("rated", Boolean, nullable=False),
    Column("score", Integer),
    Column("finished_at", Double, nullable=False),
    sqlite_with_rowid=False,
)

standings = Table(
    "standings",
    metadata,
    Column("user_id", Snowflake, primary_key=True),
    Column("guild_id", Snowflake, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("rating", Integer),
    Column("record", Text, nullable=False),
    Index("standings_by_rating", "guild_id", "game", "rating", "user_id"),
    sqlite_with_rowid=False,
)

daily_boards = Table(
    "daily_boards",
    metadata,
    Column("day", Integer, primary_key=True, autoincrement=False),
    Column("board", Text, nullable=False),
)

daily_attempts = Table(
    "daily_attempts",
    metadata,
    Column("user_id", Snowflake, primary_key=True),
    Column("day", Integer, primary_key=True),
    Column("guild_id", Snowflake, nullable=False),
    Column("table_id", Snowflake, nullable=False),
    Column("score", Integer),
    Index("daily_attempts_by_score", "guild_id", "day", "score"),
    sqlite_with_rowid=False,
)

guild_settings = Table(
    "guild_settings",
    metadata,
    Column("guild_id", Snowflake, primary_key=True, autoincrement=False),
    Column("level", Text),
    Column("turn_seconds", Integer, nullable=False),
    Column("reminders", Boolean, nullable=False),
    Column("blackjack_rules", Text),
    Column("daily_channel", Snowflake),
    Column("language", Text),
)

nights = Table(
    "nights",
    metadata,
    Column("id", Snowflake, primary_key=True, autoincrement=False),
    Column("guild_id", Snowflake, nullable=False),
    Column("version", Integer, nullable=False),
    Column("due_at", Double, nullable=False),
    Column("data", Text, nullable=False),
    # Set while this is that channel's one night.
    Column("claimed_channel", Snowflake),
    Index("nights_by_due", "due_at"),
    Index("nights_by_claim", "claimed_channel", unique=True),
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
    Index("night_results_by_time", "guild_id", "finished_at"),
    sqlite_with_rowid=False,
)
