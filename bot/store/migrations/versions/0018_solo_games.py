"""Adds the setting that keeps games against the computer private."""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"


def upgrade() -> None:
    column = sa.Column("solo_games", sa.Text, nullable=False, server_default="public")
    op.add_column("guild_settings", column)
