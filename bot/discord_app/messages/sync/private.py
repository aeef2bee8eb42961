"""One person's private message about a subject: a hand, or a sheet of words."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from math import inf

from bot.discord_app.messages import tokens
from bot.discord_app.messages.answer import Answer
from bot.discord_app.messages.requests import Undelivered, tidied
from bot.discord_app.messages.sync.live import Dependencies, LiveMessage
from bot.discord_app.messages.sync.subjects import Cue, Private, Subject, reader_of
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

    __slots__ = ("_cue", "_handle", "_may_move", "_on_lost", "_reader", "_removed_id", "watched_id")

    def __init__(
        self,
        uses: Dependencies,
        subject: Subject,
        answer: Answer,
        on_lost: Callable[[Subject], None],
    ) -> None:
        super().__init__(uses, subject)
        self._reader = reader_of(answer)
        self._handle: PrivateHandle | None = None
        self._on_lost = on_lost
        self._cue = Cue()
        self._may_move = False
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
        """Answer by redrawing the message that was clicked."""
        async with self._answering(answer) as subject:
            usual, shown = await self._screens(subject, answer, override, watching)
            if clicked.message_id == self._removed_id and self.handle:  # it moved under the tap
                await answer.acknowledge()
                return await self._edit(subject, usual, shown)
            await answer.update(shown)
            return self._adopt(clicked, usual)

    async def reuse(self, answer: Answer, override: Override) -> bool:
        """Redraw it for an interaction that came from elsewhere. Return False if it is gone."""
        async with self._answering(answer) as subject:
            await self._edit(subject, *await self._screens(subject, answer, override))
            return self.handle is not None

    def move_down(self) -> None:
        """Send it again at the foot of the channel, if it is buried and no game is under way."""
        self._may_move = True
        self.changed()

    async def _screens(
        self,
        subject: Subject,
        answer: Answer,
        override: Override | None,
        watching: object = None,
    ) -> tuple[Screen, Screen]:
        self._reader = reader_of(answer, watching)
        drawn = await self._uses.drawing.private(subject, self._reader)
        self._note(drawn)
        return drawn.screen, override(drawn.screen, drawn.table) if override else drawn.screen

    def _note(self, drawn: Private) -> None:
        self._cue, self.watched_id, self._may_move = drawn.cue, drawn.watched_id, False

    def _adopt(self, handle: PrivateHandle, screen: Screen) -> None:
        if (old := self.handle) and old.message_id != handle.message_id:
            self._removed_id = old.message_id
            self._uses.background.start(old, partial(tidied, old.delete))
        self._handle = handle
        self._done(screen)

    async def _catch_up(self) -> None:
        if self.handle is None:
            return self.abandon()
        async with self._writing() as subject:
            drawn = await self._uses.drawing.private(subject, self._reader)
            if drawn.is_passing:  # the commit that is on its way must not wait for the pace
                self._drawn_at = -inf
                return self._done()
            should_move = self._begins(drawn.cue) or (self._may_move and drawn.cue.game is None)
            self._note(drawn)
            has_moved = should_move and await self._move(subject, drawn.screen)
            if not has_moved and hash(drawn.screen) != self._shown:
                await self._edit(subject, drawn.screen, drawn.screen)
            return self._done()

    def _begins(self, cue: Cue) -> bool:
        """Say whether a game or turn begins. Moving at other times could make a tap miss."""
        return cue.game not in (None, self._cue.game) or cue.turn not in (None, self._cue.turn)

    async def _move(self, subject: Subject, screen: Screen) -> bool:
        """Send it again if it is buried. Return False if it is in sight, or cannot be sent."""
        handle, is_buried = self.handle, self._uses.activity.is_buried
        if not (handle and is_buried(subject.channel_id, handle.message_id)):
            return False
        if handle.token.can_follow_up(subject.reach):
            with suppress(Undelivered):
                self._adopt(await handle.token.send_private(screen, self._reader.language), screen)
        return self._handle is not handle

    async def _edit(self, subject: Subject, usual: Screen, shown: Screen) -> None:
        try:
            if handle := self.handle:
                await handle.edit(shown, self._reader.language)
                self._done(usual)
        except Undelivered as failure:
            if failure.may_pass:
                raise
            self._handle = None
            self._on_lost(subject)
