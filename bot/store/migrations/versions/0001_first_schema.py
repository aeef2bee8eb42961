"""Tables, seats, records, the daily board and server settings."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

SNOWFLAKE = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", SNOWFLAKE, primary_key=True, autoincrement=False),
        sa.Column("guild_id", SNOWFLAKE, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("due_at", sa.Double, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
        sa.Index("tables_by_due", "due_at"),
        sa.Index("tables_by_guild", "guild_id"),
    )
    op.create_table(
        "seats",
        sa.Column("table_id", SNOWFLAKE, primary_key=True),
        sa.Column("user_id", SNOWFLAKE, primary_key=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("claimed_channel", SNOWFLAKE),
        sa.Index("seats_by_claim", "claimed_channel", "game", "user_id", unique=True),
        sa.Index("seats_by_user", "user_id"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "results",
        sa.Column("user_id", SNOWFLAKE, primary_key=True),
        sa.Column("table_id", SNOWFLAKE, primary_key=True),
        sa.Column("guild_id", SNOWFLAKE, nullable=False),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("level", sa.Text),
        sa.Column("outcome", sa.Text, nullable=False),
        sa.Column("rated", sa.Boolean, nullable=False),
        sa.Column("score", sa.Integer),
        sa.Column("finished_at", sa.Double, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "standings",
        sa.Column("user_id", SNOWFLAKE, primary_key=True),
        sa.Column("guild_id", SNOWFLAKE, primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("rating", sa.Integer),
        sa.Column("record", sa.Text, nullable=False),
        sa.Index("standings_by_rating", "guild_id", "game", "rating", "user_id"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "daily_boards",
        sa.Column("day", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("board", sa.Text, nullable=False),
    )
    op.create_table(
        "daily_attempts",
        sa.Column("user_id", SNOWFLAKE, primary_key=True),
        sa.Column("day", sa.Integer, primary_key=True),
        sa.Column("guild_id", SNOWFLAKE, nullable=False),
        sa.Column("table_id", SNOWFLAKE, nullable=False),
        sa.Column("score", sa.Integer),
        sa.Index("daily_attempts_by_score", "guild_id", "day", "score"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "guild_settings",
        sa.Column("guild_id", SNOWFLAKE, primary_key=True, autoincrement=False),
        sa.Column("level", sa.Text),
        sa.Column("turn_seconds", sa.Integer, nullable=False),
        sa.Column("reminders", sa.Boolean, nullable=False),
    )
