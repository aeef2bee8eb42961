"""Gives each stand-in for an id a value of its own, and a night that is ahead a column."""

from typing import Any

import sqlalchemy as sa
from alembic import op

from bot.store.migrations.rewriting import rewrite

revision = "0015"
down_revision = "0014"

# Each of these was 0.
NOBODY, COMPUTERS, WHOLE_CHANNEL, ANY_CHANNEL, EVERYONE_ROLE = -2, -3, -4, -5, -6


def upgrade() -> None:
    op.execute(f"UPDATE seats SET user_id = {WHOLE_CHANNEL} WHERE user_id = 0")
    op.execute(f"UPDATE seats SET claimed_channel = {ANY_CHANNEL} WHERE claimed_channel = 0")
    rewrite("tables", """data LIKE '%"host":0,%' OR data LIKE '%"series":{%'""", _table)
    rewrite("nights", """data LIKE '%"invitation":{%'""", _booked_night)
    rewrite("bookings", """data LIKE '%"role":{%'""", _booking)

    op.drop_index("nights_by_claim", "nights")
    is_ahead = sa.Column("is_ahead", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("nights", is_ahead)
    op.execute(
        "UPDATE nights SET is_ahead = true, claimed_channel = -claimed_channel"
        " WHERE claimed_channel < 0"
    )
    op.create_index("nights_by_claim", "nights", ["claimed_channel", "is_ahead"], unique=True)


def _table(table: dict[str, Any]) -> None:
    table["host"] = table["host"] or NOBODY
    if series := table.get("series"):
        series["wins"] = {int(side) or COMPUTERS: won for side, won in series["wins"].items()}
        series["last_winners"] = [side or COMPUTERS for side in series.get("last_winners", ())]


def _booked_night(night: dict[str, Any]) -> None:
    night["host"] = night["host"] or NOBODY
    if night["invitation"].get("role_id") == 0:
        night["invitation"]["role_id"] = EVERYONE_ROLE


def _booking(booking: dict[str, Any]) -> None:
    booking["role"]["id"] = booking["role"]["id"] or EVERYONE_ROLE
