"""What makes a database unfit for the bot, and how to mend it."""

import os
import re
import sqlite3
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, inspect, text
from sqlalchemy.exc import DBAPIError

from bot import progress
from bot.errors import UserError
from bot.store.address import file_at, location

_OWN_DATABASE = "Give Game Night a database of its own."
_WRITABLE = "Check that the file and its folder can be written by the user who runs gamenight."

# A failure to connect has no error code, so these match the driver's text. The first match wins.
_SQLITE_FIXES = {
    "not a database|malformed": "Check the path. If it is right, restore the file from a backup.",
    "codec": "The path has letters that this locale lacks. Set LANG=C.UTF-8.",
    "is a folder": "Add a file's name to the path, such as games.db.",
    "locked": "Close the other program that is writing to it.",
    "disk is full|No space": "Free some space on that disk.",
    "already exists": f"It holds another program's tables. {_OWN_DATABASE}",
    "": _WRITABLE,
}
_POSTGRES_FIXES = {
    "password|authentication failed|role .* does not exist|no such user": (
        "Check the user and password in the address. In a password, write @ as %40 and % as %25."
    ),
    "database .* does not exist|no such database": (
        'Check its name, or make it: CREATE DATABASE "{database}" OWNER "{user}";'
    ),
    "permission denied for database": (
        'As an administrator, run: GRANT CONNECT ON DATABASE "{database}" TO "{user}";'
    ),
    "permission denied for schema|no schema has been selected": (
        "Rights on a database do not cover its schema. As an administrator, connect to "
        '"{database}" and run: GRANT ALL ON SCHEMA public TO "{user}";'
    ),
    "permission denied for|must be owner": (
        "Another role owns the tables. Connect as that role, or have an administrator connect to "
        '"{database}" and run, for each of them: ALTER TABLE ... OWNER TO "{user}";'
    ),
    "read-only": "Use the primary server, and a role that may write.",
    "already exists": f"It holds another program's tables. {_OWN_DATABASE}",
    "statement pooling": "Set the pooler's pool_mode to transaction or session.",
    "pg_hba": "Allow this host and user in the server's pg_hba.conf, or add ?sslmode=require.",
    "SSL|certificate": "Check sslmode and sslrootcert in the address.",
    "connection option|startup parameter|bad value|invalid .*value": (
        "Remove that option from the address, or correct it."
    ),
    "too many|connection slots": "Close other clients, or raise the server's limit on connections.",
    "lock timeout": "Another client holds a lock on its tables. End that client's transaction.",
    "NUL|0x00": "PostgreSQL cannot hold that value. Mend the row that has it, and try again.",
    "resolve|translate host|not known": "Check the host's name in the address.",
    "": "Check the host and port in the address, and that the server is running.",
}


class Unfit(Exception):
    """A fault that we found before the driver did, in words like the driver's."""


@contextmanager
def explained(url: URL) -> Iterator[None]:
    """Turn a failure to use this database into a message with its cause and its fix."""
    try:
        yield
    except ImportError:
        raise UserError(
            'PostgreSQL needs its driver. In the Game Night folder run: pip install ".[postgres]"'
        ) from None
    except (DBAPIError, sqlite3.Error, OSError, UnicodeError, Unfit) as error:
        cause = str(getattr(error, "orig", error)).strip().partition("\n")[0]
        fixes = _SQLITE_FIXES if file_at(url) else _POSTGRES_FIXES
        fix = next(fix for words, fix in fixes.items() if re.search(words, cause))
        raise UserError(
            f"The database at {location(url)} cannot be opened: {cause}\n"
            + fix.format(database=url.database or url.username, user=url.username or "its user")
        ) from None


def require_writable(file: Path) -> None:
    """Check the file, the two that SQLite writes beside it, and their folder."""
    folder = next(path for path in file.parents if path.exists())
    if not folder.is_dir():
        raise Unfit(f"{folder} is not a folder")
    if file.is_dir():
        raise Unfit("it is a folder")
    for path in (folder, file, Path(f"{file}-wal"), Path(f"{file}-shm")):
        if path.exists() and not os.access(path, os.W_OK):
            raise Unfit(f"{path} cannot be written")


def require_fit_postgres(connection: Connection, names: Iterable[str]) -> None:
    """Check for write access now, since its lack would otherwise show in the middle of a game."""
    if connection.scalar(text("SHOW transaction_read_only")) == "on":
        raise Unfit("it is read-only")
    refused = text(
        "SELECT name FROM unnest(CAST(:names AS text[])) AS name,"
        " unnest(ARRAY['SELECT', 'INSERT', 'UPDATE', 'DELETE']) AS privilege"
        " WHERE NOT has_table_privilege(to_regclass(name), privilege)"
    )
    if name := connection.scalar(refused, {"names": list(names)}):
        raise Unfit(f"permission denied for table {name}")


def require_upgradable(connection: Connection, names: Collection[str], *, is_new: bool) -> None:
    """Check for what a migration needs. That is quicker than trying one, and holds no lock."""
    if is_new and (taken := set(names) & set(inspect(connection).get_table_names())):
        raise Unfit(f"a table named {min(taken)} already exists")
    if file_at(connection.engine.url):
        return
    if not connection.scalar(text("SELECT has_schema_privilege(current_schema(), 'CREATE')")):
        raise Unfit("permission denied for schema public")
    not_ours = text(
        "SELECT name FROM unnest(CAST(:names AS text[])) AS name"
        " JOIN pg_class ON oid = to_regclass(name) WHERE NOT pg_has_role(relowner, 'USAGE')"
    )
    if name := connection.scalar(not_ours, {"names": list(names)}):
        raise Unfit(f"must be owner of table {name}")


def require_whole_sqlite(connection: Connection) -> None:
    progress.begin("reading every page")
    if (verdict := connection.scalar(text("PRAGMA quick_check"))) != "ok":
        raise Unfit(f"the file is malformed: {' '.join(str(verdict).split())}")
