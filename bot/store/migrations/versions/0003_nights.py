"""Game nights, who is at them, and how they ended."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

SNOWFLAKE = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "nights",
        sa.Column("id", SNOWFLAKE, primary_key=True, autoincrement=False),
        sa.Column("guild_id", SNOWFLAKE, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("due_at", sa.Double, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
        sa.Column("claimed_channel", SNOWFLAKE),
        sa.Index("nights_by_due", "due_at"),
        sa.Index("nights_by_claim", "claimed_channel", unique=True),
    )
    op.create_table(
        "night_players",
        sa.Column("night_id", SNOWFLAKE, primary_key=True),
        sa.Column("user_id", SNOWFLAKE, primary_key=True),
        sa.Index("night_players_by_user", "user_id"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "night_results",
        sa.Column("user_id", SNOWFLAKE, primary_key=True),
        sa.Column("night_id", SNOWFLAKE, primary_key=True),
        sa.Column("guild_id", SNOWFLAKE, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("points", sa.Integer, nullable=False),
        sa.Column("champion", sa.Boolean, nullable=False),
        sa.Column("finished_at", sa.Double, nullable=False),
        sa.Index("night_results_by_time", "guild_id", "finished_at"),
        sqlite_with_rowid=False,
    )
