"""Runs queries off the event loop, and commits the writes that arrive together as one."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Event
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DataError, DBAPIError, IntegrityError, ProgrammingError

from bot.store.rows import Conflict, StoreUnavailable

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")
_Query = Callable[[Connection], Any]

PATIENCE = 8.0
"""Seconds after which a database that says nothing counts as away."""
RETRY_AFTER_OUTAGE = 2.0
timers: list[Callable[[str, float], None]] = []
"""Each of these is called with a lane's name and the seconds that a job took there."""


class _Lane:
    """One thread with one connection."""

    def __init__(self, engine: Engine, name: str, on_outage: list[Callable[[], None]]) -> None:
        self._engine = engine
        self._name = name
        self._on_outage = on_outage
        self._thread = ThreadPoolExecutor(1, thread_name_prefix=name)
        self._connection: Connection | None = None

    async def run(self, job: Callable[[Connection], T]) -> T:
        given_up, began_at = Event(), time.monotonic()
        try:
            async with asyncio.timeout(PATIENCE):
                loop = asyncio.get_running_loop()
                return await loop.run_in_executor(self._thread, self._transact, job, given_up)
        except IntegrityError as error:
            raise Conflict from error
        except (DataError, ProgrammingError):  # the job's own fault
            raise
        except (DBAPIError, TimeoutError) as error:
            given_up.set()
            log.warning("The database is unavailable: %s", getattr(error, "orig", "no answer"))
            for notify in self._on_outage:
                notify()
            raise StoreUnavailable from error
        finally:
            for timer in timers:
                timer(self._name, time.monotonic() - began_at)

    def _transact(
        self, job: Callable[[Connection], T], given_up: Event, *, again: bool = True
    ) -> T:
        if self._connection is None:
            self._connection = self._engine.connect()
        try:
            with self._connection.begin():
                value = job(self._connection)
                if given_up.is_set():  # the player has been told that nothing changed
                    raise TimeoutError
                return value
        except IntegrityError:
            raise
        except DBAPIError as error:
            self._disconnect()
            if error.connection_invalidated and again:  # the server restarted while we idled
                return self._transact(job, given_up, again=False)
            raise

    def _disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            with suppress(DBAPIError):
                connection.close()

    def close(self) -> None:
        self._thread.submit(self._disconnect)
        self._thread.shutdown()


class Store:
    """Writes, reads for play and long reads each have a lane, so none queues behind another."""

    def __init__(self, engine: Engine) -> None:
        self.on_outage: list[Callable[[], None]] = []
        self.on_commit: list[Callable[[], None]] = []
        self._reader = _Lane(engine, "store-read", self.on_outage)
        # No clock waits for this one, so a queue in it is no outage.
        self._browser = _Lane(engine, "store-browse", [])
        self._writer = _Lane(engine, "store-write", self.on_outage)
        self._waiting: list[tuple[_Query, asyncio.Future[Any]]] = []
        self._flushing: asyncio.Task[None] | None = None

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self._reader.run(lambda connection: query(connection, *args, **kwargs))

    async def browse(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a read whose cost grows with a server or a history, where no move waits for it."""
        return await self._browser.run(lambda connection: query(connection, *args, **kwargs))

    async def write(
        self, change: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Commit all of a change or none. Raises Conflict or StoreUnavailable."""
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((lambda connection: change(connection, *args, **kwargs), done))
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        return await done

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._commit(batch)

    async def _commit(self, batch: list[tuple[_Query, asyncio.Future[Any]]]) -> None:
        try:
            values = await self._writer.run(lambda link: [job(link) for job, _ in batch])
        except Exception as error:
            if len(batch) > 1 and not isinstance(error, StoreUnavailable):
                for one in batch:  # one write spoiled the group; it alone must fail
                    await self._commit([one])
                return
            for _, done in batch:
                if not done.done():
                    done.set_exception(error)
        else:
            for notify in self.on_commit:
                notify()
            for (_, done), value in zip(batch, values, strict=True):
                if not done.done():
                    done.set_result(value)

    def close(self) -> None:
        self._reader.close()
        self._browser.close()
        self._writer.close()
