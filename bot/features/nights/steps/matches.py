"""Between a night and its tables: dealing them and steering them."""

from collections.abc import Collection

from msgspec.structs import replace

from bot.features.nights.model import KIND, Match, Night
from bot.store.ids import NOBODY
from bot.tables.steps import play
from bot.tables.table import Cause, Moment, Presence, Reach, Seat, Table
from bot.tables.terms import Audience, Occasion, Terms, Timing


def dealt(night: Night, match: Match, at: Moment, learners: Collection[int] = ()) -> Table:
    """Deal the table for a match's current game. `learners` are the ids of people new to it."""
    game, options = night.planned.game, night.planned.options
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
        computers = [Seat()] * (game.seats - 1) if state is None else []
        seats = [people[0], *computers, *people[1:]]
    else:
        # Nobody is rated on a game that was dealt without them: a computer takes the place.
        people = [seat if seat.presence is Presence.HERE else Seat() for seat in people]
        state, reach, by_place = None, night.reach, people + [Seat()] * (game.seats - len(people))
        seats = [by_place[place_in(match, seat)] for seat in range(game.seats)]
    table = Table(
        id=match.table_id,
        game_name=game.name,
        guild_id=night.guild_id,
        channel_id=night.channel_id,
        conversation_id=night.conversation_id,
        terms=Terms(
            audience=Audience.OCCASION,
            timing=Timing.BRISK,
            rights=frozenset(),
            occasion=Occasion(KIND, night.id),
        ),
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
    """Return who has this seat in the current game, as an index into the match's scores."""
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
