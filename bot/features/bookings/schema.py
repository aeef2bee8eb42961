"""The tables of bookings. A change here needs a migration."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, Table, Text

from bot.store.schema import Snowflake, metadata

bookings = Table(
    "bookings",
    metadata,
    Column("id", Snowflake, primary_key=True, autoincrement=False),
    Column("guild_id", Snowflake, nullable=False),
    Column("channel_id", Snowflake, nullable=False),
    Column("version", Integer, nullable=False),
    Column("due_at", Double, nullable=False),
    # A booking that has stopped is kept for a while, so that /schedule can say why.
    Column("is_running", Boolean, nullable=False),
    Column("data", Text, nullable=False),
    Index("bookings_by_due", "due_at"),
    Index("bookings_by_guild", "guild_id"),
    Index("bookings_by_channel", "channel_id"),
)

booking_reminders = Table(
    "booking_reminders",
    metadata,
    Column("booking_id", Snowflake, primary_key=True),
    Column("user_id", Snowflake, primary_key=True),
    Index("booking_reminders_by_user", "user_id"),
    sqlite_with_rowid=False,
)

# The zone of a server's latest booking, so that it need not be typed for the next.
guild_zones = Table(
    "guild_zones",
    metadata,
    Column("guild_id", Snowflake, primary_key=True, autoincrement=False),
    Column("zone", Text, nullable=False),
)
