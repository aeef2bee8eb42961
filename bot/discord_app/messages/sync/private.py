"""One person's private message about a subject: a hand, or a sheet of words."""

from collections.abc import Callable
from functools import partial
from math import inf

from bot.discord_app.messages import heights, tokens
from bot.discord_app.messages.answer import Answer
from bot.discord_app.messages.foot import Hidden
from bot.discord_app.messages.requests import Undelivered, tidied
from bot.discord_app.messages.sync.live import Dependencies, LiveMessage
from bot.discord_app.messages.sync.placing import Cue, Follows, Placing
from bot.discord_app.messages.sync.public import PublicMessage
from bot.discord_app.messages.sync.subjects import Private, Subject, reader_of
from bot.discord_app.messages.tokens import PrivateHandle
from bot.screens.screen import Screen
from bot.tables.table import Table

NEEDED_WITHIN = 120.0

Override = Callable[[Screen, Table | None], Screen]
"""An override turns the usual screen, and the table in it, into another, such as a hint.

The other screen stays until the usual one changes.
"""


class PrivateMessage(LiveMessage):
    """A message that only a token can change, so its reader's language is kept only in memory."""

    __slots__ = (
        "_handle",
        "_left_over",
        "_on_lost",
        "_placing",
        "_public",
        "_reader",
        "_removed_id",
        "watched_id",
    )

    def __init__(
        self,
        uses: Dependencies,
        subject: Subject,
        answer: Answer,
        public: PublicMessage,
        on_lost: Callable[[Subject], None],
    ) -> None:
        super().__init__(uses, subject)
        self._reader = reader_of(answer)
        self._public = public
        self._handle: PrivateHandle | None = None
        self._left_over: PrivateHandle | None = None
        """This is a copy that stays above, as its reader may have scrolled up to tap it."""
        self._on_lost = on_lost
        self._placing = Placing(Cue())
        self._removed_id: int | None = None
        self.watched_id: int | None = None
        """This is the id of the table that its reader is watching, if any."""

    @property
    def handle(self) -> PrivateHandle | None:
        return self._handle if self._handle and self._handle.is_live else None

    @property
    def is_within_reach(self) -> bool:
        """Say whether it can still be redrawn when its reader is next needed."""
        return self._handle is not None and self._handle.token.age < tokens.LIFE - NEEDED_WITHIN

    @property
    def is_in_view(self) -> bool:
        return self._handle is not None and self._hidden(self._handle) is Hidden.NOT

    def is_in(self, channel_id: int) -> bool:
        """Say whether it is in this channel. Its reader may have opened it in any."""
        return self._channel_id == channel_id

    async def open(
        self, answer: Answer, override: Override | None, watching: object = None
    ) -> None:
        """Answer with a new message, in place of any earlier one."""
        async with self._answering(answer) as subject:
            usual, shown = await self._screens(subject, answer, override, watching)
            try:
                self._adopt(await answer.private(shown), usual)
            except Undelivered:
                self._on_lost(subject)
                raise

    async def redraw(
        self,
        answer: Answer,
        clicked: PrivateHandle,
        override: Override | None,
        watching: object = None,
    ) -> None:
        """Answer by redrawing the message that was clicked, at the foot if it is not there."""
        async with self._answering(answer) as subject:
            usual, shown = await self._screens(subject, answer, override, watching)
            if clicked.message_id == self._removed_id and self.handle:  # it moved under the tap
                await answer.acknowledge()
                return await self._edit(subject, usual, shown)
            is_hidden = self._placing.should_move(self._hidden(clicked), is_tapped=True)
            if not is_hidden or self._public.is_moving:
                await answer.update(shown)
                return self._adopt(clicked, usual)
            if not (self.handle and self.handle.message_id == clicked.message_id):
                await answer.acknowledge()  # only then may this token delete the clicked message
                self._take(clicked)
            return self._adopt(await answer.private(shown), usual)

    async def reuse(self, answer: Answer, override: Override) -> bool:
        """Redraw it for an interaction that came from elsewhere. Return False if it is gone."""
        async with self._answering(answer) as subject:
            await self._edit(subject, *await self._screens(subject, answer, override))
            return self.handle is not None

    def pushed(self, author_id: int) -> None:
        if self._placing.cue.follows is Follows.NEVER or (handle := self.handle) is None:
            return
        is_first_word = author_id == self._reader.user_id and not self._reader.has_chatted
        if is_first_word:
            self._reader = self._reader._replace(has_chatted=True)
        if is_first_word or self._placing.should_move(self._hidden(handle)):
            self.changed()

    def _hidden(self, handle: PrivateHandle) -> Hidden:
        return self._uses.foot.hidden(self._channel_id, handle.message_id, (self._reader.user_id,))

    async def _screens(
        self,
        subject: Subject,
        answer: Answer,
        override: Override | None,
        watching: object = None,
    ) -> tuple[Screen, Screen]:
        self._reader, self._channel_id = reader_of(answer, watching), answer.channel_id
        drawn = await self._uses.drawing.private(subject, self._reader)
        self._note(drawn)
        return drawn.screen, override(drawn.screen, drawn.table) if override else drawn.screen

    def _note(self, drawn: Private) -> None:
        self._placing.cue, self.watched_id = drawn.cue, drawn.watched_id
        if drawn.cue.follows is not Follows.NEVER:
            self._uses.foot.follow(self._channel_id, self)

    def _adopt(self, handle: PrivateHandle, screen: Screen) -> None:
        self._take(handle)
        self._done(screen)
        if self._public.is_moving:  # it will land on top of this, so the news is not yet in view
            self.changed()
        else:
            self._placing.told()

    def _take(self, handle: PrivateHandle) -> None:
        """Make this the one copy of the message."""
        for old in (self._left_over, self.handle):
            if old and old.is_live and old.message_id != handle.message_id:
                self._removed_id = old.message_id
                self._uses.foot.deleted({old.message_id})
                self._clear_away(old.message_id, partial(tidied, old.delete))
        self._handle, self._left_over = handle, None

    async def _catch_up(self) -> None:
        if self.handle is None:
            return self.abandon()
        await self._public.landed()
        async with self._writing() as subject:
            drawn = await self._uses.drawing.private(subject, self._reader)
            if drawn.is_passing:  # the commit that is on its way must not wait for the pace
                self._drawn_at = -inf
                return self._done()
            self._note(drawn)
            if not await self._move(subject, drawn.screen) and hash(drawn.screen) != self._shown:
                await self._edit(subject, drawn.screen, drawn.screen)
            self._placing.told()
            return self._done()

    async def _move(self, subject: Subject, screen: Screen) -> bool:
        """Send it again if its cue says so. Return False if it stays, or cannot be sent."""
        old, placing = self.handle, self._placing
        if not (old and placing.should_move(self._hidden(old))):
            return False
        if not old.token.can_follow_up(subject.reach):
            return False
        try:
            new = await old.token.send_private(screen, self._reader.language)
        except Undelivered:
            return False
        self._measure(new, screen)
        if placing.cue.follows is Follows.ONCE and not placing.has_news:
            placing.followed()
            self._handle, self._left_over = new, old
        else:
            self._take(new)
        self._done(screen)
        return True

    def _measure(self, handle: PrivateHandle, screen: Screen) -> None:
        height = heights.of_screen(screen, is_private=True)
        self._uses.foot.drawn(self._channel_id, handle.message_id, height, self._reader.user_id)

    async def _edit(self, subject: Subject, usual: Screen, shown: Screen) -> None:
        try:
            if handle := self.handle:
                await handle.edit(shown, self._reader.language)
                self._measure(handle, shown)
                self._done(usual)
        except Undelivered as failure:
            if failure.may_pass:
                raise
            self._handle = None
            self._on_lost(subject)
