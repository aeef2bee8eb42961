"""The values that go in and out of the store."""

from collections.abc import Mapping
from typing import NamedTuple

from games.core import Level

DUE_NOW = 0.0
"""As a `due_at`, this has already passed by every clock."""


PUBLIC, PRIVATE = "public", "private"


class StoreUnavailable(Exception):
    """The database is locked, full or away."""


class Conflict(Exception):
    """A write lost a race: the row has changed, or what it claims is taken."""


class Shards(NamedTuple):
    total: int
    ids: tuple[int, ...]


class GuildSettings(NamedTuple):
    level: Level | None = None
    """When this is None, each game uses its own default level."""
    turn_seconds: int = 60
    reminders: bool = True
    blackjack_rules: str | None = None
    language: str | None = None
    """When this is None, the server's own locale is used."""
    solo_games: str = PUBLIC
    of_features: Mapping[str, int] = {}
    """These are the settings that features declare, by name. One that is off is left out."""

    def game_options(self, game_name: str) -> dict[str, str | int]:
        """Return the options that a new table has here, unless its host chooses others."""
        rules = {"blackjack": self.blackjack_rules}.get(game_name)
        return {"rules": rules} if rules else {}
