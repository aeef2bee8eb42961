"""The files of an SQLite database, which hold people's data and so are for their owner only."""

import stat
from contextlib import suppress
from pathlib import Path

OWNER_ONLY = 0o600


def with_logs(file: Path) -> list[Path]:
    """Return the paths of the database's side files, and last the file itself."""
    return [Path(f"{file}{ending}") for ending in ("-shm", "-wal", "-journal", "")]


def make_folder(folder: Path) -> None:
    """Make an owner-only folder. An existing one is left as it is: it may hold other things."""
    folder.mkdir(0o700, parents=True, exist_ok=True)


def keep_private(file: Path) -> None:
    """Create the file if need be. SQLite gives its logs the same permissions."""
    make_folder(file.parent)
    with suppress(FileExistsError):
        file.resolve().touch(OWNER_ONLY, exist_ok=False)
    for path in with_logs(file):
        with suppress(FileNotFoundError, PermissionError):  # it may be absent, or another user's
            if path.stat().st_mode & stat.S_IROTH:
                path.chmod(OWNER_ONLY)
