"""The one ping of a turn. An edit notifies nobody, so it is a message, removed afterwards."""

from collections.abc import Callable
from typing import Protocol

from bot.discord_app.messages.budget import Priority
from bot.discord_app.messages.requests import Undelivered
from bot.discord_app.messages.sync.display import S
from bot.discord_app.messages.sync.live import LiveMessage, Means
from bot.discord_app.messages.tokens import PublicHandle, Token
from bot.screens.screen import PublicScreen
from bot.tables.service import updated
from bot.tables.table import Moment, Reach, Reminder


class Audience(Protocol):
    def can_reach(self, user_id: int) -> bool: ...

    def token(self, reach: Reach) -> Token | None:
        """One that can still send a follow-up."""


class ReminderMessage(LiveMessage[S]):
    def __init__(self, means: Means[S], subject: S, audience: Callable[[int], Audience]) -> None:
        super().__init__(means, subject.id)
        self._audience = audience
        self._sent = subject.reminder
        self._handle: PublicHandle | None = None
        self._refused_turn: int | None = None

    async def _catch_up(self) -> None:
        async with self._writing():
            subject = await self._subject()
            turn = self._means.display.reminder_turn(subject)
            if self._sent and self._sent.turn != turn:
                await self._remove(subject, self._sent.message_id)
                self._sent, self.is_behind = None, True
                self._record(self._with_reminder)
            elif self._sent is None and turn is not None and turn != self._refused_turn:
                await self._send(subject, turn)

    def _owed(self, subject: S, turn: int) -> PublicScreen | None:
        display = self._means.display
        if display.reminder_turn(subject) != turn:
            return None
        return display.reminder(subject, self._audience(subject.id).can_reach)

    async def _send(self, subject: S, turn: int) -> None:
        if (screen := self._owed(subject, turn)) is None:
            return
        if (message_id := await self._follow_up(subject, screen) or await self._post(turn)) is None:
            return
        self._means.activity.posted(subject.channel_id, message_id)
        self._sent, self._failures = Reminder(turn, message_id), 0
        self._record(self._with_reminder)
        self.is_behind = True  # the turn may have ended meanwhile

    async def _follow_up(self, subject: S, screen: PublicScreen) -> int | None:
        if (token := self._audience(subject.id).token(subject.reach)) is None:
            return None
        try:
            self._handle = await token.send_public(screen, subject.language, ping=True)
        except Undelivered as failure:
            if failure.may_pass:
                raise
            return None
        return self._handle.message_id

    async def _post(self, turn: int) -> int | None:
        subject = await self._subject()
        if subject.reach is not Reach.BOT:
            return None
        async with self._means.channels.turn(subject.channel_id, Priority.REMINDER) as request:
            if (screen := self._owed(await self._subject(), turn)) is None:
                return None
            nonce = f"{subject.id:x}-{turn}"
            try:
                return (await request.post(screen, subject.language, nonce, ping=True)).message_id
            except Undelivered as failure:
                self._refused_turn = None if failure.may_pass else turn
                raise

    async def _remove(self, subject: S, message_id: int) -> None:
        handle, self._handle = self._handle, None
        try:
            if handle and handle.is_live:
                await handle.delete()
            elif subject.reach is Reach.BOT:
                async with self._means.channels.turn(subject.channel_id, Priority.SCORE) as turn:
                    await turn.delete(message_id)
        except Undelivered as failure:
            if failure.may_pass:
                self._handle = handle
                raise
        self._means.activity.deleted({message_id})

    def _with_reminder(self, subject: S, _: Moment) -> S:
        return subject if subject.reminder == self._sent else updated(subject, reminder=self._sent)
