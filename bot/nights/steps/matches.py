"""Between a night and its tables: dealing them, steering them, and reading their results."""

from collections.abc import Collection
from typing import Any

from msgspec.structs import replace

from bot.nights import programme
from bot.nights.night import Find, Match, Night
from bot.tables.steps import play
from bot.tables.table import (
    FORGOTTEN,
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
from games.rounds import Round


def dealt(night: Night, match: Match, at: Moment, learners: Collection[int] = ()) -> Table:
    """The table for the match's present game. `learners` are ids of people who are new to it."""
    game, options = night.item.game, night.item.options
    players = (night.players[player] for player in match.people)
    people = [
        Seat(each.user_id, each.name, each.presence, missed, is_first_game=each.user_id in learners)
        for each, missed in zip(players, match.missed, strict=True)
    ]
    if typed := game.as_round:
        people = [replace(seat, presence=Presence.HERE) for seat in people]
        reach = night.reach if night.reads_chat else Reach.TOKENS
        state = typed.start_among(len(people), options, at.rng, at.now)
        seats = [people[0], *[Seat()] * (game.seats - 1) * (state is None), *people[1:]]
    else:
        # Nobody is rated on a game that was dealt without them: a computer takes the place.
        people = [seat if seat.presence is Presence.HERE else Seat() for seat in people]
        state, reach, by_place = None, night.reach, people + [Seat()] * (game.seats - len(people))
        seats = [by_place[_place_in(match, seat)] for seat in range(game.seats)]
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
        reminders=False,
        seats=tuple(seats),
        state=game.start(options, at.rng, at.now) if state is None else state,
        touched_at=at.now,
    )
    return play.settle(table, at)


def _place_in(match: Match, seat: int) -> int:
    """Whose seat it is in the present game, as a position in the match's scores."""
    return (seat + match.game) % len(match.scores)


def steered(table: Table, night: Night, at: Moment) -> Table:
    """Bring a table into line with its night."""
    if not table.in_play:
        return table
    if night.is_over:
        return play.call_off(table, at)
    if table.is_shared:
        return table
    if night.paused:
        return replace(table, clock=None) if table.clock else table
    gone = {player.user_id for player in night.players if player.presence is Presence.QUIT}
    steered = table
    for number, seat in enumerate(table.seats):
        if seat.user_id in gone and seat.presence is Presence.HERE:
            steered = steered.with_seat(number, presence=Presence.AWAY)
    if night.overtime:
        return _played_out(steered, at)
    is_running = table.clock or play.computer_to_move(table) is not None
    return table if steered is table and is_running else play.settle(steered, at)


def without(table: Table, user_id: int, at: Moment) -> Table:
    """Take a person's name and id off a table, and leave their seat to a computer."""
    if (seat := table.seat_of(user_id)) is None or not table.in_play:
        return table
    table = table.with_seat(seat, user_id=FORGOTTEN, name="")
    return (
        table if table.is_shared else play.settle(table.with_seat(seat, presence=Presence.AWAY), at)
    )


def _played_out(table: Table, at: Moment) -> Table:
    game = table.game
    while (seat := table.to_move) is not None:
        table = play.applied(table, seat, game.timeout_move(game.view(table.state, seat), at.rng))
    return play.settle(table, at)


def observed(night: Night, number: int, table: Table, now: float) -> Night:
    """Take in how the table of a match stands, and its result once it has one."""
    match = night.matches[number]
    if game := table.game.as_round:
        return _round_over(night, number, table, game) if table.ending else night
    seats = sorted(range(len(table.seats)), key=lambda seat: _place_in(match, seat))
    left = table.game.cards_left(table.game.view(table.state, None))
    match = replace(match, cards_left=tuple(left[seat] for seat in seats) if left else ())
    if not table.ending:
        return with_match(night, number, match)
    match = _game_over(match, table, seats, now)
    for player, seat in zip(match.people, seats, strict=False):
        timed_out = table.seats[seat].presence is Presence.AWAY
        if timed_out and night.players[player].presence is Presence.HERE:
            night = night.with_player(player, presence=Presence.AWAY)
    return with_match(night, number, match)


def _game_over(match: Match, table: Table, seats: list[int], now: float) -> Match:
    assert table.ending
    winners = table.ending.winners
    if match.cards_left and table.ending.cause is Cause.PLAYED:
        gains = [-left for left in match.cards_left]
    else:
        gains = [seat in winners and len(winners) < len(seats) for seat in seats]
    held = {player: table.seats[seat] for player, seat in zip(match.people, seats, strict=False)}
    is_last = match.game + 1 >= table.game.games_per_round
    return replace(
        match,
        scores=tuple(score + gain for score, gain in zip(match.scores, gains, strict=True)),
        missed=tuple(0 if seat.played_by_computer else seat.missed for seat in held.values()),
        absent=tuple(player for player, seat in held.items() if seat.played_by_computer),
        done=is_last,
        next_at=None if is_last else now + programme.BETWEEN_GAMES,
    )


def _round_over(night: Night, number: int, table: Table, game: Round[Any, Any, Any]) -> Night:
    match, finds = night.matches[number], [night.best_find] if night.best_find else []
    scores = []
    for player in match.people:
        seat = table.seat_of(night.players[player].user_id)
        feat = None if seat is None else game.feat(table.state, seat)
        scores.append(feat.score if feat else 0)
        if seat is not None and (word := game.best_word(table.state, seat)):
            finds.append(Find(player, word))
    night = replace(night, best_find=max(finds, key=lambda find: len(find.word), default=None))
    return with_match(night, number, replace(match, scores=tuple(scores), done=True))


def with_match(night: Night, number: int, match: Match) -> Night:
    return replace(night, matches=(*night.matches[:number], match, *night.matches[number + 1 :]))
