"""Prometheus metrics. Only a bot with METRICS_ADDRESS imports this. No label holds an id."""

import logging
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from math import nan

import aiohttp
import discord
from aiohttp import web
from prometheus_client import REGISTRY, Counter, Gauge, Histogram, generate_latest

from bot.discord_app.client import GameNight
from bot.discord_app.feature import Feature, Metric
from bot.errors import UserError
from bot.store import store, tables
from bot.store.rows import StoreUnavailable
from bot.tables.scheduler import STOPPED

_FIRST_RESPONSE = re.compile(r"/interactions/(\d+)/[^/]+/callback")
_TEXT_FORMAT = "text/plain; version=0.0.4; charset=utf-8"

FIRST_ANSWER = Histogram(
    "gamenight_first_answer_seconds",
    "From when Discord made an interaction until it replied to our response. It allows 3 s.",
    buckets=(0.1, 0.25, 0.5, 1, 1.5, 2, 3),
)
DATABASE = Histogram(
    "gamenight_database_seconds",
    "A query or a commit, with its wait for the connection.",
    ["lane"],
    buckets=(0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 8),
)
ERRORS = Counter("gamenight_errors", "Faults that were logged as errors.")
RATE_LIMITED = Counter("gamenight_rate_limited", "Requests that Discord answered with 429.")
OPEN_TABLES = Gauge(
    "gamenight_open_tables", "Unfinished games, but for an occasion's private ones."
)
OVERDUE = Gauge("gamenight_overdue_seconds", "How long the oldest due work has waited.")
THINKING = Gauge("gamenight_thinking_queue", "Positions waiting for the thinking worker.")
WELL = Gauge("gamenight_well", "1 if every shard is connected and the clocks are running.")


class _ErrorCounter(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        ERRORS.inc()


async def serve(client: Callable[[], GameNight], host: str, port: int) -> None:
    """Serve /metrics. `client` returns the current client, as a lost connection brings another."""

    async def scrape(_: web.Request) -> web.Response:
        await _measure(client(), gauges)
        return web.Response(body=generate_latest(REGISTRY), headers={"Content-Type": _TEXT_FORMAT})

    gauges = {
        each: Gauge(each.name, each.description)
        for feature in client().app.parts(Feature)
        for each in feature.metrics
    }
    store.timers.append(lambda lane, seconds: DATABASE.labels(lane).observe(seconds))
    logging.getLogger().addHandler(_ErrorCounter(logging.ERROR))
    site = web.Application()
    site.router.add_get("/metrics", scrape)
    runner = web.AppRunner(site, access_log=None)
    await runner.setup()
    try:
        await web.TCPSite(runner, host, port).start()
    except OSError as error:
        raise UserError(
            f"Cannot serve metrics on {host}, port {port}: {error.strerror}.\n"
            "Give each process a METRICS_ADDRESS of its own, on this machine."
        ) from None


def trace(client: GameNight) -> None:
    """Measure a client's requests. Call this before it logs in, after which it is too late."""

    async def answered(_: object, __: object, request: aiohttp.TraceRequestEndParams) -> None:
        if request.response.status == 429:
            RATE_LIMITED.inc()
        elif request.response.status < 500 and (found := _FIRST_RESPONSE.search(request.url.path)):
            made_at = discord.utils.snowflake_time(int(found[1])).timestamp()
            FIRST_ANSWER.observe(max(0, client.app.clock.now() - made_at))

    client.tracing.on_request_end.append(answered)


async def _measure(client: GameNight, gauges: Mapping[Metric, Gauge]) -> None:
    app = client.app
    THINKING.set(app.computers.queued)
    open_tables = overdue = nan  # while the database is away
    counts = dict.fromkeys(gauges, nan)
    with suppress(StoreUnavailable):
        overdue = await app.scheduler.lateness()
        open_tables = await app.store.browse(tables.count_open, app.shards)
        for metric in gauges:
            counts[metric] = await app.store.browse(metric.read, app.shards)
    OVERDUE.set(overdue)
    OPEN_TABLES.set(open_tables)
    for metric, gauge in gauges.items():
        gauge.set(counts[metric])
    WELL.set(client.is_connected and overdue < STOPPED)
