"""Running processes, the bot's servers, and a seat's row for whoever a waiting request invites."""

import json
from contextlib import suppress

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

SNOWFLAKE = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "processes",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("host", sa.Text, nullable=False),
        sa.Column("pid", sa.Integer, nullable=False),
        sa.Column("shard_count", sa.Integer, nullable=False),
        sa.Column("shard_ids", sa.Text, nullable=False),
        sa.Column("beats", sa.Integer, nullable=False),
        sa.Column("deletions", sa.Integer, nullable=False, server_default="0"),
        sa.Column("identify_at", sa.Double),
    )
    op.create_table(
        "servers",
        sa.Column("guild_id", SNOWFLAKE, primary_key=True, autoincrement=False),
        sa.Column("left_at", sa.Double),
    )
    _list_the_invited()


def _list_the_invited() -> None:
    """So that deleting their data finds the table."""
    connection, rows = op.get_bind(), []
    query = sa.text("SELECT id, data FROM tables WHERE data LIKE '%next_request%'")
    for table_id, data in connection.execute(query.execution_options(yield_per=500)):
        with suppress(ValueError, LookupError, TypeError, AttributeError):  # an unreadable row
            table = json.loads(data)
            requests = filter(None, (seat.get("next_request") for seat in table["seats"]))
            invited = [user_id for request in requests for user_id in request[2]]
            rows += [{"id": table_id, "user": each, "game": table["game_name"]} for each in invited]
    insert = "INSERT INTO seats VALUES (:id, :user, :game, NULL) ON CONFLICT DO NOTHING"
    if rows:
        connection.execute(sa.text(insert), rows)
