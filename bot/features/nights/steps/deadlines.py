"""What time and its tables do to a night, and when."""

from collections.abc import Mapping, Sequence
from math import inf

from msgspec.structs import replace

from bot.features.nights.model import FEWEST_PEOPLE, Night, Phase
from bot.features.nights.steps import people, programme, results, rounds
from bot.tables.steps import lost_time
from bot.tables.steps.deadlines import DAY, KEPT_SECONDS
from bot.tables.steps.lost_time import Gap
from bot.tables.table import Cause, Moment, Presence, Table

Tables = Mapping[int, Table | None]
"""This maps ids to a night's tables in play. A damaged one is None; an unopened one is left out."""

LOOK_SECONDS = 10
"""Seconds between checks on the tables, so that a result counts even if a crash lost news of it."""
LATEST_START = 30 * 60
LONGEST_WAIT = 3 * 60 * 60
"""Seconds by which a night may start late if another has its channel, in place of LATEST_START."""
DESERTED_SECONDS = 60 * 60
LONGEST_CUT_OFF = 7 * DAY


def due_at(night: Night) -> float:
    due = next_event_at(night)
    return min(due, night.redraw_at) if night.redraw_at else due


def can_wait(night: Night) -> bool:
    """Tell whether all that is left to do for a night is to delete it."""
    return night.is_over and not night.matches and not night.redraw_at


def is_expired(night: Night, now: float) -> bool:
    """Tell whether a night has been over for so long that it need not be stored."""
    return night.is_over and not night.matches and now >= next_event_at(night)


def next_event_at(night: Night) -> float:
    if night.is_over:
        return night.touched_at + (LOOK_SECONDS if night.matches else KEPT_SECONDS)
    return min(_next_step_at(night), _last_chance(night))


def _next_step_at(night: Night) -> float:
    if night.is_ahead:
        takes_channel_at = (night.starts_at or 0) - people.HOLDS_CHANNEL_SECONDS
        return max(takes_channel_at, night.touched_at + LOOK_SECONDS)
    if night.is_cut_off:
        return night.touched_at + LONGEST_CUT_OFF
    if night.phase is Phase.PLAY:
        deals = [match.next_at for match in night.matches if match.next_at]
        limit = inf if night.overtime else night.until
        return min(night.touched_at + LOOK_SECONDS, limit, *deals)
    if night.is_gathering:
        is_complete = night.starts_at is None and not night.who_are(Presence.INVITED)
        due = night.touched_at if is_complete else night.until
        return due if len(night.present) >= FEWEST_PEOPLE else inf
    if night.on_hold:  # its last minute is an ordinary break, in which people are called back
        return night.until - people.GATHERING_SECONDS
    if night.phase is Phase.BREAK:
        return night.until + (0 if night.present else DESERTED_SECONDS)
    if (starts_at := _set_time(night)) is not None:
        has_early_ones = rounds.early_ones(night, starts_at)
        return starts_at - (
            people.ROLL_CALL_SECONDS if has_early_ones else people.GATHERING_SECONDS
        )
    return night.until


def _set_time(night: Night) -> float | None:
    """Return when a sign-up starts by itself, or None if it has no set time or too few people."""
    return night.starts_at if len(night.players) >= FEWEST_PEOPLE else None


def _last_chance(night: Night) -> float:
    """Return when a night that should have begun is given up."""
    if night.is_gathering:
        return (night.starts_at or night.until) + LATEST_START
    if night.phase is not Phase.SIGN_UP or night.starts_at is None:
        return inf
    return latest_start(night.starts_at, night.touched_at if night.is_ahead else 0)


def latest_start(starts_at: float, waited_until: float) -> float:
    """Return how late a night may start. Another night had the channel until `waited_until`."""
    return min(max(starts_at, waited_until) + LATEST_START, starts_at + LONGEST_WAIT)


def tick(
    night: Night,
    tables: Tables,
    at: Moment,
    gaps: Sequence[Gap] | None,
    *,
    is_kept_waiting: bool = False,
) -> Night:
    """Take in the state of a night's tables, and act on its deadline if that has come.

    `gaps` are those since the night was last touched, or None if nobody can be reached now.
    """
    if night.redraw_at and night.redraw_at <= at.now:
        night = replace(night, redraw_at=None)
    if any(
        table and table.ending and table.ending.cause is Cause.UNREACHABLE
        for table in tables.values()
    ):
        night = rounds.call_off(night, at)
    if night.is_over:
        return _closed(night, tables, at.now)
    if at.now >= _last_chance(night):
        return _given_up(night, at.now)
    if night.is_ahead and at.now >= _next_step_at(night):
        night = replace(night, touched_at=at.now) if is_kept_waiting else _claimed(night, at.now)
    night = _observed(night, tables, at.now, was_out=gaps is None or bool(gaps))
    if night.phase is Phase.PLAY and all(match.done for match in night.matches):
        return rounds.scored(night, at.now)
    if gaps is not None:
        night = _resumed(night, [Gap(night.touched_at, at.now)] if night.is_cut_off else gaps)
    elif night.phase is not Phase.SIGN_UP or _set_time(night):
        return _cut_off(night, at.now)
    if rounds.is_closing(night):
        night = replace(night, until=min(night.until, at.now + programme.BELL_SECONDS))
    return night if at.now < next_event_at(night) else _acted(night, at)


def _claimed(night: Night, now: float) -> Night:
    """Let a night take its channel. If that is late, put off its start so people can be called."""
    starts_at = max(night.starts_at or 0, now + people.ROLL_CALL_SECONDS)
    until = max(night.until, starts_at + LATEST_START)
    return replace(night, is_ahead=False, starts_at=starts_at, until=until)


def _given_up(night: Night, now: float) -> Night:
    """End a night that never began. It lapsed if the bot was there and too few people were."""
    was_there = now < _last_chance(night) + people.GATHERING_SECONDS
    is_short = was_there and len(night.present) < FEWEST_PEOPLE
    return rounds.ended(night, Phase.LAPSED if is_short else Phase.MISSED, now)


def _acted(night: Night, at: Moment) -> Night:
    if night.phase is Phase.PLAY:
        return _played_on(night, at.now)
    if night.on_hold:
        return replace(night, on_hold=False)
    if night.phase is Phase.BREAK:
        if night.present:
            return rounds.begin(night, at)
        return rounds.ended(night, Phase.STOPPED, at.now)
    if (starts_at := _set_time(night)) is not None:
        notice = min(at.now + programme.BREAK_SECONDS, _last_chance(night) - LOOK_SECONDS)
        return rounds.gather(night, starts_at, max(starts_at, notice), at.now)
    return rounds.ended(night, Phase.LAPSED, at.now)


def _closed(night: Night, tables: Tables, now: float) -> Night:
    if not night.matches:
        return night
    still_open = tuple(
        match for match in night.matches if (table := tables.get(match.table_id)) and table.in_play
    )
    return replace(night, matches=still_open, touched_at=now)


def _observed(night: Night, tables: Tables, now: float, *, was_out: bool) -> Night:
    for number, match in enumerate(night.matches):
        if match.in_play and match.table_id in tables:
            if table := tables[match.table_id]:
                night = results.observed(night, number, table, now, was_out=was_out)
            else:
                night = night.with_match(number, replace(match, idle=()))
                night = results.finished(night, number, games=match.game)
    return night


def _cut_off(night: Night, now: float) -> Night:
    if now < next_event_at(night):
        return night
    if night.is_cut_off:
        return rounds.ended(night, Phase.STOPPED if night.rounds else Phase.LAPSED, now)
    return replace(night, is_cut_off=True)


def _resumed(night: Night, gaps: Sequence[Gap]) -> Night:
    """Give back the time in which nobody could act. A sign-up, like any lobby, gets none back."""
    night = replace(night, is_cut_off=False)
    if night.phase is Phase.SIGN_UP or not gaps:
        return night
    back_at = gaps[-1].end
    if night.phase is Phase.BREAK and night.present:
        return replace(night, until=lost_time.put_off(night.until, gaps), touched_at=back_at)
    soonest = back_at + programme.BETWEEN_GAMES
    matches = tuple(
        replace(each, next_at=each.next_at and max(each.next_at, soonest)) for each in night.matches
    )
    until = night.until + lost_time.total(gaps)
    return replace(night, matches=matches, until=until, touched_at=back_at)


def _played_on(night: Night, now: float) -> Night:
    """Deal each match's next game, unless the round's time is up or its people have gone."""
    night = replace(night, overtime=now >= night.until, touched_at=now)
    for number, match in enumerate(night.matches):
        if match.next_at is None or (now < match.next_at and not night.overtime):
            continue
        game = match.game + 1
        if night.overtime or not set(match.people) & set(night.present):
            night = results.finished(night, number, games=game)
        else:
            table_id = rounds.table_id(night, len(night.rounds), number, game)
            match = replace(match, game=game, table_id=table_id, next_at=None)
            night = night.with_match(number, match)
    return rounds.scored(night, now) if all(match.done for match in night.matches) else night
