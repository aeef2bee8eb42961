"""The owner of every message about a table, or about any other subject.

It hears each commit, and brings the public message, the private ones and the reminder to the new
version. A handler only says which of them its own interaction is to be answered with.
"""

import asyncio
from functools import partial
from math import inf

from cachetools import TTLCache

from bot.discord_app.messages import tokens
from bot.discord_app.messages.answer import Answer
from bot.discord_app.messages.foot import Hidden
from bot.discord_app.messages.rendering import Pinged
from bot.discord_app.messages.requests import Fault, Undelivered
from bot.discord_app.messages.sync import policies
from bot.discord_app.messages.sync.live import Dependencies
from bot.discord_app.messages.sync.policies import MessagePolicy
from bot.discord_app.messages.sync.private import Override, PrivateMessage
from bot.discord_app.messages.sync.public import PublicMessage
from bot.discord_app.messages.sync.reminder import ReminderMessage, owed_to
from bot.discord_app.messages.sync.reports import InTouch
from bot.discord_app.messages.sync.subjects import Subject
from bot.discord_app.messages.tokens import PublicHandle
from bot.tables.table import Reach, Table

KEPT_AFTER_END = 180.0
"""Seconds for which a finished subject's tokens are kept, for its last edits and a rematch."""
RENEW_AFTER = 5 * 60
"""Seconds of age after which a public message's token is replaced by a click's."""


class _Messages:
    """The messages of one subject. They can safely be forgotten: the next click brings a token."""

    __slots__ = ("private", "public", "reminder")

    def __init__(self, public: PublicMessage) -> None:
        self.public = public
        self.private: dict[int, PrivateMessage] = {}
        self.reminder: ReminderMessage | None = None


class MessageOwner:
    def __init__(self, uses: Dependencies) -> None:
        self._uses = uses
        self._policy = uses.drawing.policy
        self._subjects: TTLCache[int, _Messages] = TTLCache(inf, tokens.LIFE)
        self._awaited: dict[int, asyncio.Event] = {}

    def _of(self, subject: Subject) -> _Messages:
        try:
            messages = self._subjects[subject.id]
        except KeyError:
            messages = _Messages(PublicMessage(self._uses, subject))
        self._subjects[subject.id] = messages  # which renews its time in the cache
        return messages

    def hear_commit(self, before: Subject | None, after: Subject) -> None:
        if after.id in self._awaited and not self._awaits_post(after):
            self._awaited.pop(after.id).set()
        if before and _is_only_a_report(before, after):
            return
        policy = self._policy(after)
        if isinstance(after, Table) and after.home_id != after.id:
            self._refresh_at_home(after, policy)
        if policy.has_public or after.home_id == after.id:
            self._of(before or after)  # so that what is new in this version is news to it
            is_secret = before and self._uses.drawing.of(after).is_secret(before, after)
            self._refresh(after, policy, public=not is_secret)

    def refresh(self, subject: Subject) -> None:
        self.hear_commit(None, subject)

    def _refresh(self, subject: Subject, policy: MessagePolicy, *, public: bool) -> None:
        messages = self._of(subject)
        if public and policy.has_public:
            messages.public.hear(policy.cue)
            if not (policy.ping and policy.ping.is_the_post):  # or else the reminder sees to it
                messages.public.changed(policy.public_pace)
            self._uses.channels.budget.hurry(messages.public, policy.priority)
        for private in messages.private.values():
            private.changed(policy.private_pace)
        self._review_reminder(subject, policy, messages, messages)
        self._report_tokens(subject, messages)
        if policy.is_over:
            forget = partial(self._subjects.pop, subject.id, None)
            self._uses.background.later(KEPT_AFTER_END, (self, subject.id), forget)

    def _refresh_at_home(self, table: Table, policy: MessagePolicy) -> None:
        """Redraw the private messages of those who sit at a changed table or watch it."""
        if (home := self._subjects.get(table.home_id)) is None:
            return
        for user_id, private in home.private.items():
            if private.watched_id == table.id:
                private.changed(policies.NEWS_PACE)
            elif table.seat_of(user_id) is not None:
                private.changed(policy.private_pace)
        if table.is_on_scoreboard:
            home.public.changed(policies.SCOREBOARD_PACE)
        if table.id in self._subjects or table.reminder or owed_to(policy.ping, home.private):
            self._review_reminder(table, policy, self._of(table), home)

    def _review_reminder(
        self, subject: Subject, policy: MessagePolicy, messages: _Messages, home: _Messages
    ) -> None:
        """Update the reminder. `home` has the messages in which the subject is played."""
        has_post = policy.ping and policy.ping.is_the_post
        is_needed = has_post or subject.reminder or owed_to(policy.ping, home.private)
        if is_needed and not messages.reminder:
            messages.reminder = ReminderMessage(self._uses, subject, home.public, home.private)
        if messages.reminder:
            messages.reminder.changed()

    def _report_tokens(self, subject: Subject, messages: _Messages) -> None:
        if subject.reach is Reach.TOKENS:
            handles = (messages.public.handle, *(each.handle for each in messages.private.values()))
            until = max((each.token.dies_at for each in handles if each), default=-inf)
            self._uses.report(subject, InTouch(until))

    def _hear_loss(self, subject: Subject) -> None:
        """Handle the loss of a private message: its token is gone, and a ping may be needed."""
        messages = self._of(subject)
        self._report_tokens(subject, messages)
        self._review_reminder(subject, self._policy(subject), messages, messages)

    async def _clicked(self, answer: Answer, subject: Subject) -> Subject:
        """Return the subject that owns the clicked message."""
        has_own = isinstance(subject, Table) and subject.has_public_message
        return (
            subject
            if has_own and not answer.clicked_privately
            else await self._uses.drawing.home(subject)
        )

    def is_private_click(self, answer: Answer, subject: Subject) -> bool:
        """Say whether a private message was clicked, and not a public one made ephemeral."""
        return answer.clicked_privately is not None and not self.is_public_click(answer, subject)

    def is_public_click(self, answer: Answer, subject: Subject) -> bool:
        """Say whether the click was on the subject's own public message, and not a reminder."""
        return answer.clicked_id == self._of(subject).public.message_id

    async def redraw(
        self, answer: Answer, subject: Subject, override: Override | None = None
    ) -> None:
        """Answer by redrawing the message that was clicked. `override` is for a private one."""
        await self._redraw(answer, await self._clicked(answer, subject), override, may_move=True)

    async def _redraw(
        self, answer: Answer, subject: Subject, override: Override | None, *, may_move: bool
    ) -> None:
        messages, clicked = self._of(subject), answer.clicked_privately
        try:
            if clicked and clicked.message_id != messages.public.message_id:
                await self._private(messages, subject, answer).redraw(answer, clicked, override)
            elif answer.clicked_id and self._policy(subject).has_public:
                await messages.public.redraw(answer, answer.clicked_id, may_move=may_move)
        except Undelivered as failure:
            # The click has counted, and shows on the message that takes the lost one's place.
            if failure.fault is not Fault.MESSAGE_LOST:
                raise
        self._report_tokens(subject, messages)
        if subject.reach is Reach.TOKENS:
            policy = self._policy(subject)
            if policy.ping and policy.ping.is_the_post:  # it may have been waiting for a token
                self._review_reminder(subject, policy, messages, messages)

    async def renew(self, answer: Answer, subject: Subject) -> None:
        """Where only tokens reach, let a click on the public message bring it up to date."""
        subject = await self._clicked(answer, subject)
        public = self._of(subject).public
        if subject.reach is not Reach.TOKENS:
            return
        is_unrecorded = not (public.message_id or answer.clicked_privately)  # as after a crash
        is_fresh = public.handle and public.handle.token.age < RENEW_AFTER
        if (is_unrecorded or self.is_public_click(answer, subject)) and not is_fresh:
            await self._redraw(answer, subject, None, may_move=False)

    async def present(
        self, answer: Answer, subject: Subject, *, ping: Pinged = False
    ) -> PublicHandle:
        """Answer with a new public message."""
        has_others = not isinstance(subject, Table) or subject.has_others(answer.person.id)
        return await self._of(subject).public.present(answer, ping=ping, has_others=has_others)

    async def posted(self, subject: Subject) -> None:
        """Wait until the bot has posted a new subject's public message, or has found it cannot."""
        if self._awaits_post(subject):
            await self._awaited.setdefault(subject.id, asyncio.Event()).wait()

    def _awaits_post(self, subject: Subject) -> bool:
        is_unposted = subject.message_id is None and not subject.reposts
        return is_unposted and subject.reach is Reach.BOT and not self._policy(subject).is_over

    async def open_private(
        self, answer: Answer, subject: Subject, override: Override | None = None
    ) -> None:
        """Answer with a new private message, which then keeps itself fresh."""
        messages = self._of(home := await self._uses.drawing.home(subject))
        await self._private(messages, home, answer).open(answer, override)
        self._report_tokens(home, messages)

    async def watch(self, answer: Answer, subject: Subject, watched: object) -> None:
        """Answer with the person's private message, showing that table until their next click."""
        messages = self._of(subject)
        private = self._private(messages, subject, answer)
        if clicked := answer.clicked_privately:
            await private.redraw(answer, clicked, None, watched)
        else:
            await private.open(answer, None, watched)
        self._report_tokens(subject, messages)

    async def reuse_private(self, answer: Answer, subject: Subject, override: Override) -> None:
        """Write in the person's private message while it is in sight; otherwise send a new one."""
        private = self._in_sight(answer, subject)
        if not (private and await private.reuse(answer, override)):
            await self.open_private(answer, subject, override)

    def has_private(self, answer: Answer, subject: Subject) -> bool:
        """Say whether the person has a live private message near the foot of the channel."""
        return self._in_sight(answer, subject) is not None

    def _in_sight(self, answer: Answer, subject: Subject) -> PrivateMessage | None:
        messages = self._subjects.get(subject.home_id)
        private = messages.private.get(answer.person.id) if messages else None
        return private if private and private.is_within_reach and private.is_in_view else None

    def _private(self, messages: _Messages, subject: Subject, answer: Answer) -> PrivateMessage:
        if (private := messages.private.get(answer.person.id)) is None:
            private = PrivateMessage(self._uses, subject, answer, messages.public, self._hear_loss)
            messages.private[answer.person.id] = private
        return private

    def reusable_id(self, answer: Answer, table: Table) -> int | None:
        """Return the public message's id, if it is writable and near the foot of the channel."""
        messages = self._of(table)
        public, message_id = messages.public, messages.public.message_id
        is_writable = table.reach is Reach.BOT or public.handle or answer.clicked_id == message_id
        if message_id is None or not is_writable or not self._policy(table).has_public:
            return None
        # Hands lie under their table by design, so only what is public counts against it.
        readers = () if table.game.has_hands else (answer.person.id,)
        hidden = self._uses.foot.hidden(table.channel_id, message_id, readers)
        return message_id if hidden is Hidden.NOT else None

    def hand_over(self, old: Table, new: Table) -> None:
        """Give a finished table's messages to one that has just been added."""
        if (messages := self._subjects.pop(old.id, None)) is None:
            return
        fresh = self._of(new)
        for unused in filter(None, (fresh.reminder, fresh.public)):
            unused.abandon()
        fresh.public, fresh.private, fresh.reminder = messages.public, messages.private, None
        for message in (fresh.public, *fresh.private.values()):
            message.pass_to(new)
        self.refresh(new)

    def move_down(self, subject: Subject) -> None:
        """Have the bot post the public message again, even after many deletions."""
        self._of(subject).public.move_down()

    def played(self, subject: Subject) -> None:
        """Bring the public message down to someone who has played on it, if it is out of view."""
        self._of(subject).public.played()

    async def landed(self, subject: Subject) -> None:
        """Wait briefly for the public message to finish a move, so as to answer beneath it."""
        await self._of(subject).public.landed()

    def deleted(self, subject: Subject, message_ids: set[int]) -> None:
        if (public := self._of(subject).public).message_id in message_ids:
            public.lose(subject)


def _whereabouts(subject: Subject) -> object:
    """Return the fields whose commits only record a message's report, and so need no redraw."""
    return subject.message_id, subject.reposts, subject.reminder


def _is_only_a_report(before: Subject, after: Subject) -> bool:
    """Say whether a commit has nothing to show. A ping that starts a clock has its deadline."""
    if _whereabouts(before) == _whereabouts(after):
        return False
    if isinstance(before, Table) and isinstance(after, Table):
        return before.is_timed or not after.is_timed
    return True
