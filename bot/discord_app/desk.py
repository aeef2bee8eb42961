"""Where every interaction comes in, and is answered whatever happens."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

import discord
from cachetools import FIFOCache, TTLCache

from bot.discord_app.app import App, now
from bot.discord_app.reply import Reply
from bot.discord_app.wire import Fault, Undelivered
from bot.screens import refusals
from bot.tables.refusals import COMMANDS_ALLOWED, COMMANDS_WINDOW, Refused, Why

log = logging.getLogger(__name__)

REMEMBERED_EVENTS = 10_000

Handler = Callable[[App, Reply], Awaitable[None]]


class Desk:
    def __init__(self, app: App) -> None:
        self._app = app
        self._seen: FIFOCache[int, None] = FIFOCache(REMEMBERED_EVENTS)
        self._commands: TTLCache[int, list[int]] = TTLCache(float("inf"), COMMANDS_WINDOW, now)

    def is_new(self, event_id: int) -> bool:
        """Discord may deliver an event twice."""
        if event_id in self._seen:
            return False
        self._seen[event_id] = None
        return True

    def take(self, interaction: discord.Interaction, handler: Handler) -> None:
        if self.is_new(interaction.id):
            reply = Reply(self._app.wire, interaction, now())
            self._app.chores.start(reply, partial(self._answer, reply, handler))

    async def _answer(self, reply: Reply, handler: Handler) -> None:
        try:
            if reply.interaction.type is discord.InteractionType.application_command:
                self._count_command(reply.person.id)
            await handler(self._app, reply)
        except Undelivered as failure:
            log.warning("An answer was not delivered: %s", failure)
            if failure.fault not in (Fault.TOKEN_DEAD, Fault.ANSWERED_ALREADY):
                with suppress(Undelivered):
                    await reply.tell(refusals.UNDELIVERED)
        except Exception as error:
            if (reason := refusals.explain(error)) is None:
                log.exception("An interaction failed")
            with suppress(Undelivered):
                await reply.tell(reason or refusals.APOLOGY)
        await reply.acknowledge()

    def _count_command(self, user_id: int) -> None:
        used = self._commands.setdefault(user_id, [0])  # counted in place, to keep its expiry
        used[0] += 1
        if used[0] > COMMANDS_ALLOWED:
            raise Refused(Why.TOO_FAST)
