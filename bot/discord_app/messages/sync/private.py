"""One person's private message about a subject: a hand, a sheet of words, a seat in a night."""

from collections.abc import Callable
from functools import partial

from bot.discord_app.messages import tokens
from bot.discord_app.messages.answer import Answer
from bot.discord_app.messages.requests import Undelivered, tidied
from bot.discord_app.messages.sync.display import Reader, S
from bot.discord_app.messages.sync.live import LiveMessage, Means
from bot.discord_app.messages.tokens import PrivateHandle
from bot.screens.screen import Screen

NEEDED_WITHIN = 120.0

Instead = Callable[[S, Screen], Screen]
"""Turns the usual screen into another, such as a hint, which stays until the usual one changes."""


class PrivateMessage(LiveMessage[S]):
    """Only a token can change it, so its reader's language need last no longer than that."""

    __slots__ = ("_handle", "_is_buried", "_on_lost", "_reader")

    def __init__(
        self, means: Means[S], subject_id: int, answer: Answer, on_lost: Callable[[int], None]
    ) -> None:
        super().__init__(means, subject_id)
        self._reader = _reader(answer)
        self._handle: PrivateHandle | None = None
        self._on_lost = on_lost
        self._is_buried = False

    @property
    def handle(self) -> PrivateHandle | None:
        return self._handle if self._handle and self._handle.is_live else None

    @property
    def is_within_reach(self) -> bool:
        """Whether it can still be redrawn when its reader is next needed."""
        if (handle := self.handle) is None:
            return self._lock.locked()  # it is being opened
        return handle.token.age < tokens.LIFE - NEEDED_WITHIN

    async def open(self, answer: Answer, instead: Instead[S] | None = None) -> None:
        """Answer with a new message, in place of any earlier one."""
        try:
            async with self._answering(answer):
                usual, shown = await self._screens(answer, instead)
                self._adopt(await answer.private(shown), usual)
        except Undelivered:
            self._on_lost(self.subject_id)
            raise

    async def redraw(
        self, answer: Answer, clicked: PrivateHandle, instead: Instead[S] | None
    ) -> None:
        """Answer by redrawing the message that was clicked."""
        async with self._answering(answer):
            usual, shown = await self._screens(answer, instead)
            await answer.update(shown)
            self._adopt(clicked, usual)

    async def reuse(self, answer: Answer, instead: Instead[S]) -> bool:
        """Redraw the message for an interaction that came from another. False if it is gone."""
        async with self._answering(answer):
            usual, shown = await self._screens(answer, instead)
            return await self._edit(usual, shown)

    def move_down(self) -> None:
        """Send it again at the foot of the channel, if its token allows."""
        self._is_buried = True
        self.fall_behind()

    async def _screens(self, answer: Answer, instead: Instead[S] | None) -> tuple[Screen, Screen]:
        self._reader = _reader(answer)
        subject = await self._subject()
        usual = await self._means.display.private(subject, self._reader)
        return usual, instead(subject, usual) if instead else usual

    def _adopt(self, handle: PrivateHandle, screen: Screen) -> None:
        if (old := self.handle) and old.message_id != handle.message_id:
            self._means.chores.start(old, partial(tidied, old.delete))
        self._handle, self._is_buried = handle, False
        self._note_drawn(screen)

    async def _catch_up(self) -> None:
        async with self._writing():
            if handle := self.handle:
                subject = await self._subject()
                screen = await self._means.display.private(subject, self._reader)
                is_buried, self._is_buried = self._is_buried, False
                if is_buried and handle.token.can_follow_up(subject.reach):
                    moved = await handle.token.send_private(screen, self._reader.language)
                    self._adopt(moved, screen)
                elif hash(screen) != self._shown:
                    await self._edit(screen, screen)

    async def _edit(self, usual: Screen, shown: Screen) -> bool:
        if (handle := self.handle) is None:
            return False
        try:
            await handle.edit(shown, self._reader.language)
        except Undelivered as failure:
            if failure.may_pass:
                raise
            self._handle = None
            self._on_lost(self.subject_id)
            return False
        self._note_drawn(usual)
        return True


def _reader(answer: Answer) -> Reader:
    return Reader(answer.person.id, answer.language, answer.records_id)
