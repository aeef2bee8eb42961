"""When things are sent, and how their delays are summed up."""

import asyncio
import random
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from math import ceil
from time import monotonic

Job = Callable[[], Awaitable[object]]


async def arrivals(per_second: float) -> AsyncIterator[float]:
    """The moments of a Poisson process. They keep coming, however far behind the bot falls."""
    due = monotonic()
    while True:
        due += random.expovariate(per_second)
        if (early := due - monotonic()) > 0:  # even a sleep of 0 would add to a backlog
            await asyncio.sleep(early)
        yield due


async def steadily(jobs: Iterable[Job], per_second: float) -> None:
    moments = arrivals(per_second)
    async with asyncio.TaskGroup() as running:
        for job in jobs:
            await anext(moments)
            running.create_task(job())


async def flat_out(jobs: Iterable[Job], at_once: int) -> None:
    waiting = iter(jobs)

    async def work() -> None:
        for job in waiting:
            await job()

    await asyncio.gather(*(work() for _ in range(at_once)))


async def until(condition: Callable[[], object], within: float = 120) -> None:
    """Polls, as the loopback's own `until` would wake every waiter at every request.

    Long waits poll less often, or a bot that is behind would lose its cores to the waiters.
    """
    began = monotonic()
    async with asyncio.timeout(within):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.02 + (monotonic() - began) / 5)


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[ceil(len(values) * share) - 1]


def spread(seconds: Sequence[float]) -> str:
    median, p99, worst = (1000 * percentile(seconds, at) for at in (0.5, 0.99, 1))
    return f"median {median:.1f} ms, p99 {p99:.1f} ms, worst {worst:.1f} ms, of {len(seconds):,}"
