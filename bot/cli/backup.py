"""`gamenight backup`: a copy of the SQLite database, made while the bot runs."""

from pathlib import Path

from bot import config
from bot.cli.long_work import long_work
from bot.errors import UserError
from bot.store import address, copying


def run(file: Path) -> None:
    source = address.parse(config.load().database_url)
    if address.file_at(source) is None:
        raise UserError(
            "`backup` is for SQLite, and DATABASE_URL names PostgreSQL. Back that up with pg_dump, "
            "or stop the bot and use `gamenight copy-database`."
        )
    with long_work("Backing up"):
        rows = copying.back_up(source, file)
    print(f"Backed up {address.location(source)} to {file}. Rows verified: {rows:,}.")
