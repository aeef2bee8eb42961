"""What people do to a night: open it, come and go, move it on and end it."""

from msgspec.structs import replace

from bot.nights.night import FEWEST_PEOPLE, MOST_PEOPLE, Item, Night, Phase, Player
from bot.nights.programme import TURN_SECONDS
from bot.nights.steps import rounds
from bot.tables.refusals import Refused, Why
from bot.tables.steps.deadlines import DAY
from bot.tables.steps.lobby import Place
from bot.tables.table import FORGOTTEN, Moment, Person, Presence, Reach
from games.core import Level


def open_night(
    place: Place,
    host: Person,
    items: tuple[Item, ...],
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
        programme=items,
        level=level or place.settings.level,
        turn_seconds=min(TURN_SECONDS, place.settings.turn_seconds),
        starts_at=starts_at,
        players=(Player(host.id, host.name),),
        until=(starts_at or now) + sign_up_seconds(place.reach),
        touched_at=now,
        redraw_at=now + rounds.REDRAW_AFTER,
    )


def sign_up_seconds(reach: Reach) -> float:
    """How long a sign-up lasts after its newest name, or after the time for which it was set."""
    return 30 * 60 if reach is Reach.BOT else DAY


def join(night: Night, player: Player, at: Moment) -> Night:
    """Sign up, or come back."""
    _require_going(night)
    if (number := night.number_of(player.user_id)) is not None:
        return night.with_player(number, presence=Presence.HERE)
    if len(night.players) == MOST_PEOPLE:
        raise Refused(Why.NIGHT_FULL)
    night = replace(night, players=(*night.players, player))
    if night.phase is Phase.SIGN_UP:
        return replace(night, until=max(night.until, at.now + sign_up_seconds(night.reach)))
    return night


def wake(night: Night, user_id: int) -> Night:
    """Any button ends sitting out. Only Join undoes Leave."""
    number = night.number_of(user_id)
    if number is None or night.is_over or night.players[number].presence is not Presence.AWAY:
        return night
    return night.with_player(number, presence=Presence.HERE)


def leave(night: Night, user_id: int, at: Moment) -> Night:
    _require_going(night)
    number = night.number_of(user_id)
    if number is None:
        raise Refused(Why.NOT_IN_NIGHT)
    if night.rounds or night.matches:
        return night.with_player(number, presence=Presence.QUIT)
    night = replace(night, players=night.players[:number] + night.players[number + 1 :])
    if not night.players and night.starts_at is None:
        return rounds.ended(night, Phase.LAPSED, at.now)
    return night


def leader(night: Night) -> int | None:
    """The number of whoever moves the night on: the host if here, or else the first to join."""
    host = night.number_of(night.host)
    return host if host in night.present else next(iter(night.present), None)


def start(night: Night, user_id: int, at: Moment) -> Night:
    _require_leader(night, user_id)
    if night.phase is not Phase.SIGN_UP:
        raise Refused(Why.NIGHT_STARTED)
    if len(night.players) < FEWEST_PEOPLE:
        raise Refused(Why.TOO_FEW)
    return rounds.begin(night, at)


def next_round(night: Night, user_id: int, rounds_played: int, at: Moment) -> Night:
    """Cut short the break that follows so many rounds, and no later one."""
    _require_leader(night, user_id)
    if night.phase is not Phase.BREAK or len(night.rounds) != rounds_played:
        raise Refused(Why.NOT_A_BREAK)
    if not night.present:
        raise Refused(Why.NOBODY_HERE)
    return rounds.begin(night, at)


def end(night: Night, user_id: int, at: Moment, *, is_manager: bool) -> Night:
    require_may_end(night, user_id, is_manager=is_manager)
    return rounds.call_off(night, at)


def require_may_end(night: Night, user_id: int, *, is_manager: bool) -> None:
    _require_going(night)
    if user_id != night.host and not is_manager:
        raise Refused(Why.HOST_OR_MANAGER)


def forget(night: Night, user_id: int, at: Moment) -> Night:
    """Leave, and take the name and the id off the night."""
    if not night.is_over and night.number_of(user_id) is not None:
        night = leave(night, user_id, at)
    if (number := night.number_of(user_id)) is not None:
        night = night.with_player(number, user_id=FORGOTTEN, name="")
    return replace(night, host=FORGOTTEN if night.host == user_id else night.host)


def _require_going(night: Night) -> None:
    if night.is_over:
        raise Refused(Why.NIGHT_OVER)


def _require_leader(night: Night, user_id: int) -> None:
    _require_going(night)
    number = leader(night)
    if user_id != night.host and (number is None or night.players[number].user_id != user_id):
        raise Refused(Why.NIGHT_HOST_ONLY)
