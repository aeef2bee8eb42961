"""Standing nights, who is reminded of them, and each server's time zone."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

SNOWFLAKE = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "bookings",
        sa.Column("id", SNOWFLAKE, primary_key=True, autoincrement=False),
        sa.Column("guild_id", SNOWFLAKE, nullable=False),
        sa.Column("channel_id", SNOWFLAKE, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("due_at", sa.Double, nullable=False),
        sa.Column("is_running", sa.Boolean, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
        sa.Index("bookings_by_due", "due_at"),
        sa.Index("bookings_by_guild", "guild_id"),
        sa.Index("bookings_by_channel", "channel_id"),
    )
    op.create_table(
        "booking_reminders",
        sa.Column("booking_id", SNOWFLAKE, primary_key=True),
        sa.Column("user_id", SNOWFLAKE, primary_key=True),
        sa.Index("booking_reminders_by_user", "user_id"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "guild_zones",
        sa.Column("guild_id", SNOWFLAKE, primary_key=True, autoincrement=False),
        sa.Column("zone", sa.Text, nullable=False),
    )
