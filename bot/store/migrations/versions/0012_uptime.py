"""When each shard was up, by which clocks get back the time that was lost."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.create_table(
        "uptime",
        sa.Column("shard_count", sa.Integer, primary_key=True),
        sa.Column("shard_id", sa.Integer, primary_key=True),
        sa.Column("began_at", sa.Double, primary_key=True),
        sa.Column("seen_at", sa.Double, nullable=False),
    )
