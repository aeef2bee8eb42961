"""Keeps challenges, and each person's attempt at them."""

import sqlalchemy as sa
from alembic import op

revision = "0022"
down_revision = "0021"

Snowflake = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "challenges",
        sa.Column("id", Snowflake, primary_key=True, autoincrement=False),
        sa.Column("guild_id", Snowflake, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("due_at", sa.Double, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
        sa.Column("can_wait", sa.Boolean, nullable=False),
        sa.Column("open_in_channel", Snowflake),
        sa.Column("is_for_all", sa.Boolean, nullable=False),
    )
    op.create_index("challenges_by_due", "challenges", ["can_wait", "due_at"])
    op.create_index("challenges_by_channel", "challenges", ["open_in_channel"])
    op.create_index("challenges_by_guild", "challenges", ["guild_id"])
    op.create_table(
        "challenge_people",
        sa.Column("challenge_id", Snowflake, primary_key=True),
        sa.Column("user_id", Snowflake, primary_key=True),
        sqlite_with_rowid=False,
    )
    op.create_index("challenge_people_by_user", "challenge_people", ["user_id"])
    op.create_table(
        "challenge_attempts",
        sa.Column("user_id", Snowflake, primary_key=True),
        sa.Column("challenge_id", Snowflake, primary_key=True),
        sa.Column("guild_id", Snowflake, nullable=False),
        sa.Column("table_id", Snowflake, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("score", sa.Integer),
        sa.Column("counts", sa.Boolean, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("challenge_attempts_by_score", "challenge_attempts", ["challenge_id", "score"])
