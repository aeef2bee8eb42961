"""Where every interaction comes in, finds its handler, and is answered whatever happens."""

import asyncio
import logging
from contextlib import suppress
from functools import partial
from math import inf

import discord
from cachetools import FIFOCache, TTLCache

from bot.discord_app import places
from bot.discord_app.app import App
from bot.discord_app.feature import Handler
from bot.discord_app.handlers.renaming import note_name
from bot.discord_app.messages.answer import Answer
from bot.discord_app.messages.requests import Fault, Undelivered, tidied
from bot.screens.shared import refusals
from bot.tables.refusals import Refused
from games.wording import _

log = logging.getLogger(__name__)

REMEMBERED_EVENTS = 10_000
COMMANDS_ALLOWED = 20
COMMANDS_WINDOW = 10
"""Seconds in which one person may use COMMANDS_ALLOWED commands."""


class Router:
    def __init__(self, app: App) -> None:
        self._app = app
        self._seen: FIFOCache[object, None] = FIFOCache(REMEMBERED_EVENTS)
        self._commands: TTLCache[int, list[int]] = TTLCache(inf, COMMANDS_WINDOW, app.clock.now)

    def is_new(self, event: object) -> bool:
        """Say whether an event is seen for the first time. Discord may deliver one twice."""
        if event in self._seen:
            return False
        self._seen[event] = None
        return True

    def take(self, interaction: discord.Interaction, handler: Handler) -> None:
        if self.is_new(interaction.id):
            self._app.clock.heard_event(interaction.id)
            self._app.backlog.note()
            answer = Answer(interaction, self._app.clock, self._app.foot)
            self._app.activity.pressed(answer.channel_id, answer.person.id)
            self._tidy_foot(answer)
            self._app.background.start(answer, partial(self._answer, answer, handler))

    def _tidy_foot(self, answer: Answer) -> None:
        """Learn what a click tells of the channel's foot, and clear away the person's old notes."""
        foot, channel_id, user_id = self._app.foot, answer.channel_id, answer.person.id
        if not places.is_present(self._app, answer):  # and so it hears no chat
            last_id = getattr(answer.interaction.channel, "last_message_id", None)
            foot.glimpsed(channel_id, last_id, user_id)
        if answer.interaction.type is discord.InteractionType.modal_submit:
            foot.form_closed(answer.clicked_id or 0, user_id)
        for note in foot.take_notes(channel_id, user_id, keep=answer.clicked_id):
            self._app.background.start(note, partial(tidied, note.delete))

    async def _answer(self, answer: Answer, handler: Handler) -> None:
        answering, who = self._app.activity.answering, (answer.channel_id, answer.person.id)
        done = answering[who] = asyncio.Event()
        try:
            await self._handle(answer, handler)
        finally:
            done.set()
            if answering.get(who) is done:
                del answering[who]
        await answer.acknowledge()
        if not answer.has_stored_name:
            await note_name(self._app, answer.guild_id, answer.records_id, answer.person)

    async def _handle(self, answer: Answer, handler: Handler) -> None:
        try:
            if answer.interaction.type is discord.InteractionType.application_command:
                self._count_command(answer.person.id)
            await handler(self._app, answer)
        except Undelivered as failure:
            log.warning("An answer was not delivered: %s", failure)
            if failure.fault is not Fault.TOKEN_DEAD:
                with suppress(Undelivered):
                    await answer.tell(refusals.UNDELIVERED)
        except refusals.Offered as offer:
            with suppress(Undelivered):
                await answer.private(offer.screen)
        except Exception as error:
            if (reason := refusals.explain(error)) is None:
                log.exception("An interaction failed")
            with suppress(Undelivered):
                await answer.tell(reason or refusals.APOLOGY)

    def _count_command(self, user_id: int) -> None:
        used = self._commands.setdefault(user_id, [0])  # counted in place, to keep its expiry
        used[0] += 1
        if used[0] > COMMANDS_ALLOWED:
            raise Refused(
                _(
                    "Not so fast! I can take {commands} commands every {seconds} seconds.",
                    commands=COMMANDS_ALLOWED,
                    seconds=COMMANDS_WINDOW,
                )
            )
