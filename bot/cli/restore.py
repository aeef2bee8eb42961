"""`gamenight restore`: a backup in the place of the SQLite database, which is kept."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from bot import config
from bot.cli.long_work import long_work
from bot.errors import UserError
from bot.store import address, copying, files
from bot.store.diagnosis import explained


def run(file: str) -> None:
    url = address.parse(config.load().database_url)
    if (database := address.file_at(url)) is None:
        raise UserError(
            "`restore` is for SQLite, and DATABASE_URL names PostgreSQL. Load a dump into an empty "
            "database with psql, or an SQLite backup with `gamenight copy-database`."
        )
    with long_work("Restoring"), explained(url), _given(file, database.parent) as backup:
        rows, kept = copying.restore(backup, database)
    print(f"Restored {database}. Rows verified: {rows:,}.")
    if kept:
        print(f"What it replaced is kept as {kept}. Delete that once the bot runs well.")


@contextmanager
def _given(file: str, data_folder: Path) -> Iterator[Path]:
    """Standard input goes to the data's own disk, as a container's /tmp is memory."""
    if file != "-":
        yield Path(file)
        return
    if sys.stdin.isatty():
        raise UserError("- stands for standard input, as in: gamenight restore - < backup.db")
    files.make_folder(data_folder)
    with TemporaryDirectory(prefix="restoring-", dir=data_folder) as folder:
        with (received := Path(folder, "standard-input")).open("wb") as writing:
            shutil.copyfileobj(sys.stdin.buffer, writing)
        yield received
