"""A game's command: it opens a table, brings back an unfinished one, or asks which."""

from typing import NamedTuple

from msgspec.structs import replace

from bot.discord_app import places
from bot.discord_app.app import App
from bot.discord_app.handlers import invitations
from bot.discord_app.handlers.clicks import require_seat
from bot.discord_app.handlers.lobby import player
from bot.discord_app.messages.answer import Answer
from bot.discord_app.messages.requests import Fault, Undelivered
from bot.screens.screen import Action
from bot.screens.shared import rounds
from bot.screens.shared.lobby import resume_or_restart
from bot.tables.refusals import (
    FORCED_PRIVATE,
    NOT_YOUR_TABLE,
    OVER,
    TOO_OLD,
    UNKNOWN_BUTTON,
    OutOfDate,
    Overloaded,
    Refused,
)
from bot.tables.steps import lobby, play
from bot.tables.table import Moment, Presence, Reach, Request, Table
from bot.tables.table_service import prepare
from bot.tables.terms import Audience, Right, Timing
from bot.tables.view import view_of
from games.core import AnyGame
from games.registry import GAMES


class Added(NamedTuple):
    table: Table
    pings: invitations.Pings


async def command(app: App, answer: Answer, game: AnyGame, request: Request) -> None:
    if lobby.is_hunt(game, request):
        return await hunt(app, answer, game, request)
    if request.is_slow and not request.open_to_all:
        if unfinished := await _slow_game(app, answer, game, request.invited):
            return await bring_back(app, answer, unfinished)
        request = request._replace(open_to_all=not request.invited)
    if request.open_to_all:
        places.require_company(answer)
    # Most commands start a game, so the unfinished one is looked for only if that is refused.
    try:
        app.backlog.require_room()
        added = await open_table(app, answer, game, request)
    except Refused as refusal:
        if request.is_slow:
            raise
        if unfinished := await app.tables.find(game, answer.channel_id, answer.person.id):
            return await _go_on_with(app, answer, unfinished, request)
        if isinstance(refusal, Overloaded):
            raise
        added = await open_table(app, answer, game, request)
    return await show_new(app, answer, added)


async def hunt(app: App, answer: Answer, game: AnyGame, request: Request) -> None:
    """Start the channel's hunt, or bring back the one that it has."""
    async with app.locks[hunt, answer.channel_id]:
        if (running := await app.tables.hunt_in(answer.channel_id)) is None:
            app.backlog.require_room()
            return await show_new(app, answer, await open_table(app, answer, game, request))
    return await bring_back(app, answer, running)


async def hunt_now(app: App, answer: Answer, action: Action) -> None:
    game = GAMES[action.detail].as_round if action.detail in GAMES else None
    if game is None or not game.hunt_options:
        raise Refused(UNKNOWN_BUTTON)
    await hunt(app, answer, game, Request(options=dict(game.hunt_options)))


async def _slow_game(
    app: App, answer: Answer, game: AnyGame, invited: tuple[int, ...]
) -> Table | None:
    """Return the slow game here that a command asks for: one with these guests, or with any.

    Of several, it is one whose message is lost, or else one that is waiting for this person.
    """
    user_id = answer.person.id
    here = [
        table
        for table in await invitations.slow_games(app, user_id)
        if (table.game, table.channel_id) == (game, answer.channel_id)
        and (not invited or {seat.user_id for seat in table.seats} - {None} == {user_id, *invited})
    ]
    return min(
        here,
        key=lambda table: (table.message_id is not None, table.to_move != table.seat_of(user_id)),
        default=None,
    )


async def play_now(app: App, answer: Answer, action: Action) -> None:
    """Do as a game's command does when it is given no options."""
    if action.detail not in GAMES:
        raise Refused(UNKNOWN_BUTTON)
    await command(app, answer, GAMES[action.detail], Request())


async def _go_on_with(app: App, answer: Answer, table: Table, request: Request) -> None:
    user_id, answer.public_language = answer.person.id, table.language
    if table.terms.audience is Audience.OCCASION:  # the occasion owns its messages and seats
        try:
            await require_seat(app, table, user_id)
        except Refused as refusal:
            raise rounds.offer_own(view_of(table, None), request, refusal) from None
        return await app.messages.open_private(answer, table)
    if table.is_shared and table.host != user_id:
        if table.is_in_chat:
            app.messages.move_down(table)
            await app.messages.landed(table)
        elif table.has_public_message:
            await app.messages.present(answer, table)
        raise rounds.offer_own(view_of(table, None), request)
    if request == Request():
        return await bring_back(app, answer, table)
    await app.tables.change(
        table.id, lambda latest, _: lobby.ask_for_another(latest, user_id, request)
    )
    await answer.private(resume_or_restart(view_of(table, None)))
    return None


async def resume(app: App, answer: Answer, action: Action) -> None:
    table = await casual_table(app, answer, action)
    if table.ending:
        raise OutOfDate(OVER)
    if table.seat_of(answer.person.id) is None:
        raise Refused(NOT_YOUR_TABLE)
    await answer.withdraw()
    await bring_back(app, answer, table)


async def anew(app: App, answer: Answer, action: Action) -> None:
    def leave(table: Table, at: Moment) -> Table:
        return table if table.ending else lobby.leave(table, answer.person.id, at)

    old = await casual_table(app, answer, action)
    seat = old.seat_of(answer.person.id)
    request = None if seat is None else old.seats[seat].next_request
    if request is None:
        raise Refused(TOO_OLD)
    app.backlog.require_room()
    await app.tables.change(old.id, leave)
    await answer.withdraw()
    await show_new(app, answer, await open_table(app, answer, old.game, request))


async def casual_table(app: App, answer: Answer, action: Action) -> Table:
    """Return the clicked table, if it is in this channel and its players may replay it."""
    # Bypass the cache, or a new game could seat someone whom another process has just deleted.
    table = await app.tables.load(action.table_id)
    if Right.REPLAY not in table.terms.rights or table.channel_id != answer.channel_id:
        raise Refused(UNKNOWN_BUTTON)
    return table


async def open_table(app: App, answer: Answer, game: AnyGame, request: Request) -> Added:
    place = await places.place_of(app, answer, for_chat=bool(game.as_round))
    host = await player(app, answer, game)
    await prepare(game, lobby.options_for(game, place, request))
    return await add(app, answer, lobby.open_table(game, place, host, request, app.tables.moment()))


async def add(app: App, answer: Answer, table: Table) -> Added:
    # Nothing may be awaited after adding the table, or the bot would post it before the answer.
    guests = [each.user_id or 0 for each in table.seats if each.presence is Presence.INVITED]
    may_mention = await places.may_mention_all(app, answer, guests)
    is_slow = table.terms.timing is Timing.SLOW
    async with invitations.room_for(app, answer.person.id, table):
        pings = await invitations.pings(
            app, table.host, guests, may_mention=may_mention, only_once=is_slow
        )
        table, answer.has_stored_name = await app.tables.add(table), True
    return Added(table, pings)


async def show_new(app: App, answer: Answer, added: Added) -> None:
    """Show a table that has just been added. One that Discord refuses to show is not kept."""
    table, pings = added
    answer.public_language = table.language
    if table.is_private:
        await app.messages.open_private(answer, table)
        return
    if table.is_in_chat:
        # Replies to a command's answer arrive empty, so a round is an ordinary message.
        await app.messages.posted(table)
        if (table := await app.tables.get(table.id)).is_in_chat:
            await _leave_no_answer(answer)
            return
    try:
        handle = await app.messages.present(answer, table, ping=pings.user_ids)
    except Undelivered as failure:
        if failure.fault in (Fault.REJECTED, Fault.CHANNEL_LOST):
            await app.tables.discard(table)
        raise
    if handle.is_hidden:
        await _keep_to_one_person(app, table)
    elif pings.why_not:
        await answer.tell(pings.why_not)
    elif table.is_shared and (reason := places.why_no_chat(app, answer)):
        await answer.tell(reason)
    if table.game.has_hands and not _is_slow_invitation(table):
        await app.messages.open_private(answer, table)


def _is_slow_invitation(table: Table) -> bool:
    """Say whether the deal is so far off that an empty hand would only be in the way."""
    return table.in_lobby and table.terms.timing is Timing.SLOW


async def _leave_no_answer(answer: Answer) -> None:
    """Discord needs an answer to a command, but it would lie under the grid."""
    if answer.clicked_id is None:
        await answer.withdraw()


async def _keep_to_one_person(app: App, table: Table) -> None:
    def step(hidden: Table, at: Moment) -> Table:
        hidden = replace(hidden, reach=Reach.TOKENS)
        return play.call_off(hidden, at) if table.in_lobby else hidden

    await app.tables.change(table.id, step)
    if table.in_lobby:
        raise Refused(FORCED_PRIVATE)


async def bring_back(app: App, answer: Answer, table: Table) -> None:
    """Show a table again, at the foot of its channel."""
    if table.is_in_chat:
        app.messages.move_down(table)
        await _leave_no_answer(answer)
        return
    user_id = answer.person.id
    await app.tables.change(table.id, lambda latest, at: play.come_back(latest, user_id, at))
    if not table.is_private:
        await app.messages.present(answer, table)
    if (table.game.has_hands and not _is_slow_invitation(table)) or table.is_private:
        await app.messages.open_private(answer, table)
