"""`gamenight copy-database`: games and records from one database into a new one."""

from pathlib import Path

from sqlalchemy import URL

from bot.cli.long_work import long_work
from bot.store import address, copying


def run(source: str, target: str) -> None:
    old, new = _address(source, "FROM"), _address(target, "TO")
    with long_work("Copying the database"):
        rows = copying.copy(old, new)
    print(f"Copied {address.location(old)} to {address.location(new)}. Rows verified: {rows:,}.")
    print("Set DATABASE_URL to the new database, then start the bot.")


def _address(text: str, name: str) -> URL:
    # A mistyped address must not be taken for a file's name. C:\ is the start of one.
    is_a_path = ":" not in text[2:]
    return address.of_file(Path(text)) if is_a_path else address.parse(text, name)
