"""Moves every kind of job into one table, and the features' settings into one column."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"

SNOWFLAKE = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
SETTINGS = ("daily_channel", "champion_role")
TAKEN_FOR = 60


def upgrade() -> None:
    jobs = op.create_table(
        "jobs",
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("id", SNOWFLAKE, primary_key=True),
        sa.Column("guild_id", SNOWFLAKE, nullable=False),
        sa.Column("due_at", sa.Double, nullable=False),
        sa.Column("tried_at", sa.Double),
        sa.Column("is_asked_again", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("details", sa.Text, nullable=False),
        sa.Index("jobs_by_due", "kind", "due_at"),
        sqlite_with_rowid=False,
    )
    op.bulk_insert(jobs, [*_server_jobs(), *_booking_jobs()])
    for table in ("daily_posts", "month_posts", "role_handovers"):
        op.drop_table(table)
    _move_settings()


def _rows(query: str) -> list[sa.Row[Any]]:
    return list(op.get_bind().execute(sa.text(query)))


def _server_jobs() -> Iterator[dict[str, Any]]:
    def job(kind: str, row: sa.Row[Any], **details: object) -> dict[str, Any]:
        times = {"due_at": row.due_at, "tried_at": row.tried_at}
        whose = {"kind": kind, "id": row.guild_id, "guild_id": row.guild_id}
        return whose | times | {"details": json.dumps(details)}

    for row in _rows("SELECT * FROM daily_posts"):
        yield job("daily post", row, turned_on=row.turned_on)
    for row in _rows("SELECT * FROM month_posts"):
        played_in = {"nights": row.night_channel, "daily": row.attempt_channel}
        channels = {contest: channel for contest, channel in played_in.items() if channel}
        yield job("month post", row, month=row.month, channels=channels)
    for row in _rows("SELECT * FROM role_handovers"):
        yield job("champion role", row, channel_id=row.channel_id) | {"tried_at": None}


def _booking_jobs() -> Iterator[dict[str, Any]]:
    """A booking that had a request in hand keeps that try, so that it is looked for first."""
    for row in _rows("SELECT id, guild_id, data FROM bookings"):
        with suppress(ValueError, AttributeError):  # an unreadable booking
            if until := json.loads(row.data).get("taken_until"):
                whose = {"kind": "booking", "id": row.id, "guild_id": row.guild_id}
                yield whose | {"due_at": until, "tried_at": until - TAKEN_FOR, "details": "null"}


def _move_settings() -> None:
    column = sa.Column("of_features", sa.Text, nullable=False, server_default="{}")
    op.add_column("guild_settings", column)
    write = sa.text("UPDATE guild_settings SET of_features = :chosen WHERE guild_id = :guild_id")
    for row in _rows("SELECT * FROM guild_settings"):
        if chosen := {name: getattr(row, name) for name in SETTINGS if getattr(row, name)}:
            op.get_bind().execute(write, {"chosen": json.dumps(chosen), "guild_id": row.guild_id})
    with op.batch_alter_table("guild_settings") as settings:
        for name in SETTINGS:
            settings.drop_column(name)
