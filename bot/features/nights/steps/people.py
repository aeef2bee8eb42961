"""What people do to a night: open it, come and go, move it on and end it."""

from math import inf

from msgspec.structs import replace

from bot.features.nights.model import (
    FEWEST_PEOPLE,
    MOST_PEOPLE,
    Invitation,
    Night,
    Phase,
    PlannedRound,
    Player,
)
from bot.features.nights.steps import rounds
from bot.features.nights.steps.programme import BREAK_SECONDS, LONGEST_HOLD, TURN_SECONDS
from bot.store.ids import FORGOTTEN, NOBODY
from bot.tables.refusals import Refused
from bot.tables.steps.deadlines import DAY
from bot.tables.steps.lobby import Place
from bot.tables.table import Moment, Person, Presence, Reach
from games.core import Level
from games.wording import _

NIGHT_OVER = _("That night is over. Press Play again for a new one.")
TOO_FEW = _("A night needs at least two people. Ask someone to press Join.")
NIGHT_STARTED = _("The night has already started.")

GATHERING_SECONDS = 60
ROLL_CALL_SECONDS = 5 * 60
"""Seconds before its start at which a night calls its people, if some signed up early."""
HOLDS_CHANNEL_SECONDS = 15 * 60
"""Seconds before its start that a night takes its channel, as no new night could end in time."""


def open_night(
    place: Place,
    host: Person,
    planned_rounds: tuple[PlannedRound, ...],
    level: Level | None,
    starts_in: int | None,
    now: float,
) -> Night:
    starts_at = now + 60 * starts_in if starts_in else None
    return Night(
        id=place.table_id,
        guild_id=place.guild_id,
        channel_id=place.channel_id,
        conversation_id=place.conversation_id,
        reach=place.reach,
        language=place.language,
        host=host.id,
        programme=planned_rounds,
        level=level or place.settings.level,
        turn_seconds=min(TURN_SECONDS, place.settings.turn_seconds),
        reminders=place.settings.reminders,
        starts_at=starts_at,
        is_ahead=(starts_at or now) - now > HOLDS_CHANNEL_SECONDS,
        players=(Player(host.id, host.name, joined_at=now, username=host.username),),
        until=(starts_at or now) + sign_up_seconds(place.reach),
        touched_at=now,
        redraw_at=now + rounds.REDRAW_AFTER,
    )


def open_booked(
    place: Place, planned_rounds: tuple[PlannedRound, ...], starts_at: float, invitation: Invitation
) -> Night:
    """Open a booked night. It needs no `redraw_at`, as its booking checks that it is posted."""
    night = open_night(place, Person(NOBODY, ""), planned_rounds, None, None, invitation.made_at)
    until = starts_at + sign_up_seconds(place.reach)
    return replace(
        night, players=(), starts_at=starts_at, until=until, invitation=invitation, redraw_at=None
    )


def sign_up_seconds(reach: Reach) -> float:
    """Return how long a sign-up lasts after its latest Join, or after the night's set time."""
    return 30 * 60 if reach is Reach.BOT else DAY


def join(night: Night, player: Player, at: Moment) -> Night:
    """Sign up, or come back."""
    _require_going(night)
    number, gone = night.number_of(player.user_id), night.who_are(Presence.QUIT)
    if number in (None, *gone) and len(night.players) - len(gone) >= MOST_PEOPLE:
        raise Refused(_("Sorry, this night is full: there's room for {count}.", count=MOST_PEOPLE))
    if number is not None:
        back = night.with_player(number, presence=Presence.HERE, joined_at=at.now)
        return wake(back, player.user_id, at)
    night = replace(night, players=(*night.players, replace(player, joined_at=at.now)))
    if night.phase is Phase.SIGN_UP:
        return replace(night, until=max(night.until, at.now + sign_up_seconds(night.reach)))
    return night


def wake(night: Night, user_id: int, at: Moment) -> Night:
    """Note that a person is there, as any button shows. Someone who left must press Join."""
    number = night.number_of(user_id)
    if number is None or night.is_over:
        return night
    if night.phase is Phase.SIGN_UP and at.now >= (night.starts_at or inf) - ROLL_CALL_SECONDS:
        # The roll call is overdue, so count this press as their answer to it.
        return night.with_player(number, joined_at=at.now)
    if number in night.who_are(Presence.AWAY, Presence.INVITED):
        night = night.with_player(number, presence=Presence.HERE)
    for table, match in enumerate(night.matches):
        if number in match.idle:
            idle = tuple(each for each in match.idle if each != number)
            night = night.with_match(table, replace(match, idle=idle))
    return night


def leave(night: Night, user_id: int, at: Moment) -> Night:
    _require_going(night)
    number = night.number_of(user_id)
    if number is None:
        raise Refused(_("You're not in this night. Press Join to play."))
    if night.rounds or night.matches:
        return night.with_player(number, presence=Presence.QUIT)
    night = replace(night, players=night.players[:number] + night.players[number + 1 :])
    if not night.players and night.host != NOBODY:
        return rounds.ended(night, Phase.LAPSED, at.now)
    return night


def leader(night: Night) -> int | None:
    """Return the player who moves the night on: the host if here, or else the first to join."""
    if night.host == NOBODY:
        return None
    host = night.number_of(night.host)
    return host if host in night.present else next(iter(night.present), None)


def start(night: Night, user_id: int, at: Moment) -> Night:
    _require_leader(night, user_id)
    if night.phase is not Phase.SIGN_UP:
        raise Refused(NIGHT_STARTED)
    if len(night.players) < FEWEST_PEOPLE:
        raise Refused(TOO_FEW)
    if (number := night.number_of(user_id)) is not None:
        night = night.with_player(number, joined_at=at.now)
    night = replace(night, is_ahead=False)
    if rounds.early_ones(night, at.now):
        night = replace(night, starts_at=None)
        return rounds.gather(night, at.now, at.now + GATHERING_SECONDS, at.now)
    return rounds.begin(night, at)


def choose_games(night: Night, user_id: int, planned_rounds: tuple[PlannedRound, ...]) -> Night:
    _require_leader(night, user_id)
    if night.phase is not Phase.SIGN_UP:
        raise Refused(NIGHT_STARTED)
    return replace(night, programme=planned_rounds)


def hold(night: Night, user_id: int, at: Moment, *, wanted: bool) -> Night:
    """Pause this break or the coming one, or take that back."""
    _require_leader(night, user_id)
    if not can_be_held(night):
        raise Refused(_("A night can only pause between two rounds."))
    if night.phase is Phase.BREAK and wanted != night.on_hold:
        until = at.now + (LONGEST_HOLD if wanted else BREAK_SECONDS)
        night = replace(night, until=until, touched_at=at.now)
    return replace(night, on_hold=wanted)


def can_be_held(night: Night) -> bool:
    return not night.is_last_round if night.phase is Phase.PLAY else bool(night.rounds)


def next_round(night: Night, user_id: int, rounds_played: int, at: Moment) -> Night:
    """Cut short the break that follows so many rounds, and no later one."""
    _require_leader(night, user_id)
    if night.phase is not Phase.BREAK or len(night.rounds) != rounds_played:
        raise Refused(_("That round has already begun."))
    if not night.present:
        raise Refused(_("Nobody's playing right now. Press Join to go on."))
    if night.is_gathering and len(night.present) < FEWEST_PEOPLE:
        raise Refused(TOO_FEW)
    return rounds.begin(night, at)


def end(night: Night, user_id: int, at: Moment, *, is_manager: bool) -> Night:
    _require_going(night)
    if user_id != night.host and not is_manager:
        raise Refused(_("Only the host or a server manager can end the night."))
    return rounds.call_off(night, at)


def forget(night: Night, user_id: int, at: Moment) -> Night:
    """Leave, and take the name and the id off the night."""
    if not night.is_over and night.number_of(user_id) is not None:
        night = leave(night, user_id, at)
    if (number := night.number_of(user_id)) is not None:
        night = night.with_player(number, user_id=FORGOTTEN, name="", username="")
    if invitation := night.invitation:
        others = tuple(each for each in invitation.user_ids if each != user_id)
        night = replace(night, invitation=replace(invitation, user_ids=others))
    return replace(night, host=FORGOTTEN if night.host == user_id else night.host)


def _require_going(night: Night) -> None:
    if night.is_over:
        raise Refused(NIGHT_OVER)


def _require_leader(night: Night, user_id: int) -> None:
    _require_going(night)
    number = leader(night)
    if user_id != night.host and (number is None or night.players[number].user_id != user_id):
        raise Refused(_("Only the night's host can do that."))
