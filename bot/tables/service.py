"""The one way to change something stored, such as a table: load, step, commit, publish."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import suppress
from math import inf
from random import Random, getrandbits
from typing import Generic, NamedTuple, Protocol, TypeVar

import msgspec
from cachetools import TTLCache
from msgspec.structs import replace
from sqlalchemy import Connection

from bot.store.documents import Document
from bot.store.rows import Conflict, StoreUnavailable
from bot.store.store import RETRY_AFTER_OUTAGE, Store
from bot.tables.refusals import BUSY_HERE, TOO_OLD, Damaged, NotStored, Refused
from bot.tables.table import Moment
from bot.tasks import BackgroundTasks, Locks
from games.wording import _

log = logging.getLogger(__name__)

CACHED = 1000
"""This is enough for every table in use at the highest load that one process can serve."""
CACHED_SECONDS = 15 * 60
"""Seconds that an unchanged value stays cached, so that finished games do not fill the cache."""
LONGEST_OUTAGE = 60


class Versioned(Protocol):
    """A frozen msgspec Struct."""

    @property
    def id(self) -> int: ...
    @property
    def guild_id(self) -> int: ...
    @property
    def version(self) -> int: ...
    @property
    def commit_id(self) -> int: ...


T = TypeVar("T", bound=Versioned)
R = TypeVar("R")


class Storage(NamedTuple, Generic[T]):
    load: Callable[[Connection, int], str | None]
    decode: Callable[[str], T]
    """This raises ValueError or LookupError for a row that cannot be read."""
    save: Callable[[Connection, T | None, T], T]
    """This takes the previous version, if any, and returns what it saved, or raises Conflict."""
    set_aside: Callable[[Connection, int], None]

    def readable(self, connection: Connection, keys: Iterable[int]) -> Iterator[T]:
        """Yield these values straight from the database, skipping any that cannot be read."""
        for key in keys:
            with suppress(ValueError, LookupError):
                yield self.decode(self.load(connection, key) or "")


def document_of(value: Versioned, due_at: float) -> Document:
    data = msgspec.json.encode(value).decode()
    return Document(value.id, value.guild_id, value.version, due_at, data)


class Change(NamedTuple, Generic[T]):
    before: T
    after: T


async def despite_outage(
    attempt: Callable[[], Awaitable[R]],
    on_outage: Callable[[], None] = lambda: None,
    longest: float = LONGEST_OUTAGE,
) -> R:
    """Try every second while the database is away."""
    gives_up_at = time.monotonic() + longest
    while time.monotonic() < gives_up_at:
        with suppress(StoreUnavailable):
            return await attempt()
        on_outage()
        await asyncio.sleep(1)
    return await attempt()


class Service(Generic[T]):
    def __init__(
        self,
        storage: Storage[T],
        store: Store,
        background: BackgroundTasks,
        now: Callable[[], float],
        rng: Random,
    ) -> None:
        self.store = store
        self.now = now
        self._storage = storage
        self._background = background
        self._rng = rng
        self._locks = Locks()
        self._cache: TTLCache[int, T] = TTLCache(CACHED, CACHED_SECONDS)
        self._listeners: list[Callable[[T | None, T], None]] = []

    def subscribe(self, listener: Callable[[T | None, T], None]) -> None:
        """Call `listener` after each commit, with the previous version if known and the new one."""
        self._listeners.append(listener)

    def moment(self) -> Moment:
        return Moment(self.now(), self._rng)

    async def get(self, key: int) -> T:
        try:
            return self._cache[key]
        except KeyError:
            return await self.load(key)

    async def load(self, key: int) -> T:
        """Read from the database, not the cache, since another process may have written."""
        loaded = await self._read(key)
        cached = self._cache.get(key)
        if cached and cached.version >= loaded.version:
            return cached
        self._cache[key] = loaded
        if cached:
            self._publish(None, loaded)
        return loaded

    async def found(self, query: Callable[[Connection, int], list[int]], key: int) -> list[T]:
        """Return the values whose ids a query gives, leaving out any that cannot be read."""
        found = []
        for each in await self.store.read(query, key):
            with suppress(Refused):
                found.append(await self.get(each))
        return found

    async def _read(self, key: int) -> T:
        if (data := await self.store.read(self._storage.load, key)) is None:
            raise NotStored(TOO_OLD)
        try:
            return self._storage.decode(data)
        except (ValueError, LookupError) as error:
            log.error("Game %d cannot be read and is closed: %r", key, error)
            await self.store.write(self._storage.set_aside, key)
            raise Damaged(_("Sorry, that saved game was damaged, so I had to close it.")) from error

    async def add(self, new: T) -> T:
        """Save a new value. Raise Conflict if its id, or a place that it claims, is taken."""
        return await self._commit(None, new)

    async def change(self, key: int, step: Callable[[T, Moment], T]) -> Change[T]:
        """Take a step and commit it. Steps on one value run in turn, each on the last's result."""
        async with self._locks[key]:
            return await self._change(key, step)

    async def change_despite_outage(
        self, key: int, step: Callable[[T, Moment], T], on_outage: Callable[[], None]
    ) -> Change[T]:
        """Like `change`, but wait out an outage with the lock held, so nothing overtakes it."""
        async with self._locks[key]:
            return await despite_outage(lambda: self._change(key, step), on_outage)

    async def _change(self, key: int, step: Callable[[T, Moment], T]) -> Change[T]:
        for _attempt in range(2):  # the second is on a version fresh from the database
            before = await self.get(key)
            if (after := step(self.caught_up(before), self.moment())) is before:
                return Change(before, before)
            with suppress(Conflict):
                return Change(before, await self._commit(before, after))
        raise Refused(BUSY_HERE)

    def caught_up(self, stored: T) -> T:
        """Return the value that a step starts from. A subclass may bring it up to date first."""
        return stored

    async def _commit(self, before: T | None, after: T) -> T:
        version = before.version + 1 if before else 0
        after = replace(after, version=version, commit_id=getrandbits(31))  # type: ignore[type-var]
        try:
            saved = await self.store.write(self._storage.save, before, after)
        except Conflict:
            # A commit whose receipt was lost is tried again, and then conflicts with itself.
            self.evict(after.id)
            if (stored := await self._stored(after.id)) is None:
                raise
            if stored.commit_id != after.commit_id:
                raise
            saved = stored
        except StoreUnavailable:
            self.evict(after.id)
            self._background.start((self, after.id), lambda: self._publish_if_saved(after))
            raise
        self._cache[saved.id] = saved
        self._publish(before, saved)
        return saved

    async def _stored(self, key: int) -> T | None:
        try:
            return await self._read(key)
        except Refused:
            return None

    async def _publish_if_saved(self, doubted: T) -> None:
        """Publish a commit that seemed to fail, if it was saved just as the database went away."""
        await asyncio.sleep(RETRY_AFTER_OUTAGE)
        stored = await despite_outage(lambda: self._stored(doubted.id), longest=inf)
        if stored and stored.version >= doubted.version:
            self._publish(None, await despite_outage(lambda: self.load(doubted.id), longest=inf))

    def _publish(self, before: T | None, after: T) -> None:
        for listener in self._listeners:
            listener(before, after)

    async def remove(self, key: int, delete: Callable[[Connection], object]) -> None:
        async with self._locks[key]:
            await self.store.write(delete)
            self.evict(key)

    def evict_all(self) -> None:
        self._cache.clear()

    def evict(self, key: int) -> None:
        self._cache.pop(key, None)
