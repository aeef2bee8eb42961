"""What time and its tables do to a night, and when."""

from collections.abc import Mapping
from math import inf

from msgspec.structs import replace

from bot.nights.night import FEWEST_PEOPLE, Night, Phase
from bot.nights.steps import matches, people, rounds
from bot.tables.steps.deadlines import DAY, KEPT_SECONDS
from bot.tables.table import Cause, Moment, Table

Tables = Mapping[int, Table | None]
"""The night's tables in play, by id. One that is lost is None; one not yet open is left out."""

LOOK_SECONDS = 10
"""Between looks at the tables, so that a result is taken in even if word of it died in a crash."""
GATHERING_SECONDS = 60
DESERTED_SECONDS = 60 * 60
LONGEST_PAUSE = 7 * DAY


def due_at(night: Night) -> float:
    due = next_event_at(night)
    return min(due, night.redraw_at) if night.redraw_at else due


def is_expired(night: Night, now: float) -> bool:
    """Whether it has been over for so long that it need not be stored."""
    return night.is_over and not night.matches and now >= next_event_at(night)


def next_event_at(night: Night) -> float:
    if night.is_over:
        return night.touched_at + (LOOK_SECONDS if night.matches else KEPT_SECONDS)
    if night.paused:
        return night.touched_at + LONGEST_PAUSE
    if night.phase is Phase.PLAY:
        deals = [match.next_at for match in night.matches if match.next_at]
        limit = inf if night.overtime else night.until
        return min(night.touched_at + LOOK_SECONDS, limit, *deals)
    if night.phase is Phase.BREAK:
        return night.until + DESERTED_SECONDS * (not night.present)
    if (starts_at := _set_time(night)) is not None:
        return starts_at - GATHERING_SECONDS
    return night.until


def _set_time(night: Night) -> float | None:
    """When a sign-up starts by itself, if it has people enough."""
    return night.starts_at if len(night.players) >= FEWEST_PEOPLE else None


def tick(night: Night, tables: Tables, at: Moment, since: float | None) -> Night:
    """People have been able to act from `since` on; None if they cannot be told anything now."""
    if night.redraw_at and night.redraw_at <= at.now:
        night = replace(night, redraw_at=None)
    if any(
        table and table.ending and table.ending.cause is Cause.UNREACHABLE
        for table in tables.values()
    ):
        night = rounds.call_off(night, at)
    if night.is_over:
        return _closed(night, tables, at.now)
    night = _observed(night, tables, at.now)
    if night.phase is Phase.PLAY and all(match.done for match in night.matches):
        return rounds.scored(night, at.now)
    if since is not None:
        night = _resumed(night, at.now if night.paused else since)
    elif night.phase is not Phase.SIGN_UP or _set_time(night):
        return _paused(night, at.now)
    return night if at.now < next_event_at(night) else _acted(night, at)


def _acted(night: Night, at: Moment) -> Night:
    if night.phase is Phase.PLAY:
        return _played_on(night, at.now)
    if night.phase is Phase.BREAK:
        if night.present:
            return rounds.begin(night, at)
        return rounds.ended(night, Phase.STOPPED, at.now)
    if (starts_at := _set_time(night)) is not None:
        until = max(starts_at, at.now + GATHERING_SECONDS / 2)
        return replace(night, phase=Phase.BREAK, until=until, touched_at=at.now)
    return rounds.ended(night, Phase.LAPSED, at.now)


def _closed(night: Night, tables: Tables, now: float) -> Night:
    if not night.matches:
        return night
    still_open = tuple(
        match for match in night.matches if (table := tables.get(match.table_id)) and table.in_play
    )
    return replace(night, matches=still_open, touched_at=now)


def _observed(night: Night, tables: Tables, now: float) -> Night:
    for number, match in enumerate(night.matches):
        if match.in_play and match.table_id in tables:
            if table := tables[match.table_id]:
                night = matches.observed(night, number, table, now)
            else:
                night = matches.with_match(night, number, replace(match, done=True))
    return night


def _paused(night: Night, now: float) -> Night:
    if now < next_event_at(night):
        return night
    if night.paused:
        return rounds.ended(night, Phase.STOPPED if night.rounds else Phase.LAPSED, now)
    return replace(night, paused=True)


def _resumed(night: Night, since: float) -> Night:
    """Give back the time in which nobody could act."""
    if night.phase is Phase.SIGN_UP:
        until = since + people.sign_up_seconds(night.reach) if night.until < since else night.until
        return replace(night, until=until, paused=False)
    lost = max(0, since - night.touched_at)
    return replace(
        night, until=night.until + lost, touched_at=night.touched_at + lost, paused=False
    )


def _played_on(night: Night, now: float) -> Night:
    """Deal each match's next game, unless the round's time is up or its people have gone."""
    night = replace(night, overtime=now >= night.until, touched_at=now)
    for number, match in enumerate(night.matches):
        if match.next_at is None or (now < match.next_at and not night.overtime):
            continue
        if night.overtime or not set(match.people) & set(night.present):
            match = replace(match, done=True, absent=_absent(night, match.people, match.absent))
        else:
            game = match.game + 1
            table_id = rounds.table_id(night, len(night.rounds), number, game)
            match = replace(match, game=game, table_id=table_id)
        night = matches.with_match(night, number, replace(match, next_at=None))
    return rounds.scored(night, now) if all(match.done for match in night.matches) else night


def _absent(night: Night, people: tuple[int, ...], absent: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(player for player in people if player in absent or player not in night.present)
