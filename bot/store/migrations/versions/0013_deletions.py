"""Deletions that are under way, and removals from the boards that outlast one."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"

SNOWFLAKE = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "deletions",
        sa.Column("user_id", SNOWFLAKE, primary_key=True, autoincrement=False),
        sa.Column("due_at", sa.Double, nullable=False),
    )
    op.create_table(
        "removal_marks",
        sa.Column("guild_id", SNOWFLAKE, primary_key=True),
        sa.Column("mark", sa.Text, primary_key=True),
        sqlite_with_rowid=False,
    )
