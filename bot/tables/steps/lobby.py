"""From a command to the deal: invitations, open seats and rematches."""

from typing import NamedTuple

from msgspec.structs import replace

from bot.locales import ENGLISH
from bot.store.ids import COMPUTERS, FORGOTTEN
from bot.store.rows import PRIVATE, GuildSettings
from bot.tables.refusals import NOT_OVER, NOT_YOUR_TABLE, OVER, STALE, OutOfDate, Refused
from bot.tables.steps import fair_play, play
from bot.tables.table import (
    Cause,
    Moment,
    Person,
    Presence,
    Reach,
    Request,
    Seat,
    Series,
    Table,
)
from bot.tables.terms import (
    HUNT_TERMS,
    OWN_HUNT_TERMS,
    PRIVATE_TERMS,
    SLOW_TERMS,
    USUAL_TERMS,
    Start,
    Terms,
    Timing,
)
from games.core import AnyGame, Level
from games.wording import _


class Place(NamedTuple):
    """Where a new table goes."""

    table_id: int
    guild_id: int
    channel_id: int
    settings: GuildSettings
    reach: Reach = Reach.BOT
    language: str = ENGLISH
    conversation_id: int | None = None


def open_table(game: AnyGame, place: Place, host: Person, request: Request, at: Moment) -> Table:
    return _deal_if_ready(_lobby(game, place, host, request, at), at)


def open_at(
    game: AnyGame,
    place: Place,
    host: Person,
    at: Moment,
    *,
    state: object,
    computers: int,
    terms: Terms,
    request: Request,
) -> Table:
    """Open a table for one person, from a given position. They have the first seat."""
    table = _lobby(game, place, host, request, at)
    seats = table.seats + (Seat(),) * computers
    terms = replace(terms, start=Start.POSITION)
    return play.settle(replace(table, terms=terms, seats=seats, state=state, made_for={}), at)


def options_for(game: AnyGame, place: Place, request: Request) -> dict[str, str | int]:
    """Return the options asked for, filling gaps from the place's settings and language."""
    local = {"language": place.language.partition("_")[0]} | place.settings.game_options(game.name)
    suitable = {
        option.name: local[option.name]
        for option in game.options
        if option.name in local and local[option.name] in option.values
    }
    return game.with_defaults(suitable | request.options)


def is_hunt(game: AnyGame, request: Request) -> bool:
    return game.as_round is not None and game.as_round.is_hunt(request.options)


def _terms(game: AnyGame, place: Place, request: Request) -> Terms:
    """A round is open to its whole channel, so it is private only if that was asked for."""
    if is_hunt(game, request):
        return OWN_HUNT_TERMS if request.is_private else HUNT_TERMS
    if request.is_slow:
        return SLOW_TERMS
    is_solo = not (game.as_round or request.invited or request.open_to_all)
    is_private = request.is_private or (is_solo and place.settings.solo_games == PRIVATE)
    return PRIVATE_TERMS if is_private else USUAL_TERMS


def _lobby(game: AnyGame, place: Place, host: Person, request: Request, at: Moment) -> Table:
    guests = (Seat(user_id, presence=Presence.INVITED) for user_id in request.invited)
    level = None if request.asks_for_fit else request.level or place.settings.level
    fit = None if level else host.fit
    return Table(
        id=place.table_id,
        game_name=game.name,
        guild_id=place.guild_id,
        channel_id=place.channel_id,
        conversation_id=place.conversation_id,
        reach=place.reach,
        language=place.language,
        terms=_terms(game, place, request),
        host=host.id,
        level=game.level_for(fit.strength) if fit else level or game.default_level,
        fit=fit,
        options=options_for(game, place, request),
        turn_seconds=place.settings.turn_seconds,
        reminders=place.settings.reminders or request.is_slow,
        seats=(
            Seat(host.id, host.name, is_first_game=host.is_new, username=host.username),
            *guests,
        ),
        open_to_all=request.open_to_all,
        touched_at=at.now,
    )


def rematch(
    old: Table, place: Place, host: Person, at: Moment, level: Level | None = None
) -> Table:
    """Open the same game again. Anyone may restart a round; other games ask the same people."""
    if old.ending is None:
        raise Refused(NOT_OVER)
    people = [seat.user_id for seat in old.seats if seat.user_id and seat.user_id > 0]
    series: Series | None = running_score(old)
    if old.is_shared:
        people, series = [host.id], None
    if host.id not in people:
        raise Refused(NOT_YOUR_TABLE)
    guests = tuple(user_id for user_id in people if user_id != host.id)
    options = old.game.with_defaults(old.options)  # a stored table may lack newer options
    is_own_round = old.is_private and old.game.as_round is not None
    is_slow = old.terms.timing is Timing.SLOW and bool(guests)
    request = Request(None, options, guests, is_private=is_own_round, is_slow=is_slow)
    table = _lobby(old.game, place, host, request.at_level(level or old.level_name), at)
    order, known = people[1:] + people[:1], {seat.user_id: seat for seat in old.seats}
    seats = tuple(
        seat
        if seat.name
        else replace(seat, name=known[seat.user_id].name, username=known[seat.user_id].username)
        for seat in sorted(table.seats, key=lambda seat: order.index(seat.user_id or 0))
    )
    table = replace(table, seats=seats, series=series, previous_id=old.id)
    return _deal_if_ready(table, at)


def running_score(table: Table) -> Series:
    """Return the score between these people, with this game counted if it is over."""
    series = table.series or Series({seat.user_id or COMPUTERS: 0 for seat in table.seats})
    if table.ending is None or fair_play.was_deserted(table) or fair_play.is_scoreless(table):
        return series
    winners = {
        COMPUTERS if seat.played_by_computer else seat.user_id or COMPUTERS
        for seat in (table.seats[at] for at in table.ending.winners)
    }
    series = replace(series, last_winners=tuple(sorted(winners)))
    if len(winners) != 1:
        return replace(series, ties=series.ties + bool(winners))
    (winner,) = winners
    return replace(series, wins=series.wins | {winner: series.wins.get(winner, 0) + 1})


def ask_for_another(table: Table, user_id: int, request: Request) -> Table:
    """Keep a request until its maker says whether to give this table up for it."""
    seat = table.seat_of(user_id)
    if seat is None:
        raise Refused(NOT_YOUR_TABLE)
    return table.with_seat(seat, next_request=request)


def join(table: Table, person: Person, at: Moment) -> Table:
    _require_lobby(table)
    seat = table.seat_of(person.id)
    if seat is None:
        if not table.open_to_all or len(table.seats) == table.game.seats:
            raise Refused(_("Sorry, the remaining seats are reserved."))
        table = replace(table, seats=(*table.seats, Seat(person.id)))
        seat = len(table.seats) - 1
    elif table.seats[seat].presence is not Presence.INVITED:
        raise Refused(_("You already have a seat at this table."))
    table = table.with_seat(
        seat,
        name=person.name,
        username=person.username,
        presence=Presence.HERE,
        is_first_game=person.is_new,
    )
    return _deal_if_ready(table, at)


def cancel(table: Table, user_id: int, at: Moment) -> Table:
    """The host calls the table off; anyone else declines, or gives their seat back."""
    _require_lobby(table)
    if table.seat_of(user_id) is None:
        raise Refused(NOT_YOUR_TABLE)
    if user_id == table.host:
        return table.ended(Cause.CANCELLED, at.now)
    others = tuple(seat for seat in table.seats if seat.user_id != user_id)
    table = replace(table, seats=others, series=None)
    if len(table.seats) == 1 and not table.open_to_all:
        return table.ended(Cause.DECLINED, at.now)
    return _deal_if_ready(table, at)


def leave(table: Table, user_id: int, at: Moment) -> Table:
    return (cancel if table.in_lobby else play.resign)(table, user_id, at)


def start(table: Table, user_id: int, at: Moment) -> Table:
    _require_lobby(table)
    play.require_host(table, user_id)
    return _deal(table, at)


def lapse(table: Table, at: Moment) -> Table:
    """Close a lobby. If friends have joined a slow one, it starts with the seats that it has."""
    has_company = sum(seat.presence is Presence.HERE for seat in table.seats) > 1
    if table.terms.timing is Timing.SLOW and has_company:
        return _deal(table, at)
    return table.ended(Cause.LAPSED, at.now)


def may_keep_open(table: Table) -> bool:
    has_lapsed = table.ending is not None and table.ending.cause is Cause.LAPSED
    return has_lapsed and table.state is None and not table.is_slow


def keep_open(table: Table, user_id: int, at: Moment) -> Table:
    """Reopen a live invitation as a slow one. Anyone who had joined it is asked again."""
    play.require_host(table, user_id)
    if not may_keep_open(table):
        raise OutOfDate(STALE)
    seats = tuple(
        seat if seat.user_id == user_id else replace(seat, presence=Presence.INVITED)
        for seat in table.seats
        if seat.user_id != FORGOTTEN
    )
    return replace(
        table,
        terms=SLOW_TERMS,
        reminders=True,
        seats=seats,
        open_to_all=table.open_to_all or len(seats) == 1,
        ending=None,
        touched_at=at.now,
    )


def _require_lobby(table: Table) -> None:
    if not table.in_lobby:
        raise OutOfDate(OVER if table.ending else _("That game has already started."))


def _deal_if_ready(table: Table, at: Moment) -> Table:
    awaited = any(seat.presence is Presence.INVITED for seat in table.seats)
    has_room = table.open_to_all and len(table.seats) < table.game.seats
    return table if awaited or has_room else _deal(table, at)


def _deal(table: Table, at: Moment) -> Table:
    game = table.game
    people = tuple(seat for seat in table.seats if seat.presence is Presence.HERE)
    series = table.series
    if series and series.wins.keys() - {COMPUTERS} != {seat.user_id for seat in people}:
        series = None
    table = replace(
        table,
        seats=people if table.is_hunt else people + (Seat(),) * (game.seats - len(people)),
        series=series,
        made_for={},
        state=game.start(table.options, at.rng, at.now),
    )
    return play.settle(table, at)
