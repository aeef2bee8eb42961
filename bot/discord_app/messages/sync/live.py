"""A message that keeps itself showing its subject's newest version, whatever Discord does."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from math import inf
from typing import Generic, NamedTuple

from bot.discord_app.messages.activity import Activity
from bot.discord_app.messages.answer import Answer
from bot.discord_app.messages.channels import Channels
from bot.discord_app.messages.requests import Fault, Undelivered
from bot.discord_app.messages.sync.display import Display, S
from bot.store.rows import StoreUnavailable
from bot.tables.refusals import Refused
from bot.tables.service import Service
from bot.tables.table import Moment
from bot.tasks import Chores

log = logging.getLogger(__name__)

RETRY_PAUSES = (0.5, 1, 2, 4, *[8] * 8, *[60] * 14)
"""A quarter of an hour in all."""
LOCK_WAIT = 0.5
"""Seconds that an answer waits for an edit of the same message before it is deferred."""
REWRITE_AFTER = 30.0
"""Seconds by which a request that was given up on has landed, if it ever will."""


class Means(NamedTuple, Generic[S]):
    """What all the messages of one kind of subject work with."""

    service: Service[S]
    display: Display[S]
    channels: Channels
    activity: Activity
    chores: Chores


class LiveMessage(ABC, Generic[S]):
    """It has one writer at a time, who draws the newest version and then looks for a newer."""

    __slots__ = (
        "_drawn_at",
        "_failures",
        "_lock",
        "_means",
        "_pace",
        "_retry_at",
        "_shown",
        "is_behind",
        "subject_id",
    )

    def __init__(self, means: Means[S], subject_id: int) -> None:
        self.subject_id = subject_id
        self.is_behind = False
        self._means = means
        self._lock = asyncio.Lock()
        self._shown: int | None = None
        """A hash of the screen, or None when that is in doubt."""
        self._pace = 0.0
        self._drawn_at = self._retry_at = -inf
        self._failures = 0

    def fall_behind(self, pace: float = 0.0) -> None:
        self.is_behind, self._pace = True, min(pace, self._pace) if self.is_behind else pace
        # Not at once: the handler that made the commit may answer with this very message.
        asyncio.get_running_loop().call_soon(self._schedule)

    def pass_to(self, subject_id: int) -> None:
        self.subject_id, self._drawn_at = subject_id, -inf

    @abstractmethod
    async def _catch_up(self) -> None:
        """Make one request towards the newest version, while `_writing`."""

    async def _subject(self) -> S:
        return await self._means.service.get(self.subject_id)

    def _note_drawn(self, screen: object) -> None:
        self._shown, self._drawn_at, self._failures = hash(screen), _uptime(), 0

    def _wait(self) -> float:
        return max(self._drawn_at + self._pace, self._retry_at) - _uptime()

    def _schedule(self) -> None:
        if not self.is_behind or self._lock.locked():
            return
        if (wait := self._wait()) > 0.001:
            self._means.chores.later(wait, self, self._schedule)
        else:
            self._means.chores.start(self, self._try_to_catch_up)

    async def _try_to_catch_up(self) -> None:
        try:
            if self.is_behind and self._wait() <= 0.001:
                await self._catch_up()
        except Refused:  # its subject is no more
            self.is_behind = False
        except (Undelivered, StoreUnavailable) as failure:
            self._note_failure(failure)
        except Exception:
            self.is_behind = False
            raise
        self._schedule()

    def _note_failure(self, failure: Undelivered | StoreUnavailable) -> None:
        self._doubt(failure)
        may_pass = not isinstance(failure, Undelivered) or failure.may_pass
        self.is_behind = may_pass and self._failures < len(RETRY_PAUSES)
        if self.is_behind:
            self._retry_at = _uptime() + RETRY_PAUSES[self._failures]
            self._failures += 1
        else:
            log.warning("Gave up on a message: %r", failure)

    def _doubt(self, failure: Exception) -> None:
        self._shown = None
        if isinstance(failure, Undelivered) and failure.fault is Fault.STALLED:
            self._means.chores.later(REWRITE_AFTER, (self, "rewrite"), self._rewrite)

    def _rewrite(self) -> None:
        self._shown = None
        self.fall_behind()

    @asynccontextmanager
    async def _writing(self) -> AsyncIterator[None]:
        async with self._lock:
            self.is_behind = False
            yield

    @asynccontextmanager
    async def _answering(self, answer: Answer) -> AsyncIterator[None]:
        """A stalled edit holds up the drawing, which must not overtake it, but not the answer."""
        if self._lock.locked():
            answer.defer_within(LOCK_WAIT)
        try:
            async with self._lock:
                self.is_behind = False
                yield
        except (Undelivered, StoreUnavailable) as failure:
            self._doubt(failure)
            self.is_behind, self._retry_at = True, _uptime() + RETRY_PAUSES[0]
            raise
        finally:
            self._schedule()

    def _record(self, step: Callable[[S, Moment], S]) -> None:
        """Save where the message is. Memory has the truth meanwhile, so nothing waits for this."""
        self._means.chores.start((self, "record"), partial(self._try_to_record, step))

    async def _try_to_record(self, step: Callable[[S, Moment], S]) -> None:
        try:
            await self._means.service.change(self.subject_id, step)
        except Refused:
            pass
        except StoreUnavailable:
            self._means.chores.later(1, (self, "record"), partial(self._record, step))


def _uptime() -> float:
    return asyncio.get_running_loop().time()
