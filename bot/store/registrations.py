"""A digest of the slash commands that were last written to Discord."""

from sqlalchemy import Connection, select

from bot.store.schema import registrations


def digest(connection: Connection, owner_id: int) -> str | None:
    found: str | None = connection.scalar(
        select(registrations.c.digest).where(registrations.c.owner_id == owner_id)
    )
    return found


def save(connection: Connection, owner_id: int, digest: str) -> None:
    """Replace the one stored digest: the commands are registered in only one place at a time."""
    connection.execute(registrations.delete())
    connection.execute(registrations.insert(), {"owner_id": owner_id, "digest": digest})
