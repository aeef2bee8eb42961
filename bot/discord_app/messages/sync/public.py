"""A subject's one public message: edited by token while one lives, and posted again if lost."""

from functools import partial

import discord

from bot.discord_app.messages.answer import Answer
from bot.discord_app.messages.budget import Priority
from bot.discord_app.messages.channels import BotRequest, Posted
from bot.discord_app.messages.requests import (
    Fault,
    Undelivered,
    may_be_refused_upload,
    or_without_picture,
    tidied,
)
from bot.discord_app.messages.sync.live import Dependencies, LiveMessage
from bot.discord_app.messages.sync.policies import FirstCall
from bot.discord_app.messages.sync.reports import CutOff, Moved
from bot.discord_app.messages.sync.subjects import Subject
from bot.discord_app.messages.tokens import PublicHandle
from bot.screens.screen import PublicScreen
from bot.tables.table import Reach

MOST_REPOSTS = 3
"""After this many losses, something is deleting the posts on purpose, so more would be noise."""
BETWEEN_MOVES = 30.0
NONCE_LASTS = 120.0
"""Seconds for which Discord is trusted to remember a nonce. It says "a few minutes"."""


class PublicMessage(LiveMessage):
    __slots__ = (
        "_handle",
        "_has_looked",
        "_is_buried",
        "_nonce",
        "_reposts",
        "_takes_pictures",
        "message_id",
    )

    def __init__(self, uses: Dependencies, subject: Subject) -> None:
        super().__init__(uses, subject)
        self.message_id = subject.message_id
        self._nonce = subject.message_id or subject.id
        self._reposts = subject.reposts
        self._handle: PublicHandle | None = None
        self._is_buried = False
        self._takes_pictures = True
        self._has_looked = False

    @property
    def handle(self) -> PublicHandle | None:
        return self._handle if self._handle and self._handle.is_live else None

    async def present(self, answer: Answer, *, ping: bool, has_others: bool) -> PublicHandle:
        """Answer with a new message, in place of any earlier one."""
        async with self._answering(answer) as subject:
            screen = await self._screen(subject)
            post = partial(answer.public, language=subject.language, ping=ping)
            handle = await or_without_picture(post, screen)
            # If the others could not see this one, theirs stays.
            if not (handle.is_hidden and self.message_id and has_others):
                self._reposts = 0
                self._adopt(subject, handle.message_id, handle, screen)
            return handle

    async def redraw(self, answer: Answer, clicked_id: int) -> None:
        """Answer by redrawing the message that was clicked."""
        async with self._answering(answer) as subject:
            # A newer copy is one whose posting a crash or a lost receipt hid from us.
            if clicked_id >= (self.message_id or 0):
                screen = await self._screen(subject)
                update = partial(answer.update_public, language=subject.language)
                self._adopt(subject, clicked_id, await or_without_picture(update, screen), screen)
                return
            self.changed(self._pace)
            if marker := self._presenter.left_behind(subject):
                await answer.update_public(marker, subject.language)

    def move_down(self, *, asked: bool) -> None:
        """Post it again at the foot of its channel, unless it is still new."""
        if self.message_id is None:
            self._reposts = 0 if asked else self._reposts
        else:
            posted_at = discord.utils.snowflake_time(self.message_id).timestamp()
            if self._uses.now() - posted_at < BETWEEN_MOVES:
                return
            self._is_buried = True
        self.changed(self._pace)

    def lose(self, subject: Subject) -> None:
        """Note that the message is gone. It counts once, if an event and a request both say so."""
        if self.message_id is not None:
            self.message_id = self._handle = self._shown = None
            self._reposts += 1
            self._uses.report(subject, Moved(None, self._reposts))
            self.changed()

    async def _screen(self, subject: Subject) -> PublicScreen:
        screen = await self._presenter.public(subject)
        return screen if self._takes_pictures else screen._replace(picture=None)

    async def _catch_up(self) -> None:
        subject = await self._subject()
        policy = self._uses.drawing.policy(subject)
        if policy.has_public and self.handle and not self._is_buried:
            async with self._writing() as subject:
                await self._edit_by_token(subject)
        elif policy.has_public and subject.reach is Reach.BOT:
            priority = policy.priority if self.message_id else policy.post_priority
            allowed = self._uses.channels.request(subject.channel_id, priority, key=self)
            async with allowed as request, self._writing() as subject:
                await self._write_as_bot(request, subject)
        else:  # it waits for the next click
            self._is_buried = False
            self.abandon()

    async def _edit_by_token(self, subject: Subject) -> None:
        screen = await self._screen(subject)
        try:
            if hash(screen) == self._shown:
                self._done()
            elif handle := self.handle:
                await handle.edit(screen, subject.language)
                self._done(screen)
        except Undelivered as failure:
            if failure.may_pass:
                raise
            if may_be_refused_upload(failure, screen):
                self._takes_pictures = False
            else:
                self._handle = None

    async def _write_as_bot(self, request: BotRequest, subject: Subject) -> None:
        if not (policy := self._uses.drawing.policy(subject)).has_public:
            return
        screen, message_id = await self._screen(subject), self.message_id
        try:
            if message_id and not self._is_buried:
                if is_new := hash(screen) != self._shown:
                    await request.edit(message_id, screen, subject.language)
                self._done(is_new and screen)
            elif self._reposts <= MOST_REPOSTS and policy.is_worth_posting:
                await self._post(request, subject, screen, policy.first_call)
            else:
                self._is_buried = False
                self._done()
        except Undelivered as failure:
            if failure.may_pass or not self._get_round(failure, subject, screen, message_id):
                raise

    async def _post(
        self,
        request: BotRequest,
        subject: Subject,
        screen: PublicScreen,
        first_call: FirstCall | None,
    ) -> None:
        """Post the message. Once a first call's nonce may have expired, look for it first."""
        call = first_call if self._nonce == subject.id else None
        if call and self._uses.now() > call.since + NONCE_LASTS and not self._has_looked:
            found = await request.own_post(call.action, call.since)
            self._has_looked = found is None
            posted = Posted(found, is_as_sent=False) if found else None
        else:
            self._has_looked = False
            posted = await request.post(screen, subject.language, str(self._nonce), ping=bool(call))
        if posted:
            self._adopt(subject, posted.message_id, None, screen)
            if not posted.is_as_sent:
                self._rewrite()

    def _get_round(
        self, failure: Undelivered, subject: Subject, screen: PublicScreen, message_id: int | None
    ) -> bool:
        """Find another way after a refusal. `message_id` is as it was before the request."""
        if may_be_refused_upload(failure, screen):
            self._takes_pictures = False
        elif failure.fault is Fault.MESSAGE_LOST and message_id:
            self.lose(subject)
        elif self._is_buried and message_id:  # it may still be edited where it is
            self._is_buried = False
        elif failure.fault is Fault.CHANNEL_LOST or not message_id:
            self._uses.report(subject, CutOff())
            self._done()
        else:
            return False
        return True

    def _adopt(
        self, subject: Subject, message_id: int, handle: PublicHandle | None, screen: PublicScreen
    ) -> None:
        old_id, old_handle = self.message_id, self.handle
        if old_id is None and message_id == self._nonce:  # it was lost during the request
            return
        self._handle = handle
        self._done(screen)
        if message_id == old_id:
            return
        self.message_id = self._nonce = message_id
        self._is_buried = False
        self._uses.report(subject, Moved(message_id, self._reposts))
        if old_id:
            self._uses.background.start(old_id, partial(self._retire, subject, old_id, old_handle))
        if self._uses.activity.was_deleted(message_id):  # before we even heard that it was posted
            self.lose(subject)

    async def _retire(self, subject: Subject, message_id: int, handle: PublicHandle | None) -> None:
        screen = self._presenter.left_behind(subject)

        async def as_bot() -> None:
            async with self._uses.channels.request(subject.channel_id, Priority.SCORE) as request:
                if screen:
                    await request.edit(message_id, screen, subject.language)
                else:
                    await request.delete(message_id)

        is_done = handle is not None and await tidied(
            partial(handle.edit, screen, subject.language) if screen else handle.delete
        )
        if not is_done and subject.reach is Reach.BOT:
            await tidied(as_bot)
