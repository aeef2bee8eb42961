"""Beginning a round, scoring it, and ending the night."""

from msgspec.structs import replace

from bot.features.nights.model import Match, Night, Phase, PlannedRound
from bot.features.nights.steps import points, programme, seating
from bot.tables.table import Moment, Presence, Reach, derived_id

REDRAW_AFTER = 15.0
EARLY = 15 * 60
"""Whoever signed up so many seconds before the start may well have gone."""


def early_ones(night: Night, starts_at: float) -> list[int]:
    return [at for at in night.present if night.players[at].joined_at < starts_at - EARLY]


def gather(night: Night, starts_at: float, until: float, now: float) -> Night:
    """Call everyone. Those who signed up early must press a button to be seated."""
    for player in early_ones(night, starts_at):
        night = night.with_player(player, presence=Presence.INVITED)
    return replace(night, phase=Phase.BREAK, until=until, touched_at=now)


def begin(night: Night, at: Moment) -> Night:
    """Begin a round by seating everyone who is here. The conductor then opens the tables."""
    planned = night.planned
    groups = [tuple(night.present)] if planned.is_for_all else _groups(night, at)
    matches = tuple(
        Match(
            people=group,
            scores=(0,) * _seats(planned, len(group)),
            table_id=table_id(night, len(night.rounds), number, 0),
            missed=(0,) * len(group),
            absent=group if planned.is_for_all else (),  # until they score a word
            idle=() if planned.is_for_all else group,
            is_crowded=night.is_crowded,
        )
        for number, group in enumerate(groups)
    )
    return replace(
        _within_reach(_without_invited(night)),
        phase=Phase.PLAY,
        matches=matches,
        until=at.now + programme.time_limit(planned),
        touched_at=at.now,
        is_cut_off=False,
        on_hold=False,
    )


def _seats(planned: PlannedRound, people: int) -> int:
    """Count a table's seats. A game for all has a computer only for someone who is alone."""
    return people if planned.is_for_all and people > 1 else planned.game.seats


def _within_reach(night: Night) -> Night:
    """Try posting in the channel again, as a permission that was taken away may be back."""
    return replace(night, reach=Reach.BOT, lost_reach=False) if night.lost_reach else night


def _without_invited(night: Night) -> Night:
    """Drop the ids of the people who were pinged, which are not kept past the sign-up."""
    return replace(night, invitation=night.invitation and replace(night.invitation, user_ids=()))


def _groups(night: Night, at: Moment) -> list[seating.Group]:
    places = {each.player: each.place for each in points.standings(night)}
    ranked = sorted(night.present, key=lambda player: (places[player], at.rng.random()))
    earlier = [
        match
        for planned, matches in zip(night.programme, night.rounds, strict=False)
        if not planned.is_for_all
        for match in matches
    ]
    with_computers = [
        player
        for match in earlier
        if len(match.people) < len(match.scores)
        for player in match.people
    ]
    tables = [match.people for match in earlier]
    return seating.seated(ranked, night.planned.game.seats, tables, with_computers)


def table_id(night: Night, round_number: int, match: int, game: int) -> int:
    return derived_id(f"{night.id} {round_number} {match} {game}")


def is_closing(night: Night) -> bool:
    """Tell whether half of the tables have finished, so that the bell is coming.

    Computers play at once, so a table that was short of people, or that they left, does not count.
    """
    full = [match for match in night.matches if len(match.people) == len(match.scores)]
    counted = [match.done for match in full if not (match.done and match.absent == match.people)]
    return any(counted) and 2 * sum(counted) >= len(counted)


def scored(night: Night, now: float) -> Night:
    """Count the round, whose matches are all done."""
    night = replace(
        _within_reach(night), rounds=(*night.rounds, night.matches), matches=(), overtime=False
    )
    if len(night.rounds) == len(night.programme):
        return ended(night, Phase.FINISHED, now)
    return replace(
        night,
        phase=Phase.BREAK,
        until=now + (programme.LONGEST_HOLD if night.on_hold else programme.BREAK_SECONDS),
        touched_at=now,
        redraw_at=now + REDRAW_AFTER,
    )


def ended(night: Night, phase: Phase, now: float) -> Night:
    """End the night. A round in play is not scored; its tables stay listed, to be called off."""
    unfinished = tuple(match for match in night.matches if match.in_play)
    return replace(
        _without_invited(night),
        phase=phase,
        matches=unfinished,
        touched_at=now,
        is_cut_off=False,
        redraw_at=now + REDRAW_AFTER,
    )


def call_off(night: Night, at: Moment) -> Night:
    return night if night.is_over else ended(night, Phase.STOPPED, at.now)
