"""The tables of challenges. A change here needs a migration."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, Table, Text

from bot.features.records.schema import NAMED
from bot.store.schema import Snowflake, metadata

challenges = Table(
    "challenges",
    metadata,
    Column("id", Snowflake, primary_key=True, autoincrement=False),
    Column("guild_id", Snowflake, nullable=False),
    Column("version", Integer, nullable=False),
    Column("due_at", Double, nullable=False),
    Column("data", Text, nullable=False),
    Column("can_wait", Boolean, nullable=False),
    # This is set until the challenge is over.
    Column("open_in_channel", Snowflake),
    Column("is_for_all", Boolean, nullable=False),
    Index("challenges_by_due", "can_wait", "due_at"),
    Index("challenges_by_channel", "open_in_channel"),
    Index("challenges_by_guild", "guild_id"),
)

# Everyone whom a challenge's own row names.
challenge_people = Table(
    "challenge_people",
    metadata,
    Column("challenge_id", Snowflake, primary_key=True),
    Column("user_id", Snowflake, primary_key=True),
    Index("challenge_people_by_user", "user_id"),
    sqlite_with_rowid=False,
)

# An attempt outlasts its challenge, as part of the record between two people.
challenge_attempts = Table(
    "challenge_attempts",
    metadata,
    Column("user_id", Snowflake, primary_key=True),
    Column("challenge_id", Snowflake, primary_key=True),
    Column("guild_id", Snowflake, nullable=False),
    Column("table_id", Snowflake, nullable=False),
    Column("name", Text, nullable=False),
    # This is NULL while the attempt is running.
    Column("score", Integer),
    # This is false if the challenge was called off.
    Column("counts", Boolean, nullable=False),
    Index("challenge_attempts_by_score", "challenge_id", "score"),
    sqlite_with_rowid=False,
)

NAMED.append(challenge_attempts)
