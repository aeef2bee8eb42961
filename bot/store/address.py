"""A database's address: read from text, and shown without its password."""

from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from bot.errors import UserError

_EXAMPLES = "Use sqlite:///path/to/games.db or postgresql://user:password@host/database."
# Hosted databases put these in the addresses that they hand out. They are for other clients.
_NOT_FOR_LIBPQ = ("pgbouncer", "supa", "connection_limit", "pool_timeout")


def parse(text: str, name: str = "DATABASE_URL") -> URL:
    """Read a database's address. `name` is what an error message calls it."""
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise UserError(f"{name} is not a database address. {_EXAMPLES}") from None
    backend = url.get_backend_name()
    if backend in ("postgres", "postgresql"):
        if "@" in (url.host or ""):
            raise UserError(f"The password in {name} holds an @. Write it as %40.")
        return url.set(drivername="postgresql+psycopg").difference_update_query(_NOT_FOR_LIBPQ)
    if backend != "sqlite":
        raise UserError(f"{name} names {backend}, which is not supported. {_EXAMPLES}")
    if not url.database or url.database == ":memory:":
        raise UserError(f"{name} names no file, so games would be lost. {_EXAMPLES}")
    return of_file(Path(url.database))


def of_file(path: Path) -> URL:
    try:
        return URL.create("sqlite", database=str(path.expanduser().absolute()))
    except RuntimeError:
        raise UserError(f"The home folder in {path} is unknown. Write the path in full.") from None


def file_at(url: URL) -> Path | None:
    return Path(url.database) if url.drivername == "sqlite" and url.database else None


def location(url: URL) -> str:
    # A password can also hide in the query.
    return str(file_at(url) or url.set(drivername="postgresql", query={}).render_as_string())
