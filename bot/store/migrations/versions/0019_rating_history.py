"""Keeps the rating after each result, starting with those that finished tables still hold."""

from typing import Any

import sqlalchemy as sa
from alembic import op

from bot.store.migrations.rewriting import batches

revision = "0019"
down_revision = "0018"


def upgrade() -> None:
    op.add_column("results", sa.Column("rating", sa.Integer))
    keep = sa.text("UPDATE results SET rating = :rating WHERE user_id = :user AND table_id = :id")
    for batch in batches("tables", """data LIKE '%"gains"%'""", _ratings):
        if rows := [{"id": table_id, **each} for table_id, found in batch for each in found]:
            op.get_bind().execute(keep, rows)


def _ratings(table: dict[str, Any]) -> list[dict[str, int]]:
    return [
        {"user": table["seats"][int(seat)]["user_id"], "rating": gain["rating"]}
        for seat, gain in table["ending"]["gains"].items()
        if gain.get("rating") is not None
    ]
