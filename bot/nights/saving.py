"""A night as rows: everything that one step writes in one transaction."""

import msgspec
from sqlalchemy import Connection

from bot.nights import points
from bot.nights.night import Night
from bot.nights.steps import deadlines
from bot.store import champion_roles, month_posts, night_results, nights
from bot.store.night_results import NightResult
from bot.store.nights import NightRow
from bot.tables.daily import day_of
from bot.tables.service import Storage
from bot.tables.table import FORGOTTEN, NOBODY


def save(connection: Connection, before: Night | None, night: Night) -> Night:
    row = NightRow(
        id=night.id,
        guild_id=night.guild_id,
        version=night.version,
        due_at=deadlines.due_at(night),
        data=msgspec.json.encode(night).decode(),
        claimed_channel=None if night.is_over else claim_of(night),
        can_wait=deadlines.can_wait(night),
    )
    (nights.update if before else nights.insert)(connection, row)
    if before is None or _named(before) != _named(night):
        nights.name_people(connection, night.id, _named(night))
    if night.is_over and before and not before.is_over:
        _record(connection, night)
    return night


def claim_of(night: Night) -> int:
    """A channel has room for one night that holds it, and one that is ahead."""
    return -night.channel_id if night.is_ahead else night.channel_id


def _record(connection: Connection, night: Night) -> None:
    if not (results := _results(night)):
        return
    has_title = bool(points.champions(points.standings(night)))
    night_results.add(connection, results, has_title=has_title)
    guild_id, channel_id = night.guild_id, night.channel_id
    month_posts.expect(connection, guild_id, day_of(night.touched_at), night_channel=channel_id)
    if any(each.champion for each in results):
        champion_roles.expect(connection, guild_id, channel_id=channel_id)


def _named(night: Night) -> set[int]:
    invited = night.invitation.user_ids if night.invitation else ()
    players = (player.user_id for player in night.players)
    return {night.host, *invited, *players} - {FORGOTTEN, NOBODY}


def _results(night: Night) -> list[NightResult]:
    standings = points.standings(night)
    champions = points.champions(standings)
    return [
        NightResult(
            user_id=player.user_id,
            night_id=night.id,
            guild_id=night.records_id,
            name=player.name,
            points=standing.points,
            champion=standing.player in champions,
            finished_at=night.touched_at,
            place=standing.place,
            players=sum(each.had_a_seat for each in standings),
        )
        for standing in standings
        if standing.had_a_seat and (player := night.players[standing.player]).user_id != FORGOTTEN
    ]


STORAGE = Storage(nights.load, msgspec.json.Decoder(Night).decode, save, nights.set_aside)
