"""A subject's one public message: edited by token while one lives, and posted again if lost."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

import discord

from bot.discord_app.messages import heights
from bot.discord_app.messages.answer import Answer
from bot.discord_app.messages.budget import Priority
from bot.discord_app.messages.channels import BotRequest, Posted
from bot.discord_app.messages.rendering import Pinged
from bot.discord_app.messages.requests import (
    Fault,
    Undelivered,
    may_be_refused_upload,
    or_without_picture,
    tidied,
)
from bot.discord_app.messages.sync.live import COPY_STAYS, Dependencies, LiveMessage
from bot.discord_app.messages.sync.placing import Cue, Follows, Placing
from bot.discord_app.messages.sync.policies import FirstCall
from bot.discord_app.messages.sync.reports import CutOff, Moved
from bot.discord_app.messages.sync.subjects import Subject
from bot.discord_app.messages.tokens import PublicHandle
from bot.screens.screen import PublicScreen
from bot.screens.shared.lobby import MOVED
from bot.tables.table import Reach

MOST_REPOSTS = 3
"""After this many losses, something is deleting the posts on purpose, so more would be noise."""
BETWEEN_MOVES = 6.0
"""Seconds that a message stays put before chat, or someone asking for it, can move it again."""
LANDS_WITHIN = 3.0
"""Seconds that private messages wait for a move, so that they can land beneath it."""
NONCE_LASTS = 120.0
"""Seconds for which Discord is trusted to remember a nonce. It says "a few minutes"."""


class PublicMessage(LiveMessage):
    __slots__ = (
        "_handle",
        "_has_looked",
        "_landing",
        "_nonce",
        "_placing",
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
        self._placing = Placing(uses.drawing.policy(subject).cue)
        self._landing: asyncio.Event | None = None
        """This exists from the decision to move until the message has moved, or cannot."""
        self._takes_pictures = True
        self._has_looked = False

    @property
    def handle(self) -> PublicHandle | None:
        return self._handle if self._handle and self._handle.is_live else None

    @property
    def is_moving(self) -> bool:
        return self._landing is not None

    async def landed(self) -> None:
        if landing := self._landing:
            with suppress(TimeoutError):
                await asyncio.wait_for(landing.wait(), LANDS_WITHIN)

    def hear(self, cue: Cue) -> None:
        """Take a new version's cue, and decide at once whether its news needs a move."""
        self._placing.cue = cue
        if cue.follows is not Follows.NEVER:
            self._uses.foot.follow(self._channel_id, self)
        if self._placing.has_news and self._should_move(cue.readers):
            self._take_off()
        self._placing.told()

    def pushed(self, author_id: int) -> None:
        """Follow chat down. Its author is the one who is sure to be looking at the foot."""
        if self._should_move((author_id,)):
            self._follow(partial(self.pushed, author_id))

    def played(self) -> None:
        if self._should_move((), is_tapped=True):
            self._follow(self.played)

    def _follow(self, ask_again: Callable[[], None]) -> None:
        if (wait := BETWEEN_MOVES - self._age()) > 0:
            self._uses.background.later(wait + 0.01, (self, "follow"), ask_again)
        else:
            self._take_off()

    def _should_move(self, readers: Sequence[int], *, is_tapped: bool = False) -> bool:
        if self.message_id is None:
            return False
        hidden = self._uses.foot.hidden(self._channel_id, self.message_id, readers)
        return self._placing.should_move(hidden, is_tapped=is_tapped)

    def _age(self) -> float:
        return self._uses.now() - discord.utils.snowflake_time(self.message_id or 0).timestamp()

    def _take_off(self) -> None:
        self._landing = self._landing or asyncio.Event()
        self.changed()

    def _land(self) -> None:
        if self._landing:
            self._landing.set()
        self._landing = None

    def abandon(self) -> None:
        super().abandon()
        self._land()

    async def present(self, answer: Answer, *, ping: Pinged, has_others: bool) -> PublicHandle:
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

    async def redraw(self, answer: Answer, clicked_id: int, *, may_move: bool = True) -> None:
        """Answer by redrawing the message that was clicked, at the foot if it is played on."""
        async with self._answering(answer) as subject:
            # A newer copy is one whose posting a crash or a lost receipt hid from us.
            if clicked_id < (self.message_id or 0):
                self.changed(self._pace)
                await answer.update_public(MOVED, subject.language)
                return
            screen = await self._screen(subject)
            if may_move and self._moves_for(answer):
                await self._answer_below(answer, subject, screen)
            else:
                update = partial(answer.update_public, language=subject.language)
                self._adopt(subject, clicked_id, await or_without_picture(update, screen), screen)

    def _moves_for(self, answer: Answer) -> bool:
        user_id = answer.person.id
        if user_id not in self._placing.cue.readers or answer.clicked_privately:
            return False
        return self.is_moving or self._should_move((user_id,), is_tapped=True)

    async def _answer_below(self, answer: Answer, subject: Subject, screen: PublicScreen) -> None:
        """Answer with a new copy. If Discord shows it to the tapper alone, the old one stays."""
        if self.handle is None and answer.clicked_id == self.message_id and self.message_id:
            await answer.acknowledge()  # only then may this token delete the clicked message
            self._handle = PublicHandle(self.message_id, answer.token)
        handle = await answer.public(screen, subject.language)
        if handle.is_hidden:
            self._uses.background.start(handle, partial(tidied, handle.delete))
            self._land()
            self.changed()
        else:
            self._adopt(subject, handle.message_id, handle, screen)

    async def give_way_to(
        self, message_id: int, handle: PublicHandle | None, screen: PublicScreen
    ) -> None:
        """Take a copy that was sent as a ping for this message, and remove the earlier one."""
        async with self._writing() as subject:
            self._reposts = 0
            self._adopt(subject, message_id, handle, screen)

    def move_down(self) -> None:
        """Post it again for someone who has asked, unless it is still new."""
        if self.message_id is None:
            self._reposts = 0
            self.changed()
        elif self._age() >= BETWEEN_MOVES:
            self._take_off()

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
        if policy.has_public and self.handle and not self._moves_as_bot(subject):
            async with self._writing() as subject:
                await (self._follow_up if self.is_moving else self._edit_by_token)(subject)
        elif policy.has_public and subject.reach is Reach.BOT:
            priority = policy.priority if self.message_id else policy.post_priority
            allowed = self._uses.channels.request(subject.channel_id, priority, key=self)
            async with allowed as request, self._writing() as subject:
                await self._write_as_bot(request, subject)
        else:  # it waits for the next click
            self.abandon()

    def _moves_as_bot(self, subject: Subject) -> bool:
        return self.is_moving and subject.reach is Reach.BOT

    async def _follow_up(self, subject: Subject) -> None:
        """Move by token, where the bot cannot post. Failing that, it is edited where it is."""
        old, screen = self.handle, await self._screen(subject)
        with suppress(Undelivered):
            if old and not old.is_hidden and old.token.can_follow_up(subject.reach):
                new = await old.token.send_public(screen, subject.language, ping=False)
                self._adopt(subject, new.message_id, new, screen)
        self._land()

    async def _edit_by_token(self, subject: Subject) -> None:
        screen = await self._screen(subject)
        try:
            if hash(screen) == self._shown:
                self._done()
            elif handle := self.handle:
                await handle.edit(screen, subject.language)
                self._measure(handle.message_id, screen)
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
            if message_id and not self.is_moving:
                if is_new := hash(screen) != self._shown:
                    await request.edit(message_id, screen, subject.language)
                    self._measure(message_id, screen)
                self._done(is_new and screen)
            elif self._reposts <= MOST_REPOSTS and policy.is_worth_posting:
                await self._post(request, subject, screen, policy.first_call)
            else:
                self._land()
                if not message_id:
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
        elif self.is_moving and message_id:  # it may still be edited where it is
            self._land()
        elif failure.fault is Fault.CHANNEL_LOST or not message_id:
            self._uses.report(subject, CutOff())
            self._land()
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
        self._measure(message_id, screen)
        self._done(screen)
        if message_id == old_id:
            return
        self.message_id = self._nonce = message_id
        self._land()
        self._uses.report(subject, Moved(message_id, self._reposts))
        if old_id:
            self._uses.foot.deleted({old_id})
            clear = partial(
                self._clear_away, old_id, partial(self._retire, subject, old_id, old_handle)
            )
            if self._placing.cue.follows is not Follows.NEVER:  # a reply to it may be half written
                self._uses.background.later(COPY_STAYS, old_id, clear)
            else:
                clear()
        if self._uses.foot.was_deleted(message_id):  # before we even heard that it was posted
            self.lose(subject)

    def _measure(self, message_id: int, screen: PublicScreen) -> None:
        height = heights.of_screen(screen, is_private=False)
        self._uses.foot.drawn(self._channel_id, message_id, height, reader=None)

    async def _retire(self, subject: Subject, message_id: int, handle: PublicHandle | None) -> None:
        async def as_bot() -> None:
            async with self._uses.channels.request(subject.channel_id, Priority.SCORE) as request:
                await request.delete(message_id)

        is_done = handle is not None and await tidied(handle.delete)
        if not is_done and subject.reach is Reach.BOT:
            await tidied(as_bot)
