"""A message that keeps itself showing its subject's newest version, whatever Discord does."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from functools import partial
from math import inf
from typing import Any, NamedTuple

from bot.discord_app.messages.activity import Activity
from bot.discord_app.messages.answer import Answer
from bot.discord_app.messages.channels import Channels
from bot.discord_app.messages.foot import Foot
from bot.discord_app.messages.requests import Fault, Undelivered
from bot.discord_app.messages.sync.drawing import Drawing
from bot.discord_app.messages.sync.reports import Report
from bot.discord_app.messages.sync.subjects import Subject
from bot.store.rows import StoreUnavailable
from bot.tables.refusals import Refused
from bot.tasks import BackgroundTasks

log = logging.getLogger(__name__)

RETRY_PAUSES = (0.5, 1, 2, 4, *[8] * 8, *[60] * 14)
"""These pauses add up to a quarter of an hour."""
LOCK_WAIT = 0.5
"""Seconds that an answer waits for an edit of the same message before it is deferred."""
COPY_STAYS = 30.0
"""Seconds for which an old copy is kept at a time, while someone may still be answering it."""
REWRITE_AFTER = 30.0
"""Seconds by which a request that was given up on has landed, if it ever will."""


class Dependencies(NamedTuple):
    """What every message works with. None of these commits anything."""

    drawing: Drawing
    channels: Channels
    activity: Activity
    foot: Foot
    background: BackgroundTasks
    now: Callable[[], float]
    report: Callable[[Subject, Report], None]


class LiveMessage(ABC):
    """A message with one writer at a time, which draws the newest version and looks for a newer."""

    __slots__ = (
        "__weakref__",
        "_channel_id",
        "_drawn",
        "_drawn_at",
        "_failures",
        "_in_hand",
        "_lock",
        "_newest",
        "_pace",
        "_presenter",
        "_retry_at",
        "_shown",
        "_subject_id",
        "_uses",
    )

    def __init__(self, uses: Dependencies, subject: Subject) -> None:
        self._uses = uses
        self._presenter, self._subject_id = uses.drawing.of(subject), subject.id
        self._channel_id = subject.channel_id
        self._lock = asyncio.Lock()
        self._newest = self._in_hand = self._drawn = 0
        """These number its versions: the newest, the one being written and the last one drawn."""
        self._shown: int | None = None
        """This is a hash of the screen that it shows, or None when that is in doubt."""
        self._pace = 0.0
        self._drawn_at = self._retry_at = -inf
        self._failures = 0

    @property
    def is_behind(self) -> bool:
        return self._drawn < self._newest

    def changed(self, pace: float = 0.0) -> None:
        """Note a new version, to be drawn no sooner than `pace` seconds after the last."""
        is_waiting = self._newest > (self._in_hand if self._lock.locked() else self._drawn)
        self._pace = min(pace, self._pace) if is_waiting else pace
        self._newest += 1
        # Do not draw at once: the handler that made the commit may answer with this very message.
        asyncio.get_running_loop().call_soon(self._schedule)

    def pass_to(self, subject: Subject) -> None:
        self._subject_id, self._drawn_at = subject.id, -inf

    def _clear_away(
        self, message_id: int, delete: Callable[[], Coroutine[Any, Any, object]]
    ) -> None:
        """Delete an old copy, once no form is open that could not be sent without it."""
        background = self._uses.background
        if self._uses.foot.has_open_form(message_id):
            background.later(COPY_STAYS, message_id, partial(self._clear_away, message_id, delete))
        else:
            background.start(message_id, delete)

    def abandon(self) -> None:
        self._drawn = self._newest

    @abstractmethod
    async def _catch_up(self) -> None:
        """Make one request towards the newest version. It is called again until `_done`."""

    async def _subject(self) -> Subject:
        return await self._presenter.get(self._subject_id)

    def _done(self, screen: object = None) -> None:
        """Mark the version being written as drawn. `screen` is what was written, if anything."""
        self._drawn = self._in_hand
        if screen:
            self._shown, self._drawn_at, self._failures = hash(screen), _uptime(), 0

    def _wait(self) -> float:
        return max(self._drawn_at + self._pace, self._retry_at) - _uptime()

    def _schedule(self) -> None:
        if not self.is_behind or self._lock.locked():
            return
        if (wait := self._wait()) > 0.001:
            self._uses.background.later(wait, self, self._schedule)
        else:
            self._uses.background.start(self, self._try_to_catch_up)

    async def _try_to_catch_up(self) -> None:
        try:
            if self.is_behind and self._wait() <= 0.001:
                await self._catch_up()
        except (Undelivered, StoreUnavailable) as failure:
            self._doubt(failure)
            may_pass = not isinstance(failure, Undelivered) or failure.may_pass
            if may_pass and self._failures < len(RETRY_PAUSES):
                self._retry_at = _uptime() + RETRY_PAUSES[self._failures]
                self._failures += 1
            else:
                log.warning("Gave up on a message: %r", failure)
                self.abandon()
        except Exception as error:
            self.abandon()
            if not isinstance(error, Refused):  # Refused means that its subject is gone
                raise
        self._schedule()

    def _doubt(self, failure: Exception) -> None:
        self._shown = None
        if isinstance(failure, Undelivered) and failure.fault is Fault.STALLED:
            self._uses.background.later(REWRITE_AFTER, (self, "rewrite"), self._rewrite)

    def _rewrite(self) -> None:
        self._shown = None
        self.changed()

    @asynccontextmanager
    async def _writing(self) -> AsyncIterator[Subject]:
        async with self._lock:
            self._in_hand = self._newest
            yield await self._subject()

    @asynccontextmanager
    async def _answering(self, answer: Answer) -> AsyncIterator[Subject]:
        """Hold the lock for an answer. Behind a stalled edit, defer rather than overtake it."""
        if self._lock.locked():
            answer.defer_within(LOCK_WAIT)
        try:
            async with self._lock:
                self._in_hand = self._newest
                yield await self._subject()
        except (Undelivered, StoreUnavailable) as failure:
            self._doubt(failure)
            self._retry_at = _uptime() + RETRY_PAUSES[0]
            self.changed(self._pace)
            raise
        finally:
            self._schedule()


def _uptime() -> float:
    return asyncio.get_running_loop().time()
