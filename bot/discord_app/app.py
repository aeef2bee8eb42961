"""The parts of the running bot, put together."""

from collections.abc import Callable
from random import Random

import discord

from bot.discord_app.painter import Painter
from bot.discord_app.presenter import Presenter
from bot.discord_app.reminders import Reminders
from bot.discord_app.wire import Wire
from bot.store.rows import Shards
from bot.store.store import Store
from bot.tables.keeper import Keeper
from bot.tables.thinker import Thinker
from bot.tables.timekeeper import Timekeeper
from bot.tasks import Chores, Locks


def now() -> float:
    return discord.utils.utcnow().timestamp()


class App:
    def __init__(
        self,
        wire: Wire,
        store: Store,
        rng: Random,
        shards: Shards | None,
        online_since: Callable[[int], float],
        *,
        reads_chat: bool,
    ) -> None:
        self.wire = wire
        self.store = store
        self.chores = Chores()
        self.rematches = Locks()
        self.keeper = Keeper(store, now, rng)
        self.thinker = Thinker(rng)
        self.painter = Painter(self.keeper, wire, self.chores, reads_chat=reads_chat)
        self.presenter = Presenter(self.keeper, self.painter)
        reminders = Reminders(self.keeper, wire, self.chores, self.painter.canvases)
        self.painter.on_refresh = reminders.review
        self.timekeeper = Timekeeper(
            self.keeper,
            self.thinker,
            self.chores,
            shards,
            online_since=online_since,
            show=self.painter.refresh,
        )

    async def close(self) -> None:
        self.timekeeper.stop()
        self.chores.cancel()
        self.thinker.stop()
        await self.wire.close()
        self.store.close()
