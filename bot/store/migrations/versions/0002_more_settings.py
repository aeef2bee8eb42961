"""A server's Blackjack rules, its channel for the daily post, and its language."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

SNOWFLAKE = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column("guild_settings", sa.Column("blackjack_rules", sa.Text))
    op.add_column("guild_settings", sa.Column("daily_channel", SNOWFLAKE))
    op.add_column("guild_settings", sa.Column("language", sa.Text))
