"""The one ping of a turn. An edit notifies nobody, so it is a message, removed afterwards."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from bot.discord_app.messages.budget import Priority
from bot.discord_app.messages.requests import Undelivered, unless_refused
from bot.discord_app.messages.sync.live import Dependencies, LiveMessage
from bot.discord_app.messages.sync.policies import Ping
from bot.discord_app.messages.sync.private import PrivateMessage
from bot.discord_app.messages.sync.public import PublicMessage
from bot.discord_app.messages.sync.reports import Reminded
from bot.discord_app.messages.sync.subjects import Subject
from bot.discord_app.messages.tokens import PublicHandle
from bot.screens.screen import PublicScreen
from bot.store.ids import DIRECT_MESSAGES
from bot.tables.table import Reach, Reminder


def owed_to(ping: Ping | None, private: Mapping[int, PrivateMessage]) -> tuple[int, ...]:
    if ping is None:
        return ()
    return (
        ping.surely
        or ping.if_idle
        or tuple(
            user_id
            for user_id in ping.if_out_of_reach
            if user_id not in private or not private[user_id].is_within_reach
        )
    )


class _Sent(NamedTuple):
    message_id: int
    handle: PublicHandle | None
    screen: PublicScreen


class ReminderMessage(LiveMessage):
    def __init__(
        self,
        uses: Dependencies,
        subject: Subject,
        public: PublicMessage,
        private: Mapping[int, PrivateMessage],
    ) -> None:
        """`public` and `private` are the subject's other messages, whose tokens it borrows."""
        super().__init__(uses, subject)
        self._public, self._private = public, private
        self._sent = subject.reminder
        self._handle: PublicHandle | None = None
        self._refused_turn: int | None = None
        self._is_the_post = False
        self._outsiders: set[int] = set()
        """These people have left the private thread, and a ping would bring them back."""

    async def _catch_up(self) -> None:
        async with self._writing() as subject:
            ping = self._uses.drawing.policy(subject).ping
            self._is_the_post = ping is not None and ping.is_the_post
            if self._sent and self._sent.message_id and self._sent.turn != (ping and ping.turn):
                return await self._remove(subject, self._sent.message_id)
            if ping and ping.turn not in (self._sent and self._sent.turn, self._refused_turn):
                # Someone who has just pressed a button may be about to get their private message.
                if await self._uses.activity.answered(subject.channel_id, self._owed(subject)):
                    return None
                await self._find_outsiders(subject)
                if sent := await self._follow_up(subject, ping) or await self._post(subject, ping):
                    return await self._note(subject, ping, sent)
                self._wait_until_idle(subject, ping)
            if self._is_the_post:  # no new copy was sent, so the old one is edited
                self._public.changed()
            return self._done()

    def abandon(self) -> None:
        super().abandon()
        if self._is_the_post:
            self._public.changed()

    def _owed(self, subject: Subject) -> tuple[int, ...]:
        ping = self._uses.drawing.policy(subject).ping
        owed = (each for each in owed_to(ping, self._private) if each not in self._outsiders)
        if ping and ping.if_idle:
            idle_in = partial(self._uses.activity.idle_in, subject.channel_id)
            return tuple(each for each in owed if not idle_in(each))
        return tuple(owed)

    def _wait_until_idle(self, subject: Subject, ping: Ping) -> None:
        """Look again later, since whoever has just moved may then have put their phone away."""
        waits = [self._uses.activity.idle_in(subject.channel_id, each) for each in ping.if_idle]
        if any(waits) and not self._uses.drawing.policy(subject).is_over:
            self._uses.background.later(max(waits) + 0.01, (self, "idle"), self.changed)

    async def _note(self, subject: Subject, ping: Ping, sent: _Sent) -> None:
        if ping.is_the_post and not (sent.handle and sent.handle.is_hidden):
            await self._public.give_way_to(*sent)
            self._keep(subject, Reminder(ping.turn, None))
            self._done()
        else:
            self._handle = sent.handle
            self._keep(subject, Reminder(ping.turn, sent.message_id))

    async def _find_outsiders(self, subject: Subject) -> None:
        self._outsiders = set()
        is_in_server = subject.reach is Reach.BOT and subject.guild_id != DIRECT_MESSAGES
        if is_in_server and (owed := self._owed(subject)):
            may_mention = self._uses.channels.may_mention
            members = await may_mention(subject.channel_id, owed, Priority.REMINDER)
            self._outsiders = set(owed) - set(members)

    def _keep(self, subject: Subject, sent: Reminder | None) -> None:
        self._sent, self._failures = sent, 0
        self._uses.report(subject, Reminded(sent))

    async def _follow_up(self, subject: Subject, ping: Ping) -> _Sent | None:
        # A follow-up is shown as an answer to its message, which a new copy is about to delete.
        if ping.is_the_post and subject.reach is Reach.BOT:
            return None
        # A follow-up to a private message looks odd to others, so it is a last resort.
        private = self._private.values() if subject.reach is Reach.TOKENS else ()
        here = (each.handle for each in private if each.is_in(subject.channel_id))
        handles = filter(None, (self._public.handle, *here))
        lender = next((each for each in handles if each.token.can_follow_up(subject.reach)), None)
        if lender is None or not (owed := self._owed(subject)):
            return None
        try:
            screen = await self._screen(subject, ping, owed)
            handle = await lender.token.send_public(screen, subject.language, ping=owed)
        except Undelivered as failure:
            if failure.may_pass:
                raise
            return None
        return _Sent(handle.message_id, handle, screen)

    async def _post(self, subject: Subject, ping: Ping) -> _Sent | None:
        if subject.reach is not Reach.BOT or not self._owed(subject):
            return None
        priority = max(Priority.REMINDER, self._uses.drawing.policy(subject).post_priority)
        async with self._uses.channels.request(subject.channel_id, priority) as request:
            subject = await self._subject()  # the turn may have ended during the wait
            latest = self._uses.drawing.policy(subject).ping
            if not (latest and latest.turn == ping.turn and (owed := self._owed(subject))):
                return None
            screen, nonce = await self._screen(subject, ping, owed), f"{subject.id:x}-{ping.turn}"
            try:
                posted = await request.post(screen, subject.language, nonce, ping=owed)
            except Undelivered as failure:
                self._refused_turn = None if failure.may_pass else ping.turn
                raise
        return _Sent(posted.message_id, None, screen)

    async def _screen(self, subject: Subject, ping: Ping, owed: tuple[int, ...]) -> PublicScreen:
        if ping.is_the_post:
            return await self._presenter.public(subject)
        return self._presenter.reminder(subject, owed)

    async def _remove(self, subject: Subject, message_id: int) -> None:
        self._uses.foot.deleted({message_id})
        with unless_refused():
            if self._handle and self._handle.is_live:
                await self._handle.delete()
            elif subject.reach is Reach.BOT:
                allowed = self._uses.channels.request(subject.channel_id, Priority.SCORE)
                async with allowed as request:
                    await request.delete(message_id)
        self._handle = None
        self._keep(subject, None)
