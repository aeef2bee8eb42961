"""Gives each table its terms, in place of where it came from."""

from typing import Any

from bot.store.migrations.rewriting import rewrite

revision = "0016"
down_revision = "0015"

DAY = 24 * 60 * 60
LAST_ATTEMPT_SECONDS = 200
# Any other table has the usual terms, which are not written out.
CHANGED = """data NOT LIKE '%"format":2%' OR data LIKE '%"day":%' OR data LIKE '%"night_id":%'"""


def upgrade() -> None:
    rewrite("tables", CHANGED, _table)


def _table(table: dict[str, Any]) -> None:
    if table.pop("format", 1) == 1:
        _from_first_format(table)
    table.pop("origin", None)
    if (day := table.pop("day", None)) is not None:
        language = table["options"].get("language", "en")
        table["game_name"] = "boggle"
        table["options"] = {"seconds": 180, "size": 4, "rules": "race", "language": language}
        table["terms"] = {
            "start": "position",
            "audience": "player",
            "timing": "pausing",
            "rights": [],
            "review_opens_at": (day + 1) * DAY + LAST_ATTEMPT_SECONDS,
            "counts_for_ratings": False,
            "occasion": {"kind": "daily", "id": day},
        }
    elif night_id := table.pop("night_id", None):
        table["terms"] = {
            "audience": "occasion",
            "timing": "brisk",
            "rights": [],
            "occasion": {"kind": "night", "id": night_id},
        }


def _from_first_format(table: dict[str, Any]) -> None:
    """The first format counted no seat's moves, and marked a hint on the table."""
    is_hinted = table.pop("hinted", False)
    for seat in table["seats"]:
        seat["moves"] = table.get("turn", 0) // len(table["seats"])
        if is_hinted and seat.get("user_id") == table["host"]:
            seat["hinted"] = True
