"""The part of a feature that runs inside other code's transactions, and so cannot be lost.

None of it needs a running bot: the command line uses it too.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Connection

from bot.tables.table import Fit, Moment, Table
from games.core import AnyGame


class Remnant(NamedTuple):
    """Something kept after a person's deletion, as told to the player and to the operator."""

    for_player: str
    for_operator: str


class StorageHooks:
    """Each of these does nothing until a feature overrides it."""

    def table_opened(self, connection: Connection, table: Table) -> None:
        """React to a new table being saved. Raise Conflict to refuse it."""

    def table_ended(self, connection: Connection, table: Table) -> Table:
        """Record how it ended. Return the table, with anything that its ending should show."""
        return table

    def table_discarded(self, connection: Connection, table: Table) -> None:
        """React to the removal of a table that is long over, or that could never be shown."""

    def is_new_to(self, connection: Connection, user_id: int, game_name: str) -> bool:
        """Say whether someone should be taught a game as they play."""
        return False

    def fit_for(
        self, connection: Connection, records_id: int, user_id: int, game: AnyGame
    ) -> Fit | None:
        """Choose the computer that suits someone, in a game that has strengths."""
        return None

    def settings_changed(
        self, connection: Connection, guild_id: int, changes: Mapping[str, object], now: float
    ) -> None:
        """React to changes in a server's settings, which have just been saved."""

    def backup_restored(self, connection: Connection, now: float) -> None:
        """After a restore, drop the posts that are already due, as they may have been made."""

    def leave_unfinished(
        self, connection: Connection, user_id: int, at: Moment, limit: int
    ) -> list[int]:
        """Start a deletion with what others are waiting on. Return the tables to leave at once."""
        return []

    def leave_some(self, connection: Connection, user_id: int, at: Moment, limit: int) -> bool:
        """Take a person out of at most `limit` documents. Return whether that was all of them."""
        return True

    def leave_remnant(self, connection: Connection, user_id: int, at: Moment) -> Remnant | None:
        """Keep what a deletion must not undo. Every row with their `user_id` is deleted next."""
        return None

    def left_to_operator(self, connection: Connection, user_id: int) -> list[str]:
        """Say what a deletion from the command line cannot do, as it has no way to Discord."""
        return []


Hooks = Sequence[StorageHooks]
