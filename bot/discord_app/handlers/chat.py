"""Words sent to a round as chat messages."""

from contextlib import suppress
from functools import partial

import discord

from bot.discord_app.app import App
from bot.discord_app.handlers.clicks import require_seat
from bot.discord_app.handlers.renaming import note_name
from bot.discord_app.messages.answer import person_of
from bot.discord_app.messages.feedback import Feedback
from bot.screens.screen import note
from bot.screens.shared import rounds as screens
from bot.store import tables as stored
from bot.store.rows import StoreUnavailable
from bot.tables.refusals import OutOfDate, Refused
from bot.tables.service import despite_outage
from bot.tables.steps import rounds
from bot.tables.table import Table
from games.core import MISSES_BEFORE_WARNING, IllegalMove, Reception

REACTIONS = {
    Reception.ALL_SCORED: "✅",
    Reception.SOME_SCORED: "🌓",
    Reception.TAKEN: "🔁",
    Reception.WRONG: "❌",
    Reception.CHATTER: "❌",
}
TOO_LATE = "⏰"
_SAID_BY_A_PERSON = (discord.MessageType.default, discord.MessageType.reply)


def _is_newer(message_id: int, table: Table) -> bool:
    """Say whether a message is newer than the table's grid.

    An occasion's table has a hash for an id, which tells nothing of its age.
    """
    if table.message_id or table.terms.occasion is None:
        return message_id > (table.message_id or table.id)
    return discord.utils.snowflake_time(message_id).timestamp() >= table.touched_at


class _Round:
    def __init__(self, table_id: int, feedback: Feedback) -> None:
        self.table_id = table_id
        self.feedback = feedback
        self.texts: dict[int, str] = {}
        """These are the messages judged so far, by id, so an edit sends only what it changed."""


class Chat:
    def __init__(self, app: App) -> None:
        self._app = app
        self._rounds: dict[int, _Round] = {}
        app.tables.subscribe(self._follow)

    async def start(self) -> None:
        for channel_id, table_id in (await self._app.store.read(stored.shared)).items():
            self._listen(channel_id, table_id)

    def _listen(self, channel_id: int, table_id: int) -> None:
        self._rounds[channel_id] = _Round(table_id, Feedback(self._app.channels, channel_id))

    def _follow(self, _: Table | None, table: Table) -> None:
        if table.is_shared:
            here = self._rounds.get(table.channel_id)
            is_known = here is not None and here.table_id == table.id
            if table.ending and is_known:
                del self._rounds[table.channel_id]
            elif not table.ending and not is_known:
                self._listen(table.channel_id, table.id)

    def listens_to(self, message: discord.Message) -> bool:
        return message.channel.id in self._rounds and message.author != self._app.client.user

    async def hear(self, message: discord.Message) -> None:
        """Take a new message, or one that has been edited."""
        if (here := self._rounds.get(message.channel.id)) is None:
            return
        with suppress(Refused, StoreUnavailable):
            # Words that were sent in time count, even if the database is away just then.
            table = await despite_outage(partial(self._app.tables.get, here.table_id))
            if not table.is_in_chat:
                return
            if not message.author.bot and message.type in _SAID_BY_A_PERSON:
                await self._read(message, here, table)

    async def _read(self, message: discord.Message, here: _Round, table: Table) -> None:
        addressed = self._is_addressed(message, table)
        if not addressed and table.seat_of(message.author.id) not in table.people:
            return
        tell = partial(here.feedback.tell_once, message.id, table.language)
        try:
            await require_seat(self._app, table, message.author.id)
        except Refused as refusal:
            await tell(note(refusal.reason))
            return
        if not rounds.takes_chat(table):
            if addressed:
                await tell(screens.FORM_ONLY)
        elif message.content:
            await self._judge(message, here, table, addressed=addressed)
        # Chat that we may not read arrives empty, as does a picture. Explain only if addressed.
        elif addressed and self._is_hidden(message):
            await tell(screens.HIDDEN_TEXT)

    def _is_addressed(self, message: discord.Message, table: Table) -> bool:
        """Say whether a message replies to the grid, or mentions this bot or its role."""
        me = self._app.client.user
        assert me is not None
        replied_to = message.reference and message.reference.message_id
        if replied_to and replied_to in (table.message_id, *table.earlier_messages):
            return True
        if replied_to and me in message.mentions and _is_newer(replied_to, table):
            return True  # something newer of ours: a notice, or a grid that is not yet on record
        names_role = any(role.tags and role.tags.bot_id == me.id for role in message.role_mentions)
        return names_role or me.id in message.raw_mentions

    def _is_hidden(self, message: discord.Message) -> bool:
        is_readable = self._app.reads_chat or self._app.client.user in message.mentions
        return not (is_readable or message.guild is None or message.attachments or message.stickers)

    async def _judge(
        self, message: discord.Message, here: _Round, table: Table, *, addressed: bool
    ) -> None:
        tell = partial(here.feedback.tell_once, message.id, table.language)
        judged = here.texts.get(message.id, "").split()
        text = " ".join(piece for piece in message.content.split() if piece not in judged)
        if not text:
            return
        here.texts[message.id] = message.content
        try:
            reception = await self._send(message, here, table, text, overheard=not addressed)
        except (Refused, IllegalMove) as refusal:
            if addressed and isinstance(refusal, Refused) and not isinstance(refusal, OutOfDate):
                await tell(note(refusal.reason))
            elif addressed:
                await here.feedback.react(message.id, TOO_LATE)
            return
        if addressed or reception is not Reception.CHATTER:
            await here.feedback.react(message.id, REACTIONS[reception])

    async def _send(
        self, message: discord.Message, here: _Round, table: Table, text: str, *, overheard: bool
    ) -> Reception:
        game, person = rounds.round_of(table), person_of(message.author)
        sent_at = (message.edited_at or message.created_at).timestamp()
        move = game.typed(rounds.within_limit(text), sent_at, overheard=overheard)
        tell = partial(here.feedback.tell_once, message.id, table.language)
        before, after = await self._app.tables.change_despite_outage(
            table.id,
            lambda latest, _: rounds.send(latest, person, move),
            lambda: self._app.background.start(
                (here, "outage"), partial(tell, screens.DATABASE_AWAY)
            ),
        )
        seat = rounds.seat_for(before, person.id)
        if (feat := game.feat(after.state, seat)) and feat.misses >= MISSES_BEFORE_WARNING:
            warning = screens.too_many_misses(person.name)
            self._app.background.start((here, person.id), partial(tell, warning))
        if before.renamed(person) is not before:
            renaming = partial(note_name, self._app, table.guild_id, table.records_id, person)
            self._app.background.start((here, person), renaming)
        return game.reception(before.state, seat, move)
