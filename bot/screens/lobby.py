"""A table before the deal."""

from bot.screens import text
from bot.screens.game import screen_for
from bot.screens.screen import Action, Button, Call, Deadline, Screen, Style, Verb, note
from bot.tables.steps.deadlines import LOBBY_SECONDS
from bot.tables.table import Cause, Presence, Table

COMING = note("Here it comes.")
RESUMED = note("Your game is below.")
STARTING_ANEW = note("That game is over. The new one is below.")
JOINED_REMATCH = note("You have joined the rematch.")

_CLOSED = {
    Cause.CANCELLED: "The host called this game off.",
    Cause.DECLINED: "The invitation was declined.",
    Cause.LAPSED: "The game did not start in time, so the invitation has lapsed.",
    Cause.UNREACHABLE: "This game was called off.",
}


def lobby_screen(table: Table) -> Screen:
    title = screen_for(table.game_name).title
    if table.ending:
        return Screen(title, lines=(_CLOSED[table.ending.cause],))
    host = next(text.person(seat.name) for seat in table.seats if seat.user_id == table.host)
    seated = [text.person(seat.name) for seat in table.seats if seat.presence is Presence.HERE]
    invited = tuple(
        seat.user_id for seat in table.seats if seat.user_id and seat.presence is Presence.INVITED
    )
    free = table.game.seats - len(table.seats)
    lines = [f"At the table: {text.listed(seated)}."]
    lines += [f"{name.capitalize()}: {value}." for name, value in table.options.items()]
    if table.open_to_all and free:
        lines.append(f"{text.count(free, 'seat')} open to anyone: press Join.")
    call = Call(invited, f"{host} invites you. Press Join to play, or Cancel to decline.")
    buttons = (
        Button("Join", Action(Verb.JOIN, table.id), Style.GOOD),
        Button("Start", Action(Verb.START, table.id), Style.MAIN),
        Button("Cancel", Action(Verb.CANCEL, table.id), Style.DANGER),
    )
    return Screen(
        title=title,
        lines=tuple(lines),
        status="Waiting for players.",
        call=call if invited else None,
        deadline=Deadline("Lapses", table.touched_at + LOBBY_SECONDS),
        footer=(f"{host} can start now, with {table.level} computers in the empty seats.",),
        rows=(buttons,),
    )


def waiting_hand(table: Table) -> Screen:
    if table.ending:
        return lobby_screen(table)
    line = "You have a seat. Your cards will appear here when the game starts."
    return Screen(screen_for(table.game_name).title, lines=(line,))
