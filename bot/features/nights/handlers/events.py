"""What happens to a night without a tap: news of its messages, its place and its people."""

from contextlib import suppress

from msgspec.structs import replace

from bot.discord_app.app import App
from bot.discord_app.handlers import reports
from bot.discord_app.messages.sync.reports import InTouch, Moved, Reminded, Report
from bot.features.nights.handlers.conductor import Conductor
from bot.features.nights.handlers.gaps import NightGaps
from bot.features.nights.model import Night
from bot.features.nights.queries import nights as stored
from bot.features.nights.service import NightService
from bot.features.nights.steps import rounds
from bot.tables.refusals import NotStored, Refused
from bot.tables.table import Moment, Person, Reach


def hear_report(app: App, night: Night, report: Report) -> None:
    if not isinstance(report, InTouch):
        reports.commit_soon(app.part(NightService), app.background, night.id, report, _reported)
        return
    gaps = app.part(NightGaps)
    was_lost = gaps.night_gaps(night) is None
    gaps.extend(night.id, report.until)
    if night.is_cut_off or was_lost:
        app.part(Conductor).conduct_soon(night.id)


def _reported(night: Night, report: Report, at: Moment) -> Night:
    match report:
        case Reminded(reminder):
            return replace(night, reminder=reminder)
        case Moved(message_id, reposts):
            return replace(night, message_id=message_id, reposts=reposts)
    if night.reach is Reach.BOT:
        return replace(night, reach=Reach.TOKENS, lost_reach=True)
    return night


def hear_night(app: App, before: Night | None, night: Night) -> None:
    """Wake the scheduler as a night ends, which may add jobs: the champion role, a month's post."""
    if night.is_over and not (before and before.is_over):
        app.scheduler.expect(app.clock.now())


async def place_lost(app: App, place_id: int, *, is_server: bool) -> None:
    query = stored.open_in_guild if is_server else stored.open_in_channel
    for night_id in await app.store.read(query, place_id):
        with suppress(Refused):
            await app.part(NightService).change(night_id, rounds.call_off)


async def rename(app: App, guild_id: int, person: Person) -> None:
    for night_id in await app.store.read(stored.open_with_in_guild, person.id, guild_id):
        _, night = await app.part(NightService).change(night_id, lambda it, _: it.renamed(person))
        if match := night.match_to_play(person.id):
            with suppress(NotStored):  # a table that is not open yet takes its names from the night
                await app.tables.change(match.table_id, lambda table, _: table.renamed(person))
