"""Keeps each person's tries at the puzzles."""

import sqlalchemy as sa
from alembic import op

revision = "0020"
down_revision = "0019"

Snowflake = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "puzzle_tries",
        sa.Column("user_id", Snowflake, primary_key=True),
        sa.Column("id", Snowflake, primary_key=True),
        sa.Column("guild_id", Snowflake, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("is_waiting", sa.Boolean, nullable=False),
        sa.Column("verdict", sa.Text),
        sa.Column("theme", sa.Text),
        sa.Column("day", sa.Integer),
        sa.Column("data", sa.Text, nullable=False),
    )
    op.create_index("puzzle_tries_by_day", "puzzle_tries", ["guild_id", "day"])
