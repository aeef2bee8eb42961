"""The messages' owner with nothing around it: commits go in, and requests come out."""

import asyncio
import time
from contextlib import asynccontextmanager
from itertools import count
from random import Random
from types import SimpleNamespace

from msgspec.structs import replace

from bot.discord_app.messages.activity import Activity
from bot.discord_app.messages.budget import Budget
from bot.discord_app.messages.channels import Posted
from bot.discord_app.messages.foot import Foot
from bot.discord_app.messages.requests import Undelivered
from bot.discord_app.messages.sync.drawing import Drawing
from bot.discord_app.messages.sync.live import Dependencies
from bot.discord_app.messages.sync.owner import MessageOwner
from bot.discord_app.messages.sync.table_presenter import TablePresenter
from bot.discord_app.occasions import Occasions
from bot.features.nights.handlers.gaps import NightGaps
from bot.features.nights.handlers.presenter import NightPresenter
from bot.features.nights.handlers.tables import NightTables
from bot.features.nights.model import KIND, Night
from bot.store.rows import GuildSettings
from bot.tables.refusals import TOO_OLD, NotStored
from bot.tables.steps import lobby
from bot.tables.table import Moment, Person, Request, Table
from bot.tasks import BackgroundTasks
from games.registry import GAMES

ANN, BOB = Person(1, "Ann"), Person(2, "Bob")
CHANNEL = 2
AT = Moment(0, Random(1))


def duel(game, **changes):
    place = lobby.Place(100, 1, CHANNEL, GuildSettings())
    table = lobby.open_table(GAMES[game], place, ANN, Request(invited=(BOB.id,)), AT)
    return replace(lobby.join(table, BOB, AT), **changes)


class _Handle(SimpleNamespace):
    __hash__ = object.__hash__


class Wire:
    """It stands in for the services, which here can only be read, and for Discord."""

    def __init__(self):
        self.stored, self.reports = {}, []
        self.requests = []
        """Each is a verb, a message's id and a screen, in the order in which they landed."""
        self.faults = []
        self.open = asyncio.Event()
        """While it is not set, requests are held on the network."""
        self.open.set()
        self.activity, self.background, self.budget = (
            Activity(time.time),
            BackgroundTasks(),
            Budget(None),
        )
        self.foot = Foot(time.time)
        self._ids = count(1000)
        gaps, occasions = NightGaps(lambda: 1.0, uptime=None), Occasions()
        occasions.add(KIND, NightTables(self, gaps, conductor=None))
        drawing = Drawing(occasions)
        drawing.add(Table, TablePresenter(self.get, occasions))
        drawing.add(Night, NightPresenter(self, self, gaps, reviews=None))
        self.owner = MessageOwner(
            Dependencies(
                drawing, self, self.activity, self.foot, self.background, lambda: 2e9, self._report
            )
        )

    async def may_mention(self, channel_id, user_ids, priority):
        return list(user_ids)

    def _report(self, _, report):
        self.reports.append(report)

    async def get(self, key):
        if key not in self.stored:
            raise NotStored(TOO_OLD)
        return self.stored[key]

    def commit(self, subject):
        before, self.stored[subject.id] = self.stored.get(subject.id), subject
        self.owner.hear_commit(before, subject)
        return subject

    async def spin(self):
        """Let all happen that waits for no timer."""
        for _ in range(50):
            await asyncio.sleep(0)

    async def taken(self):
        """The verbs of the requests since this was last asked."""
        await self.spin()
        self.last, self.requests = self.requests, []
        return [verb for verb, *_ in self.last]

    async def _send(self, verb, message_id, screen=None):
        await self.open.wait()
        if self.faults:
            raise Undelivered(self.faults.pop(0), "as the test wished")
        self.requests.append((verb, message_id, screen))
        return message_id

    @asynccontextmanager
    async def request(self, *_, **__):
        async def post(screen, language, nonce, *, ping=False):
            return Posted(
                await self._send("ping" if ping else "post", next(self._ids), screen), True
            )

        yield SimpleNamespace(
            post=post,
            edit=lambda message_id, screen, _: self._send("edit", message_id, screen),
            delete=lambda message_id: self._send("delete", message_id),
        )

    def answer(self, person):
        async def private(screen):
            message_id = await self._send("open hand", next(self._ids), screen)
            return _Handle(
                message_id=message_id,
                is_live=True,
                token=SimpleNamespace(age=0, dies_at=900, can_follow_up=lambda _: False),
                edit=lambda shown, _: self._send("edit hand", message_id, shown),
                delete=lambda: self._send("delete hand", message_id),
            )

        return SimpleNamespace(
            person=person, language="en", records_id=1, channel_id=CHANNEL, private=private
        )
