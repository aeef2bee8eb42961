"""Words sent to a round as chat messages."""

from contextlib import suppress
from functools import partial

import discord
from cachetools import TTLCache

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
from bot.tables.service import CACHED, CACHED_SECONDS, despite_outage
from bot.tables.steps import hunts, rounds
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
        self._hunts: TTLCache[int, _Round] = TTLCache(CACHED, CACHED_SECONDS)
        """A hunt is looked up when a reply comes, so one that waits takes no memory."""
        app.tables.subscribe(self._follow)

    async def start(self) -> None:
        for channel_id, table_id in (await self._app.store.read(stored.shared)).items():
            self._listen(channel_id, table_id)

    def _listen(self, channel_id: int, table_id: int) -> None:
        self._rounds[channel_id] = _Round(table_id, Feedback(self._app.channels, channel_id))

    def _follow(self, _: Table | None, table: Table) -> None:
        if table.is_shared and not table.is_hunt:
            here = self._rounds.get(table.channel_id)
            is_known = here is not None and here.table_id == table.id
            if table.ending and is_known:
                del self._rounds[table.channel_id]
            elif not table.ending and not is_known:
                self._listen(table.channel_id, table.id)

    def listens_to(self, message: discord.Message) -> bool:
        may_count = message.channel.id in self._rounds or self._may_answer_us(message)
        return may_count and message.author != self._app.client.user

    def _may_answer_us(self, message: discord.Message) -> bool:
        if message.type is not discord.MessageType.reply or message.reference is None:
            return False
        answered = message.reference.resolved
        return not isinstance(answered, discord.Message) or answered.author == self._app.client.user

    async def hear(self, message: discord.Message) -> None:
        """Take a new message, or one that has been edited."""
        if message.author.bot or message.type not in _SAID_BY_A_PERSON:
            return
        here = self._rounds.get(message.channel.id)
        with suppress(Refused, StoreUnavailable):
            # Words that were sent in time count, even if the database is away just then.
            get = self._app.tables.get
            table = await despite_outage(partial(get, here.table_id)) if here else None
            if hunt := await self._hunt_answered(message, table):
                table, feedback = hunt, Feedback(self._app.channels, hunt.channel_id)
                here = self._hunts.setdefault(hunt.id, _Round(hunt.id, feedback))
            if here and table and table.is_in_chat:
                await self._read(message, here, table)

    async def _hunt_answered(self, message: discord.Message, timed: Table | None) -> Table | None:
        """Return the channel's hunt, if the message is a reply to its grid."""
        replied_to = (message.reference and message.reference.message_id) or 0
        if not self._may_answer_us(message) or (timed and timed.is_shown_by(replied_to)):
            return None
        hunt = await despite_outage(partial(self._app.tables.hunt_in, message.channel.id))
        return hunt if hunt and hunt.is_shown_by(replied_to) else None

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
        if replied_to and table.is_shown_by(replied_to):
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
            lambda latest, at: hunts.send(latest, person, move, at),
            lambda: self._app.background.start(
                (here, "outage"), partial(tell, screens.DATABASE_AWAY)
            ),
        )
        seat = rounds.seat_for(before, person.id)
        if after.is_hunt:
            self._app.messages.played(after)
        if (feat := game.feat(after.state, seat)) and feat.misses >= MISSES_BEFORE_WARNING:
            warning = screens.too_many_misses(person.name)
            self._app.background.start((here, person.id), partial(tell, warning))
        if before.renamed(person) is not before:
            renaming = partial(note_name, self._app, table.guild_id, table.records_id, person)
            self._app.background.start((here, person), renaming)
        return game.reception(before.state, seat, move)
