"""How another feature gets a leaderboard, a champion each month, and lines in /stats."""

from abc import ABC, abstractmethod
from typing import ClassVar

from sqlalchemy import Connection

from bot.discord_app.app import App
from bot.discord_app.feature import Feature
from bot.features.records.model import Contest, Contests, StatsPart
from bot.features.records.queries.rivalries import Rivalry
from bot.features.records.queries.totals import Month
from bot.store.rows import GuildSettings


class ContestFeature(Feature, ABC):
    contest: ClassVar[Contest]

    @abstractmethod
    def stats(
        self, connection: Connection, records_id: int, user_id: int, viewer: int, today: int
    ) -> StatsPart: ...

    def channels_for(
        self, month: Month, settings: GuildSettings, played_in: int | None
    ) -> dict[int, int | None]:
        """Offer channels for the month's post, each under a number. The lowest is tried first."""
        return {}

    async def boards_changed(self, app: App, guild_id: int) -> None:
        """A manager has taken someone off the boards, or put them back."""


class RivalryFeature(Feature, ABC):
    """A feature whose results count in the record between two people."""

    @abstractmethod
    def rivalry(
        self, connection: Connection, records_id: int, user_id: int, other_id: int
    ) -> Rivalry:
        """Return how one has fared against the other, under a title in place of a game's name."""


def rivalry_features(app: App) -> list[RivalryFeature]:
    return app.parts(RivalryFeature)  # type: ignore[type-abstract]


def contests_in(app: App) -> Contests:
    return tuple(feature.contest for feature in contest_features(app))


def contest_features(app: App) -> list[ContestFeature]:
    return app.parts(ContestFeature)  # type: ignore[type-abstract]
