"""Beginning a round, scoring it, and ending the night."""

from hashlib import sha256

from msgspec.structs import replace

from bot.nights import points, programme, seating
from bot.nights.night import Match, Night, Phase
from bot.tables.table import Moment

REDRAW_AFTER = 15.0


def begin(night: Night, at: Moment) -> Night:
    """Seat everyone who is here. The tables are opened from this record of them."""
    groups, seats = [tuple(night.present)], len(night.present)
    if not night.item.is_for_all:
        groups, seats = _groups(night, at), night.item.game.seats
    matches = tuple(
        Match(
            people=group,
            scores=(0,) * seats,
            table_id=table_id(night, len(night.rounds), number, 0),
            missed=(0,) * len(group),
        )
        for number, group in enumerate(groups)
    )
    until = at.now + programme.time_limit(night.item)
    return replace(
        night, phase=Phase.PLAY, matches=matches, until=until, touched_at=at.now, paused=False
    )


def _groups(night: Night, at: Moment) -> list[seating.Group]:
    places = {each.player: each.place for each in points.standings(night)}
    ranked = sorted(night.present, key=lambda player: (places[player], at.rng.random()))
    earlier = [
        match
        for item, matches in zip(night.programme, night.rounds, strict=False)
        if not item.is_for_all
        for match in matches
    ]
    with_computers = [
        player
        for match in earlier
        if len(match.people) < len(match.scores)
        for player in match.people
    ]
    tables = [match.people for match in earlier]
    return seating.seated(ranked, night.item.game.seats, tables, with_computers)


def table_id(night: Night, round_number: int, match: int, game: int) -> int:
    """Other tables take their ids from Discord, whose ids are all far larger than these."""
    name = f"{night.id} {round_number} {match} {game}"
    return 1 + int(sha256(name.encode()).hexdigest()[:13], 16)


def scored(night: Night, now: float) -> Night:
    """Count the round, whose matches are all done."""
    night = replace(night, rounds=(*night.rounds, night.matches), matches=(), overtime=False)
    if len(night.rounds) == len(night.programme):
        return ended(night, Phase.FINISHED, now)
    return replace(
        night,
        phase=Phase.BREAK,
        until=now + programme.BREAK_SECONDS,
        touched_at=now,
        redraw_at=now + REDRAW_AFTER,
    )


def ended(night: Night, phase: Phase, now: float) -> Night:
    """A round in play counts for nothing. Its open tables stay listed, to be called off."""
    unfinished = tuple(match for match in night.matches if match.in_play)
    return replace(
        night,
        phase=phase,
        matches=unfinished,
        touched_at=now,
        paused=False,
        redraw_at=now + REDRAW_AFTER,
    )


def call_off(night: Night, at: Moment) -> Night:
    return night if night.is_over else ended(night, Phase.STOPPED, at.now)
