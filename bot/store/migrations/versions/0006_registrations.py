"""A digest of the slash commands that were last written to Discord."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

SNOWFLAKE = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "registrations",
        sa.Column("owner_id", SNOWFLAKE, primary_key=True, autoincrement=False),
        sa.Column("digest", sa.Text, nullable=False),
    )
