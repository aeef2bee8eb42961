"""Usernames, which tell apart the people on a board who share a display name."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

SNOWFLAKE = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "usernames",
        sa.Column("user_id", SNOWFLAKE, primary_key=True),
        sa.Column("guild_id", SNOWFLAKE, primary_key=True),
        sa.Column("username", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
