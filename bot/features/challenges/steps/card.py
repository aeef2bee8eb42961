"""A challenge from its opening to its end."""

from msgspec.structs import replace

from bot.features.challenges.model import Challenge, Deal, Standings
from bot.store.ids import FORGOTTEN
from bot.tables.refusals import Refused
from bot.tables.steps.deadlines import DAY, SECOND_TRY
from bot.tables.steps.lobby import Place
from bot.tables.table import Cause, Moment, Person
from bot.tables.table_service import SHOWN_WITHIN
from games.wording import _

OPEN_SECONDS = 3 * DAY
GRACE = 15 * 60
"""Seconds for which attempts that were begun in time may go on after the close."""
KEPT_SECONDS = 25 * DAY
"""A finished challenge is removed after this, which is before the first of its tables is."""

CLOSED = _("This challenge has closed.")
NOT_FOR_YOU = _("This challenge is between two other people. Type /challenge to set your own!")


def opened(
    deal: Deal,
    place: Place,
    host: Person,
    guests: tuple[int, ...],
    previous_id: int | None,
    now: float,
) -> Challenge:
    return Challenge(
        id=place.table_id,
        guild_id=place.guild_id,
        channel_id=place.channel_id,
        conversation_id=place.conversation_id,
        host=host.id,
        host_name=host.name,
        between=(host.id, *guests) if guests else None,
        previous_id=previous_id,
        deal=deal,
        closes_at=now + OPEN_SECONDS,
        touched_at=now,
        reach=place.reach,
        language=place.language,
        redraw_at=now + SHOWN_WITHIN,
    )


def is_for(challenge: Challenge, user_id: int) -> bool:
    return challenge.between is None or user_id in challenge.between


def is_open(challenge: Challenge, now: float) -> bool:
    return not challenge.ending and now < challenge.closes_at


def have_all_played(challenge: Challenge, standings: Standings) -> bool:
    return challenge.between is not None and standings.finished >= len(challenge.between)


def require_playable(challenge: Challenge, user_id: int, now: float) -> None:
    if not is_for(challenge, user_id):
        raise Refused(NOT_FOR_YOU)
    if not is_open(challenge, now):
        raise Refused(CLOSED)


def due_at(challenge: Challenge) -> float:
    due = challenge.bell_at or challenge.closes_at
    if challenge.ending:
        due = challenge.touched_at + KEPT_SECONDS
    return min(due, challenge.redraw_at or due)


def caught_up(challenge: Challenge, standings: Standings, at: Moment) -> Challenge:
    """Take in the attempts as they now stand, and act on any deadline that has passed."""
    after = challenge
    if not challenge.ending:
        after = _closed_if_due(_with_standings(challenge, standings), at.now)
    if after != challenge:
        return replace(after, touched_at=at.now, redraw_at=at.now + SECOND_TRY)
    is_redraw_due = challenge.redraw_at is not None and challenge.redraw_at <= at.now
    return replace(challenge, redraw_at=None) if is_redraw_due else challenge


def _with_standings(challenge: Challenge, standings: Standings) -> Challenge:
    former, after = challenge.standings.winners, replace(challenge, standings=standings)
    if not (former and standings.winners and standings.winners[0].score > former[0].score):
        return after
    were_told = challenge.reminder and challenge.reminder.turn == challenge.lead_changes
    overtaken = (
        *(() if were_told else challenge.overtaken),
        *(each.user_id for each in former if each.user_id != FORGOTTEN),
    )
    return replace(after, lead_changes=challenge.lead_changes + 1, overtaken=overtaken)


def _closed_if_due(challenge: Challenge, now: float) -> Challenge:
    standings, is_late = challenge.standings, now >= challenge.closes_at
    if standings.playing:
        return (
            replace(challenge, bell_at=challenge.bell_at or now + GRACE) if is_late else challenge
        )
    if not (is_late or have_all_played(challenge, standings)):
        return challenge
    return replace(challenge, ending=Cause.PLAYED if standings.finished else Cause.LAPSED)


def called_off(challenge: Challenge, at: Moment, cause: Cause = Cause.CALLED_OFF) -> Challenge:
    """End it so that it counts for nobody."""
    return challenge if challenge.ending else replace(challenge, ending=cause, touched_at=at.now)


def cancelled(
    challenge: Challenge, user_id: int, begun: set[int], at: Moment, *, is_manager: bool
) -> Challenge:
    """End it for someone who has not seen the deal, and so is not escaping a bad result."""
    if challenge.ending:
        raise Refused(CLOSED)
    if user_id in begun:
        raise Refused(_("You've played this one, so you can't call it off."))
    if user_id in challenge.guests:
        return called_off(challenge, at, Cause.DECLINED)
    if user_id == challenge.host and not begun:
        return called_off(challenge, at, Cause.CANCELLED)
    if is_manager and user_id != challenge.host:
        return called_off(challenge, at)
    raise Refused(_("Only its host can call a challenge off, and only before anyone has played."))


def without(challenge: Challenge, user_id: int) -> Challenge:
    """Return the challenge with a person's id and name removed. It goes on for the others."""
    leaders = tuple(
        replace(each, user_id=FORGOTTEN, name="") if each.user_id == user_id else each
        for each in challenge.standings.leaders
    )
    if challenge.host == user_id:
        challenge = replace(challenge, host=FORGOTTEN, host_name="")
    return replace(
        challenge,
        between=challenge.between and tuple(each for each in challenge.between if each != user_id),
        standings=replace(challenge.standings, leaders=leaders),
        overtaken=tuple(each for each in challenge.overtaken if each != user_id),
    )
