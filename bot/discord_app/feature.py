"""The one way in which a feature joins the bot. docs/architecture.md shows how to write one."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext
from typing import Any, ClassVar, NamedTuple

import discord
from discord import app_commands
from sqlalchemy import Connection

from bot.discord_app.app import App
from bot.discord_app.messages.answer import Answer
from bot.discord_app.messages.sync.subjects import Subject
from bot.screens.help import Help
from bot.screens.screen import Action, Button, Screen
from bot.store.rows import Shards
from bot.tables.hooks import StorageHooks
from bot.tables.table import Person

Handler = Callable[[App, Answer], Awaitable[None]]
ButtonHandler = Callable[[App, Answer, Action], Awaitable[None]]
Take = Callable[[discord.Interaction, Handler], None]
"""This hands an interaction to the router, which runs the handler and makes sure of an answer."""
SlashCommand = app_commands.Command[Any, ..., None] | app_commands.Group


class Setting(ABC):
    """An option of /settings that holds the id of a channel or a role."""

    name: str
    description: str
    kind: Any
    """This is the option's annotation, from which discord.py tells its type."""

    @abstractmethod
    def check(self, app: App, answer: Answer, value: int) -> Screen | None:
        """Raise Refused if it cannot be chosen, or return a question that must come first."""

    @abstractmethod
    def shown(self, app: App, guild_id: int, value: int | None) -> Screen:
        """Return its lines, its small print and its buttons on the screen of /settings."""


class Metric(NamedTuple):
    name: str
    description: str
    read: Callable[[Connection, Shards | None], int]


class Feature(StorageHooks):
    """A feature overrides what it needs. It holds no state: `build` gives that to the app."""

    buttons: ClassVar[Mapping[str, ButtonHandler]] = {}
    """This maps each of the feature's verbs to its handler."""
    events: ClassVar[Mapping[str, Callable[..., None]]] = {}
    """Keys are discord.py's names, such as "on_message". Each gets the app, then the arguments."""
    settings: ClassVar[Sequence[Setting]] = ()
    help: ClassVar[Help] = Help()
    metrics: ClassVar[Sequence[Metric]] = ()

    def commands(self, app: App, take: Take) -> list[SlashCommand]:
        return []

    def build(self, app: App) -> None:
        """Add its services, timers and occasions to the app."""

    async def start(self, app: App) -> None:
        """Do any start-up work. Discord's time is known, and the timers are about to start."""

    def review_offers(self, table_id: int, facts: object) -> tuple[Button, ...]:
        """Return buttons for the first page of a review, given what the game's `review` found."""
        return ()

    async def shown_in(self, app: App, channel_id: int) -> Sequence[Subject]:
        """Return its unfinished subjects in a channel, in case their messages were deleted."""
        return ()

    async def place_lost(self, app: App, place_id: int, *, is_server: bool) -> None:
        """React to a deleted channel, a locked thread, or the bot's removal from a server."""

    async def person_renamed(self, app: App, guild_id: int, records_id: int, who: Person) -> None:
        """Update a person's stored name, which may differ from the one that they have now."""

    def around_deletion(self, app: App, user_id: int) -> AbstractAsyncContextManager[None]:
        """Return a context that is entered before a person's data is deleted, and left after."""
        return nullcontext()

    def tidy_up(self, app: App) -> None:
        """Clean up after any deletion, even one by another process or while the bot was down."""
