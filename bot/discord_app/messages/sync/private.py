"""One person's private message about a subject: a hand, a sheet of words, a seat in a night."""

from collections.abc import Callable
from functools import partial
from math import inf

from bot.discord_app.messages import tokens
from bot.discord_app.messages.answer import Answer
from bot.discord_app.messages.requests import Undelivered, tidied
from bot.discord_app.messages.sync.drawing import reader_of
from bot.discord_app.messages.sync.live import Dependencies, LiveMessage
from bot.discord_app.messages.sync.looks import Subject
from bot.discord_app.messages.tokens import PrivateHandle
from bot.screens.screen import Screen
from bot.tables.table import Table

NEEDED_WITHIN = 120.0

Override = Callable[[Screen, Table | None], Screen]
"""Turns the usual screen, and the table in it, into another such as a hint.

That stays until the usual one changes.
"""


class PrivateMessage(LiveMessage):
    """Only a token can change it, so its reader's language need last no longer than that."""

    __slots__ = ("_handle", "_is_buried", "_on_lost", "_reader")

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
        self._is_buried = False

    @property
    def handle(self) -> PrivateHandle | None:
        return self._handle if self._handle and self._handle.is_live else None

    @property
    def is_within_reach(self) -> bool:
        """Whether it can still be redrawn when its reader is next needed."""
        return self._handle is not None and self._handle.token.age < tokens.LIFE - NEEDED_WITHIN

    async def open(self, answer: Answer, override: Override | None) -> None:
        """Answer with a new message, in place of any earlier one."""
        async with self._answering(answer) as subject:
            usual, shown = await self._screens(subject, answer, override)
            try:
                self._adopt(await answer.private(shown), usual)
            except Undelivered:
                self._on_lost(subject)
                raise

    async def redraw(
        self, answer: Answer, clicked: PrivateHandle, override: Override | None
    ) -> None:
        """Answer by redrawing the message that was clicked."""
        async with self._answering(answer) as subject:
            usual, shown = await self._screens(subject, answer, override)
            await answer.update(shown)
            self._adopt(clicked, usual)

    async def reuse(self, answer: Answer, override: Override) -> bool:
        """Redraw the message for an interaction that came from another. False if it is gone."""
        async with self._answering(answer) as subject:
            await self._edit(subject, *await self._screens(subject, answer, override))
            return self.handle is not None

    def move_down(self) -> None:
        """Send it again at the foot of the channel, if its token allows."""
        self._is_buried = True
        self.changed()

    async def _screens(
        self, subject: Subject, answer: Answer, override: Override | None
    ) -> tuple[Screen, Screen]:
        self._reader = reader_of(answer)
        usual, table, _ = await self._uses.drawing.private(subject, self._reader)
        return usual, override(usual, table) if override else usual

    def _adopt(self, handle: PrivateHandle, screen: Screen) -> None:
        if (old := self.handle) and old.message_id != handle.message_id:
            self._uses.chores.start(old, partial(tidied, old.delete))
        self._handle, self._is_buried = handle, False
        self._done(screen)

    async def _catch_up(self) -> None:
        if self.handle is None:
            return self.abandon()
        async with self._writing() as subject:
            screen, _, is_passing = await self._uses.drawing.private(subject, self._reader)
            if is_passing:  # the commit that is on its way must not wait for the pace
                self._drawn_at = -inf
                return self._done()
            handle, is_buried, self._is_buried = self.handle, self._is_buried, False
            if is_buried and handle and handle.token.can_follow_up(subject.reach):
                self._adopt(await handle.token.send_private(screen, self._reader.language), screen)
            elif hash(screen) != self._shown:
                await self._edit(subject, screen, screen)
            return self._done()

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
