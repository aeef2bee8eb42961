"""A subject's one public message: edited by token while one lives, and posted again if lost."""

from functools import partial

import discord

from bot.discord_app.messages.answer import Answer
from bot.discord_app.messages.budget import Priority
from bot.discord_app.messages.channels import Turn
from bot.discord_app.messages.requests import Fault, Undelivered, tidied
from bot.discord_app.messages.sync.display import S
from bot.discord_app.messages.sync.live import LiveMessage, Means
from bot.discord_app.messages.tokens import PublicHandle
from bot.discord_app.messages.uploads import may_be_refused_upload, or_without_picture
from bot.screens.screen import PublicScreen
from bot.tables.table import Moment, Reach

MOST_REPOSTS = 3
"""Something is deleting them on purpose, so more would only be noise."""
BETWEEN_MOVES = 30.0


class PublicMessage(LiveMessage[S]):
    __slots__ = ("_handle", "_is_buried", "_nonce", "_reposts", "_takes_pictures", "message_id")

    def __init__(self, means: Means[S], subject: S) -> None:
        super().__init__(means, subject.id)
        self.message_id = subject.message_id
        self._nonce = subject.message_id or subject.id
        self._reposts = subject.reposts
        self._handle: PublicHandle | None = None
        self._is_buried = False
        self._takes_pictures = True

    @property
    def handle(self) -> PublicHandle | None:
        return self._handle if self._handle and self._handle.is_live else None

    async def present(self, answer: Answer, *, ping: bool) -> PublicHandle:
        """Answer with a new message, in place of any earlier one."""
        async with self._answering(answer):
            subject = await self._subject()
            screen = await self._screen(subject)
            post = partial(answer.public, language=subject.language, ping=ping)
            handle = await or_without_picture(post, screen)
            has_others = self._means.display.has_others(subject, answer.person.id)
            if handle.is_hidden and self.message_id and has_others:
                self.is_behind = True  # the others could not see this one, so theirs stays
            else:
                self._reposts = 0
                self._adopt(subject, handle.message_id, handle, screen)
            return handle

    async def redraw(self, answer: Answer, clicked_id: int) -> None:
        """Answer by redrawing the message that was clicked."""
        async with self._answering(answer):
            subject, display = await self._subject(), self._means.display
            if clicked_id < (self.message_id or 0):
                self.is_behind = True
                if left_behind := display.left_behind(subject):
                    await answer.update_public(left_behind, subject.language)
            else:  # a newer copy is one whose posting a crash or a lost receipt hid from us
                screen = await self._screen(subject)
                update = partial(answer.update_public, language=subject.language)
                handle = await or_without_picture(update, screen)
                self._adopt(subject, clicked_id, handle, screen)

    def move_down(self, *, asked: bool) -> None:
        """Post it again at the foot of its channel, unless it is still new."""
        if self.message_id is None:
            self._reposts = 0 if asked else self._reposts
        else:
            posted_at = discord.utils.snowflake_time(self.message_id).timestamp()
            if self._means.service.now() - posted_at < BETWEEN_MOVES:
                return
            self._is_buried = True
        self.fall_behind(self._pace)

    def lose(self) -> None:
        """An event and a request may both tell of one loss, which counts once."""
        if self.message_id is None:
            return
        self.message_id = self._handle = self._shown = None
        self._reposts += 1
        self._record(self._at_message)
        self.fall_behind()

    async def _screen(self, subject: S) -> PublicScreen:
        screen = await self._means.display.public(subject)
        return screen if self._takes_pictures else screen._replace(picture=None)

    def _drop_pictures(self) -> None:
        self._takes_pictures, self.is_behind = False, True

    async def _catch_up(self) -> None:
        subject, means = await self._subject(), self._means
        if not means.display.has_public(subject):
            self.is_behind = False
        elif self.handle and not self._is_buried:
            async with self._writing():
                await self._edit_by_token()
        elif subject.reach is Reach.BOT:
            priority = means.display.priority(subject) if self.message_id else Priority.URGENT
            turn = means.channels.turn(subject.channel_id, priority, key=self)
            async with turn as request, self._writing():
                await self._write_as_bot(request)
        else:  # it waits for the next click
            self.is_behind = self._is_buried = False

    async def _edit_by_token(self) -> None:
        subject = await self._subject()
        screen, handle = await self._screen(subject), self.handle
        if hash(screen) == self._shown:
            return
        try:
            if handle:
                await handle.edit(screen, subject.language)
                self._note_drawn(screen)
                return
        except Undelivered as failure:
            if failure.may_pass:
                raise
            if may_be_refused_upload(failure, screen):
                self._drop_pictures()
                return
        self._handle, self.is_behind = None, True

    async def _write_as_bot(self, turn: Turn) -> None:
        subject, display = await self._subject(), self._means.display
        if not display.has_public(subject):
            return
        screen = await self._screen(subject)
        had_message = self.message_id is not None  # it may be deleted during the request
        try:
            if self.message_id is None or self._is_buried:
                await self._post(turn, subject, screen)
            elif hash(screen) != self._shown:
                await turn.edit(self.message_id, screen, subject.language)
                self._note_drawn(screen)
        except Undelivered as failure:
            if failure.may_pass:
                raise
            if may_be_refused_upload(failure, screen):
                self._drop_pictures()
            elif failure.fault is Fault.MESSAGE_LOST and had_message:
                self.lose()
            elif failure.fault is Fault.CHANNEL_LOST or not had_message:
                await self._means.service.change(subject.id, display.out_of_reach)
            elif self._is_buried:  # it can still be edited where it is
                self._is_buried, self.is_behind = False, True
            else:
                raise

    async def _post(self, turn: Turn, subject: S, screen: PublicScreen) -> None:
        if self._reposts > MOST_REPOSTS or not self._means.display.is_worth_posting(subject):
            self._is_buried = False
            return
        posted = await turn.post(screen, subject.language, str(self._nonce))
        self._adopt(subject, posted.message_id, None, screen)
        if not posted.is_as_sent:
            self._shown, self.is_behind = None, True

    def _adopt(
        self, subject: S, message_id: int, handle: PublicHandle | None, screen: PublicScreen
    ) -> None:
        old_id, old_handle = self.message_id, self.handle
        if old_id is None and message_id == self._nonce:  # it was lost during the request
            self.is_behind = True
            return
        self._handle = handle
        self._note_drawn(screen)
        if message_id == old_id:
            return
        self.message_id = self._nonce = message_id
        self._is_buried = False
        self._record(self._at_message)
        if old_id:
            self._means.chores.start(old_id, partial(self._retire, subject, old_id, old_handle))
        if self._means.activity.was_deleted(message_id):  # before we even heard that it was posted
            self.lose()

    def _at_message(self, subject: S, _: Moment) -> S:
        if (subject.message_id, subject.reposts) == (self.message_id, self._reposts):
            return subject
        return self._means.display.at_message(subject, self.message_id, self._reposts)

    async def _retire(self, subject: S, message_id: int, handle: PublicHandle | None) -> None:
        screen = self._means.display.left_behind(subject)

        async def as_bot() -> None:
            async with self._means.channels.turn(subject.channel_id, Priority.SCORE) as turn:
                if screen:
                    await turn.edit(message_id, screen, subject.language)
                else:
                    await turn.delete(message_id)

        is_done = handle is not None and await tidied(
            partial(handle.edit, screen, subject.language) if screen else handle.delete
        )
        if not is_done and subject.reach is Reach.BOT:
            await tidied(as_bot)
