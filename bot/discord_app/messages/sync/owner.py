"""The owner of every message about one kind of subject.

It hears each commit, and brings the public message, the private ones and the reminder to the new
version. A handler only says which of them its own interaction is to be answered with.
"""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from math import inf
from typing import Generic

from cachetools import TTLCache

from bot.discord_app.messages import tokens
from bot.discord_app.messages.answer import Answer
from bot.discord_app.messages.requests import Fault, Undelivered
from bot.discord_app.messages.sync.display import S
from bot.discord_app.messages.sync.live import Means
from bot.discord_app.messages.sync.private import Instead, PrivateMessage
from bot.discord_app.messages.sync.public import PublicMessage
from bot.discord_app.messages.sync.reminder import ReminderMessage
from bot.discord_app.messages.tokens import PublicHandle, Token
from bot.tables.refusals import Refused
from bot.tables.table import Reach

KEPT_AFTER_END = 180.0
"""Seconds for which a finished subject's tokens are kept, for its last edits and a rematch."""
RENEW_AFTER = 5 * 60
"""The age at which a click's token replaces the one that a public message depends on."""


class _Messages(Generic[S]):
    """One subject's. All of it may be forgotten: the next click brings a new token."""

    __slots__ = ("arrivals", "is_reminder_held", "private", "public", "reached_at", "reminder")

    def __init__(self, public: PublicMessage[S]) -> None:
        self.public = public
        self.private: dict[int, PrivateMessage[S]] = {}
        self.reminder: ReminderMessage[S] | None = None
        self.arrivals = 0
        self.is_reminder_held = False
        self.reached_at: float | None = None

    def can_reach(self, user_id: int) -> bool:
        private = self.private.get(user_id)
        self.is_reminder_held = self.arrivals > 0
        return self.is_reminder_held or (private is not None and private.is_within_reach)

    def token(self, reach: Reach) -> Token | None:
        # A follow-up to a private message looks odd to others, so it is a last resort.
        private = self.private.values() if reach is Reach.TOKENS else ()
        handles = (self.public.handle, *(message.handle for message in private))
        return next(
            (each.token for each in handles if each and each.token.can_follow_up(reach)), None
        )


class MessageOwner(Generic[S]):
    def __init__(self, means: Means[S]) -> None:
        self._means = means
        self._display = means.display
        self._subjects: TTLCache[int, _Messages[S]] = TTLCache(inf, tokens.LIFE)
        self._awaited: dict[int, asyncio.Event] = {}
        means.service.subscribe(self._hear_commit)

    def _of(self, subject: S) -> _Messages[S]:
        try:
            messages = self._subjects[subject.id]
        except KeyError:
            messages = _Messages(PublicMessage(self._means, subject))
        self._subjects[subject.id] = messages  # which renews its time in the cache
        return messages

    def _hear_commit(self, before: S | None, after: S) -> None:
        if after.id in self._awaited and not self._awaits_post(after):
            self._awaited.pop(after.id).set()
        if before is None or _whereabouts(before) == _whereabouts(after):
            self.refresh(after, public=before is None or not self._display.is_secret(before, after))

    def refresh(self, subject: S, *, public: bool = True) -> None:
        """For a change that shows in this subject's screens, though it was made to another."""
        messages, display = self._of(subject), self._display
        if public and display.has_public(subject):
            messages.public.fall_behind(display.public_pace(subject))
            self._means.channels.budget.hurry(messages.public, display.priority(subject))
        for private in messages.private.values():
            private.fall_behind(display.private_pace(subject))
        self._review_reminder(subject, messages)
        if display.is_over(subject):
            forget = partial(self._subjects.pop, subject.id, None)
            self._means.chores.later(KEPT_AFTER_END, (self, subject.id), forget)

    def _review_reminder(self, subject: S, messages: _Messages[S]) -> None:
        if messages.reminder is None:
            if not subject.reminder and not self._display.reminder(subject, messages.can_reach):
                return
            messages.reminder = ReminderMessage(self._means, subject, lambda _: messages)
        messages.reminder.fall_behind()

    def _review_reminder_soon(self, subject_id: int) -> None:
        async def review() -> None:
            with suppress(Refused):
                subject = await self._means.service.get(subject_id)
                self._review_reminder(subject, self._of(subject))

        self._means.chores.start((self, subject_id, "reminder"), review)

    @contextmanager
    def arrival(self, subject: S) -> Iterator[None]:
        """Around the seating of someone whose private message is about to open.

        Until it has, nobody is pinged for being out of reach.
        """
        messages = self._of(subject)
        messages.arrivals += 1
        try:
            yield
        finally:
            messages.arrivals -= 1
            if messages.is_reminder_held:
                self._review_reminder_soon(subject.id)

    def is_private_click(self, answer: Answer, subject: S) -> bool:
        """Discord may have made even the public message an ephemeral one."""
        is_ephemeral = answer.clicked_privately is not None
        return is_ephemeral and answer.clicked_id != self._of(subject).public.message_id

    async def redraw(self, answer: Answer, subject: S, instead: Instead[S] | None = None) -> None:
        """Answer by redrawing the message that was clicked. `instead` is for a private one."""
        messages, clicked = self._of(subject), answer.clicked_privately
        try:
            if clicked and clicked.message_id != messages.public.message_id:
                await self._private(messages, subject, answer).redraw(answer, clicked, instead)
            elif answer.clicked_id and self._display.has_public(subject):
                await messages.public.redraw(answer, answer.clicked_id)
        except Undelivered as failure:
            # The click has counted, and shows on the message that takes the lost one's place.
            if failure.fault is not Fault.MESSAGE_LOST:
                raise

    async def renew(self, answer: Answer, subject: S) -> None:
        """Where only tokens reach, let a click on the public message bring it up to date."""
        public = self._of(subject).public
        is_clicked = subject.reach is Reach.TOKENS and answer.clicked_id == public.message_id
        if is_clicked and not (public.handle and public.handle.token.age < RENEW_AFTER):
            await self.redraw(answer, subject)

    async def present(self, answer: Answer, subject: S, *, ping: bool = False) -> PublicHandle:
        """Answer with a new public message."""
        return await self._of(subject).public.present(answer, ping=ping)

    async def posted(self, subject: S) -> None:
        """Wait until the bot has posted a new subject's public message, or has found it cannot."""
        if self._awaits_post(subject):
            await self._awaited.setdefault(subject.id, asyncio.Event()).wait()

    def _awaits_post(self, subject: S) -> bool:
        is_unposted = subject.message_id is None and not subject.reposts
        return is_unposted and subject.reach is Reach.BOT and not self._display.is_over(subject)

    async def open_private(
        self, answer: Answer, subject: S, instead: Instead[S] | None = None
    ) -> None:
        """Answer with a new private message, which then keeps itself fresh."""
        await self._private(self._of(subject), subject, answer).open(answer, instead)

    async def reuse_private(self, answer: Answer, subject: S, instead: Instead[S]) -> None:
        """Write in the person's private message while it is in sight; otherwise send a new one."""
        private = self._private(self._of(subject), subject, answer)
        if not (self.has_private(answer, subject) and await private.reuse(answer, instead)):
            await private.open(answer, instead)

    def has_private(self, answer: Answer, subject: S) -> bool:
        """Whether the person has one that is live, and near the foot of the channel."""
        return self.is_in_sight(subject.id, answer.person.id, answer.channel_id)

    def is_in_sight(self, subject_id: int, user_id: int, channel_id: int) -> bool:
        messages = self._subjects.get(subject_id)
        private = messages.private.get(user_id) if messages else None
        if private is None or (handle := private.handle) is None:
            return False
        return not self._means.activity.is_buried(channel_id, handle.message_id)

    def _private(self, messages: _Messages[S], subject: S, answer: Answer) -> PrivateMessage[S]:
        if (private := messages.private.get(answer.person.id)) is None:
            private = PrivateMessage(self._means, subject.id, answer, self._review_reminder_soon)
            messages.private[answer.person.id] = private
        return private

    def reusable_id(self, answer: Answer, subject: S) -> int | None:
        """The public message, if it can be written to and is near the foot of the channel."""
        messages = self._of(subject)
        public, message_id = messages.public, messages.public.message_id
        is_writable = subject.reach is Reach.BOT or public.handle or answer.clicked_id == message_id
        if message_id is None or not is_writable or not self._display.has_public(subject):
            return None
        hands = (each.handle.message_id for each in messages.private.values() if each.handle)
        last_id = getattr(answer.interaction.channel, "last_message_id", None)
        if last_id in (answer.clicked_id, *hands):
            last_id = None
        is_buried = self._means.activity.is_buried(subject.channel_id, message_id, last_id)
        return None if is_buried else message_id

    def hand_over(self, old: S, new: S) -> None:
        """Give a finished subject's messages to one that has just been added."""
        if (messages := self._subjects.pop(old.id, None)) is None:
            return
        fresh = self._of(new)
        fresh.public.is_behind = False
        fresh.public, fresh.private = messages.public, messages.private
        for message in (fresh.public, *fresh.private.values()):
            message.pass_to(new.id)
        self.refresh(new)

    def move_down(self, subject: S, *, asked: bool = False) -> None:
        """Have the bot post the public message again. If `asked`, even after many deletions."""
        self._of(subject).public.move_down(asked=asked)

    def deleted(self, subject: S, message_ids: set[int]) -> None:
        if (public := self._of(subject).public).message_id in message_ids:
            public.lose()


def _whereabouts(subject: S) -> object:
    """A commit that changes these only records what the messages have done."""
    return subject.message_id, subject.reposts, subject.reminder
