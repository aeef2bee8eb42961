"""Between a night and its tables: dealing them and steering them."""

from collections.abc import Collection

from msgspec.structs import replace

from bot.nights.night import Match, Night
from bot.tables.steps import play
from bot.tables.table import (
    FORMAT,
    NOBODY,
    Cause,
    Moment,
    Origin,
    Presence,
    Reach,
    Seat,
    Table,
)


def dealt(night: Night, match: Match, at: Moment, learners: Collection[int] = ()) -> Table:
    """The table for the match's present game. `learners` are ids of people who are new to it."""
    game, options = night.item.game, night.item.options
    players = (night.players[player] for player in match.people)
    people = [
        Seat(
            each.user_id,
            each.name,
            each.presence,
            missed,
            is_first_game=each.user_id in learners,
            username=each.username,
        )
        for each, missed in zip(players, match.missed, strict=True)
    ]
    if typed := game.as_round:
        people = [replace(seat, presence=Presence.HERE) for seat in people]
        reach = night.reach if night.reads_chat else Reach.TOKENS
        is_alone = len(people) < len(match.scores)
        state = None if is_alone else typed.start_among(len(people), options, at.rng, at.now)
        seats = [people[0], *[Seat()] * (game.seats - 1) * (state is None), *people[1:]]
    else:
        # Nobody is rated on a game that was dealt without them: a computer takes the place.
        people = [seat if seat.presence is Presence.HERE else Seat() for seat in people]
        state, reach, by_place = None, night.reach, people + [Seat()] * (game.seats - len(people))
        seats = [by_place[place_in(match, seat)] for seat in range(game.seats)]
    table = Table(
        id=match.table_id,
        format=FORMAT,
        game_name=game.name,
        guild_id=night.guild_id,
        channel_id=night.channel_id,
        conversation_id=night.conversation_id,
        origin=Origin.NIGHT,
        night_id=night.id,
        reach=reach,
        language=night.language,
        host=NOBODY,
        level=night.level or game.default_level,
        options=options,
        turn_seconds=night.turn_seconds,
        reminders=night.reminders,
        seats=tuple(seats),
        made_for={},
        state=game.start(options, at.rng, at.now) if state is None else state,
        touched_at=at.now,
    )
    return play.settle(table, at)


def place_in(match: Match, seat: int) -> int:
    """Whose seat it is in the present game, as a position in the match's scores."""
    return (seat + match.game) % len(match.scores)


def steered(table: Table, night: Night, at: Moment) -> Table:
    """Bring a table into line with its night."""
    if not table.in_play:
        return table
    if night.is_over:
        return play.call_off(table, at)
    if table.game.as_round:
        return table
    if night.is_cut_off:
        return replace(table, clock=None) if table.clock else table
    gone = {player.user_id for player in night.players if player.presence is Presence.QUIT}
    steered = table
    for number, seat in enumerate(table.seats):
        if seat.user_id in gone and seat.presence is Presence.HERE:
            steered = steered.with_seat(number, presence=Presence.AWAY)
    if night.overtime:
        return play.call_off(steered, at, Cause.BELL)
    is_running = table.clock or play.computer_to_move(table) is not None
    return table if steered is table and is_running else play.settle(steered, at)
