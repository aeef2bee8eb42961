"""How another feature gets a place on /daily and in the daily post."""

from abc import ABC, abstractmethod

from sqlalchemy import Connection

from bot.discord_app.app import App
from bot.discord_app.feature import Feature
from bot.features.daily.model import PostPart
from bot.features.records.months import day_of
from bot.screens.screen import Button, Screen, with_row


class PartOfTheDay(Feature, ABC):
    @abstractmethod
    def offer(self, connection: Connection, user_id: int, today: int) -> Button:
        """Return the button that stands beside the board on someone's /daily."""

    @abstractmethod
    def post_part(self, connection: Connection, guild_id: int, today: int) -> PostPart: ...


def parts_of_the_day(app: App) -> list[PartOfTheDay]:
    return app.parts(PartOfTheDay)  # type: ignore[type-abstract]


async def with_offers(app: App, screen: Screen, user_id: int) -> Screen:
    today = day_of(app.clock.now())
    offers = [await app.store.read(each.offer, user_id, today) for each in parts_of_the_day(app)]
    return with_row(screen, *offers)
