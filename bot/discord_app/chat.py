"""Words sent to a round as chat messages."""

from contextlib import suppress
from dataclasses import dataclass, field

import discord

from bot.discord_app import markup
from bot.discord_app.app import App
from bot.discord_app.wire import Undelivered
from bot.screens import refusals
from bot.screens import rounds as screens
from bot.screens.screen import Screen, note
from bot.store import tables as stored
from bot.store.rows import StoreUnavailable
from bot.tables.refusals import Refused, Why
from bot.tables.steps import rounds
from bot.tables.table import Person, Table
from games.core import IllegalMove, Round

BURIED_BY = 5
"""Messages under the grid at which it is posted again."""
REACTIONS_AT_ONCE = 3
SCORED, NO_SCORE, TOO_LATE = "✅", "❌", "⏰"
_SAID_BY_A_PERSON = (discord.MessageType.default, discord.MessageType.reply)


@dataclass(slots=True)
class _Listening:
    """A channel with a round in it."""

    table_id: int
    grid_id: int | None = None
    messages_under: int = 0
    reactions_under_way: int = 0
    told: set[tuple[int, Screen]] = field(default_factory=set)


class Chat:
    def __init__(self, app: App, *, reads_chat: bool) -> None:
        self._app = app
        self._me = 0
        self._reads_chat = reads_chat
        self._channels: dict[int, _Listening] = {}
        app.keeper.on_commit.append(self._follow)

    async def start(self, me: int) -> None:
        self._me = me
        running = await self._app.store.read(stored.shared)
        self._channels |= {channel: _Listening(table_id) for channel, table_id in running.items()}

    def _follow(self, table: Table) -> None:
        if not table.is_public or not isinstance(table.game, Round):
            return
        round_here = self._channels.get(table.channel_id)
        if table.ending:
            if round_here and round_here.table_id == table.id:
                del self._channels[table.channel_id]
            return
        if round_here is None or round_here.table_id != table.id:
            round_here = self._channels[table.channel_id] = _Listening(table.id)
        if round_here.grid_id != table.message_id:
            round_here.grid_id, round_here.messages_under = table.message_id, 0

    def listens_to(self, message: discord.Message) -> bool:
        return message.channel.id in self._channels and message.author.id != self._me

    async def hear(self, message: discord.Message) -> None:
        if (listening := self._channels.get(message.channel.id)) is None:
            return
        listening.messages_under += 1
        if listening.messages_under == BURIED_BY:
            self._app.painter.repost(listening.table_id)
        if not message.author.bot and message.type in _SAID_BY_A_PERSON:
            with suppress(Undelivered, Refused, StoreUnavailable):
                await self._read(message, listening, await self._app.keeper.get(listening.table_id))

    async def _read(self, message: discord.Message, listening: _Listening, table: Table) -> None:
        addressed = self._is_addressed(message, table)
        if not addressed and table.seat_of(message.author.id) not in table.people:
            return
        if not message.content:
            hidden = message.guild and not self._reads_chat
            if hidden and not (message.attachments or message.stickers):
                await self._tell_once(message, listening, screens.HIDDEN_TEXT)
            return
        reaction, problem = NO_SCORE, None
        try:
            reaction = await self._send(message, table, overheard=not addressed)
        except (Refused, IllegalMove, StoreUnavailable) as error:
            over = isinstance(error, Refused) and error.why is Why.OVER
            if over or isinstance(error, IllegalMove):
                reaction = TOO_LATE
            else:
                problem = refusals.explain(error)
        if addressed and problem:
            await self._tell_once(message, listening, note(problem))
        if addressed or reaction == SCORED:
            await self._react(message, listening, reaction)

    def _is_addressed(self, message: discord.Message, table: Table) -> bool:
        """Whether it is a reply to the grid, or names this bot."""
        replied_to = message.reference and message.reference.message_id
        if replied_to and replied_to in (table.message_id, *table.earlier_messages):
            return True
        if replied_to and replied_to > (table.message_id or table.id):
            # Something newer of ours: an explanation, or a grid that is not yet on record.
            return any(user.id == self._me for user in message.mentions)
        return self._me in message.raw_mentions

    async def _send(self, message: discord.Message, table: Table, *, overheard: bool) -> str:
        game, person = (
            rounds.round_of(table),
            Person(message.author.id, message.author.display_name),
        )
        text = rounds.within_limit(message.content)
        move = game.typed(text, message.created_at.timestamp(), overheard=overheard)
        before, after = await self._app.keeper.change(
            table.id, lambda now, _: rounds.send(now, person, move)
        )
        seat = rounds.seat_for(after, person.id)
        if game.feat(before.state, seat) == game.feat(after.state, seat):
            return NO_SCORE
        self._app.painter.refresh(after)
        return SCORED

    async def _react(self, message: discord.Message, listening: _Listening, emoji: str) -> None:
        if listening.reactions_under_way < REACTIONS_AT_ONCE:  # a late reaction helps nobody
            listening.reactions_under_way += 1
            try:
                await self._app.wire.react(message.channel.id, message.id, emoji)
            finally:
                listening.reactions_under_way -= 1

    async def _tell_once(
        self, message: discord.Message, listening: _Listening, screen: Screen
    ) -> None:
        if (message.author.id, screen) not in listening.told:
            listening.told.add((message.author.id, screen))
            reference = {"message_id": str(message.id), "fail_if_not_exists": False}
            payload = markup.message(screen) | {"message_reference": reference}
            await self._app.wire.post(message.channel.id, payload, str(message.id))
