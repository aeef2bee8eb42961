"""Saving a night: everything that one step writes, in one transaction."""

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection

from bot.features.nights.model import Night, Phase
from bot.features.nights.queries import champion_roles, night_results, nights
from bot.features.nights.queries.night_results import NightResult
from bot.features.nights.steps import deadlines, points, rounds
from bot.features.records.months import day_of
from bot.features.records.queries import month_posts
from bot.store.ids import FORGOTTEN, NOBODY
from bot.tables.service import Storage, document_of


def save(connection: Connection, before: Night | None, night: Night) -> Night:
    nights.DOCUMENTS.save(
        connection,
        document_of(night, deadlines.due_at(night)),
        claimed_channel=None if night.is_over else night.channel_id,
        is_ahead=night.is_ahead,
        can_wait=deadlines.can_wait(night),
    )
    if before is None or _named(before) != _named(night):
        nights.name_people(connection, night.id, _named(night))
    if night.is_over and before and not before.is_over:
        _record(connection, night)
    return night


def _record(connection: Connection, night: Night) -> None:
    if not (results := _results(night)):
        return
    has_title = bool(points.champions(points.standings(night)))
    night_results.add(connection, results, has_title=has_title)
    guild_id, channel_id = night.guild_id, night.channel_id
    day = day_of(night.touched_at)
    month_posts.expect(connection, night_results.CONTEST, guild_id, channel_id, day)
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


STORAGE = Storage(nights.DOCUMENTS.load, msgspec.json.Decoder(Night).decode, save, nights.set_aside)


def close_missed_ones(connection: Connection, now: float) -> None:
    """Close the nights that should have begun by the time a backup is restored.

    This bypasses the service, whose commits would redraw the nights' messages.
    """
    for night in STORAGE.readable(connection, nights.all_open(connection)):
        has_begun = night.rounds or night.matches
        if not has_begun and (night.starts_at or night.until) <= now:
            closed = rounds.ended(night, Phase.LAPSED, now)
            save(connection, night, replace(closed, redraw_at=None, version=night.version + 1))
