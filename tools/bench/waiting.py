"""The bot with no games waiting and with very many, and with many turns falling due at once."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from contextlib import AsyncExitStack
from itertools import cycle, islice
from random import Random
from statistics import median
from time import monotonic, time

from msgspec.structs import replace
from sqlalchemy import Connection

from bot.demo.stand_in import Channel
from bot.demo.stand_in.messages import post
from bot.demo.stand_in.snowflakes import snowflake
from bot.features.challenges.queries import challenges
from bot.features.challenges.steps import attempts, card
from bot.features.installed import FEATURES
from bot.store import uptime
from bot.store.connection import open_database
from bot.store.rows import GuildSettings
from bot.tables import saving
from bot.tables.steps import lobby, play
from bot.tables.steps.deadlines import DAY
from bot.tables.table import Moment, Person, Reminder, Request, Table
from games.core import Level
from games.registry import GAMES
from tests.loopback import SLOW
from tools.bench import cost
from tools.bench.midnight import time_a_grid
from tools.bench.pace import spread
from tools.bench.parties import Party
from tools.bench.venue import Venue, open_venue

TURN_GAMES = ("tictactoe", "blackjack", "chinesepoker")
AT_REST = 5.0
LEAD_IN = 60
"""Seconds of live play before the first turn runs out."""
_rng = Random(0)


async def run(*, games: int = 100_000, starts: int = 5, turns: int = 2000) -> None:
    if games:
        await _beside_none(games, starts)
    if turns:
        await _falling_due(turns)


async def _beside_none(games: int, starts: int) -> None:
    figures: dict[int, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    async with AsyncExitStack() as stack:
        venues = {size: await stack.enter_async_context(open_venue()) for size in (0, games)}
        for size, venue in venues.items():
            _fill(venue, size)
        for _ in range(starts):
            for size, venue in venues.items():
                for unit, value in (await _measured(venue)).items():
                    figures[size][unit].append(value)
    for size, measured in figures.items():
        medians = (f"{median(values):.1f} {unit}" for unit, values in measured.items())
        print(f"{size:,} waiting:", ", ".join(medians))


async def _measured(venue: Venue) -> dict[str, float]:
    discord, channels = venue.discord, venue.channels(100)
    began = monotonic()
    async with venue.bot:
        figures = {"ms to start": 1000 * (monotonic() - began)}
        await discord.until(lambda: discord.commands, within=60)
        await asyncio.sleep(1)
        discord.requests.clear()
        await asyncio.sleep(AT_REST)
        figures |= {"requests at rest": len(discord.requests), "MB": venue.megabytes()}
        parties = [Party(channel, "tictactoe") for channel in channels]
        figures["ms of CPU a new game"] = 1000 * await cost.of_start(venue, parties, cost.STEADY)
        click = await cost.of_click(venue, parties, cost.STEADY)
        figures["ms of CPU a click"] = 1000 * click.seconds_each
        days = []
        for channel in channels[:30]:
            began = monotonic()
            await discord.user("Ann").slash(channel, "daily")
            days.append(monotonic() - began)
        return figures | {"ms for /daily": 1000 * median(days)}


def _fill(venue: Venue, size: int) -> None:
    """Save games as the bot would: three slow games for every hunt and every challenge."""
    now, deal = time(), attempts.board_deal(_rng, "en")
    together = Request(options={"rules": "together"})
    hunt = lobby.open_table(GAMES["boggle"], _place(), _person(), together, Moment(now, _rng))
    with open_database(venue.database_url).begin() as connection:
        for kind in islice(cycle((*TURN_GAMES, "hunt", "challenge")), size):
            place = _place()
            if kind == "challenge":
                new = card.opened(deal, place, _person(), (), None, now)
                new = replace(new, message_id=snowflake(), redraw_at=None)
                challenges.STORAGE.save(connection, None, new)
            elif kind == "hunt":
                ids = {"id": place.table_id, "channel_id": place.channel_id}
                _save(connection, replace(hunt, **ids), snowflake())
            else:
                _save(connection, _slow_game(kind, place, (_person(), _person()), now), snowflake())


def _place(channel: Channel | None = None) -> lobby.Place:
    ids = (channel.guild.id, channel.id) if channel else (snowflake(), snowflake())
    return lobby.Place(snowflake(), *ids, GuildSettings())


def _person() -> Person:
    return Person(snowflake(), "Somebody")


def _slow_game(game: str, place: lobby.Place, people: tuple[Person, Person], now: float) -> Table:
    (host, guest), at = people, Moment(now, _rng)
    request = Request(Level.NORMAL, invited=(guest.id,), is_slow=True)
    table = lobby.join(lobby.open_table(GAMES[game], place, host, request, at), guest, at)
    return play.pinged(table, Reminder(table.turn, None), at)


def _save(connection: Connection, table: Table, message_id: int) -> None:
    saving.save(connection, None, replace(table, message_id=message_id), FEATURES)


async def _falling_due(turns: int) -> None:
    async with open_venue() as venue:
        discord, channels = venue.discord, venue.channels(turns)
        spare, first_due = iter(venue.channels(2000)), discord.clock.now() + LEAD_IN
        with open_database(venue.database_url).begin() as connection:
            uptime.save(connection, [uptime.Span(1, 0, first_due - 2 * DAY, discord.clock.now())])
            for number, (channel, game) in enumerate(zip(channels, cycle(TURN_GAMES))):
                ann, bob = (Person(discord.user(name).id, name) for name in ("Ann", "Bob"))
                began = first_due + 60 * number / turns - DAY
                table = _slow_game(game, _place(channel), (ann, bob), began)
                _save(connection, table, post(channel, {"content": "A slow game"}).id)

        async def time_a_move() -> float:
            await (party := Party(next(spare), "tictactoe")).start()
            began = monotonic()
            await party.move()
            return monotonic() - began

        async def play_until(label: str, is_done: Callable[[], bool]) -> None:
            moves, grids = [], []
            while not is_done():
                moves.append(asyncio.create_task(time_a_move()))
                grids.append(asyncio.create_task(time_a_grid(discord, next(spare))))
                await asyncio.sleep(1)
            print(f"Live moves {label}: {spread(await asyncio.gather(*moves))}")
            print(f"New grids {label}: {spread(await asyncio.gather(*grids))}")

        def pings() -> int:
            return sum(bool(each.pinged) for channel in channels for each in channel.messages)

        async with venue.bot:
            await discord.until(lambda: discord.commands, within=60)
            discord.network.round_trip = SLOW
            await play_until("before", lambda: discord.clock.now() >= first_due)
            await play_until("meanwhile", lambda: pings() >= turns)
            took = discord.clock.now() - first_due
            left = sum(len(channel.messages) for channel in channels)
            print(f"{pings()} pings took {took:.0f} s, and left {left} messages")
            print(f"429s: {discord.counts['rate limited']}")
