"""Keeping anyone from being flooded with slow games and invitations."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import NamedTuple

from sqlalchemy import Connection

from bot.discord_app.app import App
from bot.screens.shared import refusals
from bot.store import marks
from bot.tables.refusals import Refused
from bot.tables.steps.deadlines import SLOW_LOBBY_SECONDS
from bot.tables.table import Presence, Table
from bot.tables.terms import SLOW_TERMS
from games.wording import _

MOST_SLOW_GAMES = 10
MOST_INVITATIONS = 5


async def slow_games(app: App, user_id: int) -> list[Table]:
    """Return the slow games in which a person has taken a seat, and has not given it up."""
    return [
        table
        for table in await app.tables.unfinished(user_id)
        if table.terms == SLOW_TERMS
        and (seat := table.seat_of(user_id)) is not None
        and table.seats[seat].presence in (Presence.HERE, Presence.AWAY)
    ]


@asynccontextmanager
async def room_for(app: App, user_id: int, table: Table) -> AsyncIterator[None]:
    """Refuse a seat at one slow game too many. Take the seat inside this context."""
    if table.terms != SLOW_TERMS:
        yield
        return
    async with app.locks[room_for, user_id]:
        others = [each for each in await slow_games(app, user_id) if each.id != table.id]
        if len(others) >= MOST_SLOW_GAMES:
            raise Refused(
                _(
                    "You already have {most} slow games, which is the limit. Finish one first.",
                    most=MOST_SLOW_GAMES,
                )
            )
        waiting = sum(each.in_lobby and each.host == user_id for each in others)
        if table.host == user_id and waiting >= MOST_INVITATIONS:
            raise Refused(
                _(
                    "You already have {most} invitations open, which is the limit. Cancel one, "
                    "or wait for an answer.",
                    most=MOST_INVITATIONS,
                )
            )
        yield


class Pings(NamedTuple):
    user_ids: Sequence[int]
    why_not: str = ""
    """This tells the host why a guest was not pinged."""


async def pings(
    app: App, host: int, guests: Sequence[int], *, may_mention: bool, only_once: bool
) -> Pings:
    """Choose whom an invitation pings. With `only_once`, not those who left the last unaccepted."""
    if not may_mention:
        return Pings((), refusals.GUEST_NOT_PINGED)
    if not (guests and only_once):
        return Pings(guests)
    until = app.clock.now() + SLOW_LOBBY_SECONDS

    def mark_fresh_ones(connection: Connection) -> list[int]:
        fresh = [each for each in guests if not marks.has(connection, _asked(host, each))]
        for guest in fresh:
            marks.add(connection, _asked(host, guest), until)
        return fresh

    fresh = await app.store.write(mark_fresh_ones)
    app.scheduler.expect(until)
    return Pings(fresh, "" if fresh == list(guests) else refusals.PINGED_ALREADY)


async def note_accepted(app: App, host: int, guest: int) -> None:
    await app.store.write(marks.drop, _asked(host, guest))


def _asked(host: int, guest: int) -> str:
    return f"{host} invited {guest}"
