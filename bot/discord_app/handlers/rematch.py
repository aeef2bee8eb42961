"""Play again. The new game takes over the old one's messages while they are still in sight."""

from msgspec.structs import replace

from bot.discord_app import places
from bot.discord_app.app import App
from bot.discord_app.handlers import invitations
from bot.discord_app.handlers.lobby import player
from bot.discord_app.handlers.starting import add, bring_back, casual_table, hunt, show_new
from bot.discord_app.messages.answer import Answer
from bot.screens.screen import Action
from bot.screens.shared.lobby import JOINED_REMATCH
from bot.screens.shared.rounds import offer_own
from bot.store.ids import NOBODY
from bot.tables.refusals import BUSY_HERE, UNKNOWN_BUTTON, Refused
from bot.tables.steps import lobby
from bot.tables.table import Person, Presence, Request, Table
from bot.tables.terms import SLOW_TERMS
from bot.tables.view import view_of
from games.core import Level


async def again(app: App, answer: Answer, action: Action) -> None:
    if action.detail not in ("", *Level):
        raise Refused(UNKNOWN_BUTTON)
    level = Level(action.detail) if action.detail else None
    # One at a time, so that of two people who press together the second joins the first.
    async with app.locks[action.table_id]:
        old = await casual_table(app, answer, action)
        if old.is_hunt:
            await hunt(app, answer, old.game, Request(options=old.options))
            return
        place = await places.place_of(app, answer, for_chat=old.is_shared)
        person = await _as_before(app, answer, old)
        table = lobby.rematch(old, place, person, app.tables.moment(), level)
        if table.terms == SLOW_TERMS and (begun := await _slow_rematch(app, answer, old)):
            await _go_to(app, answer, begun, person)
            return
        if table.in_lobby and (theirs := await _invitation(app, answer, table)):
            await _accept(app, answer, theirs, person)
            return
        app.backlog.require_room()
        if table.is_shared and (running := await app.tables.find(old.game, old.channel_id, NOBODY)):
            asked = Request(None, table.options).at_level(table.level_name)
            raise offer_own(view_of(running, None), asked)
        if old.is_private and table.is_private:
            await _take_over(app, answer, old, table)
        elif _may_reuse(table) and (message_id := app.messages.reusable_id(answer, old)):
            await _take_over(
                app, answer, old, replace(table, message_id=message_id, reach=old.reach)
            )
        else:
            await show_new(app, answer, await add(app, answer, table))


def _may_reuse(table: Table) -> bool:
    """A grid must be an ordinary message, a slow invitation pings, and a private game has none."""
    return not (table.is_shared or table.is_private or table.terms == SLOW_TERMS)


async def _as_before(app: App, answer: Answer, old: Table) -> Person:
    """Return the person. Only a learner, or a computer that fits them, needs looking up again."""
    seat = old.seat_of(answer.person.id)
    was_learning = seat is None or old.seats[seat].is_first_game
    return await player(app, answer, old.game) if was_learning or old.fit else answer.person


async def _invitation(app: App, answer: Answer, proposed: Table) -> Table | None:
    """Return the lobby that one of the same people has already opened, if any."""
    for user_id in (seat.user_id for seat in proposed.seats):
        if user_id is not None and user_id != answer.person.id:
            theirs = await app.tables.find(proposed.game, proposed.channel_id, user_id)
            if theirs and theirs.in_lobby and theirs.seat_of(answer.person.id) is not None:
                return theirs
    return None


async def _slow_rematch(app: App, answer: Answer, old: Table) -> Table | None:
    unfinished = await app.tables.unfinished(answer.person.id)
    return next((each for each in unfinished if each.previous_id == old.id), None)


async def _go_to(app: App, answer: Answer, table: Table, person: Person) -> None:
    """Show a slow rematch that is open already, and accept it if that is still to do."""
    if any(seat.user_id == person.id and seat.presence is Presence.INVITED for seat in table.seats):
        async with invitations.room_for(app, person.id, table):
            _, table = await app.tables.change(table.id, lambda it, at: lobby.join(it, person, at))
        await invitations.note_accepted(app, table.host, person.id)
    await bring_back(app, answer, table)


async def _accept(app: App, answer: Answer, table: Table, person: Person) -> None:
    await app.tables.change(table.id, lambda latest, at: lobby.join(latest, person, at))
    if answer.clicked_id == table.message_id or answer.clicked_privately:
        await _show_in_place(app, answer, table)
    elif table.game.has_hands:
        await app.messages.open_private(answer, table)
    else:
        await answer.private(JOINED_REMATCH)


async def _take_over(app: App, answer: Answer, old: Table, table: Table) -> None:
    if await app.tables.claimed(table.channel_id, table.game_name, answer.person.id):
        raise Refused(BUSY_HERE)
    # The old table lets go first, so that no crash leaves two with one message.
    await app.tables.change(old.id, lambda latest, _: replace(latest, is_replaced=True))
    table = await app.tables.add(table)
    app.messages.hand_over(old, table)
    await _show_in_place(app, answer, table)


async def _show_in_place(app: App, answer: Answer, table: Table) -> None:
    await app.messages.redraw(answer, table)
    if table.game.has_hands and not app.messages.has_private(answer, table):
        await app.messages.open_private(answer, table)
