"""The frame that every game shares: title, whose turn, the result, and the controls."""

import msgspec

from bot.screens import lobby, status
from bot.screens.game import Cast, Choice, Panel, screen_for
from bot.screens.screen import Action, Button, Call, Deadline, Screen, Style, Verb
from bot.tables.sight import Sight
from bot.tables.table import Presence, Table
from games.core import Round

_REPLY_WITH_WORDS = "To play, reply to this message with words (ping on), or press Enter words."
_OR_JUST_TYPE = "Once you are in the round, plain messages count too."


def table_screen(sight: Sight, *, reads_chat: bool = False) -> Screen:
    table = sight.table
    if sight.view is None:
        return lobby.lobby_screen(table)
    panel = screen_for(table.game_name).table(sight.view, cast_of(sight))
    screen = _framed(sight, panel)
    if isinstance(table.game, Round) and not table.ending:
        screen = screen._replace(footer=(_REPLY_WITH_WORDS, *[_OR_JUST_TYPE] * reads_chat))
    return screen._replace(rows=(*screen.rows, _table_controls(sight)))


def hand_screen(sight: Sight, page: str = "") -> Screen:
    table = sight.table
    if sight.view is None:
        return lobby.waiting_hand(table)
    panel = screen_for(table.game_name).hand(sight.view, cast_of(sight), page)
    screen = _framed(sight, panel)
    if table.ending and not isinstance(table.game, Round):
        return screen._replace(rows=(_play_again(table),))
    # Controls join the first row, which leaves four whole rows for moves.
    first, *others = screen.rows or ((),)
    return screen._replace(rows=(first + _hand_controls(sight), *others))


def cast_of(sight: Sight) -> Cast:
    return Cast(sight.table.seats, sight.seat, sight.table.ending is not None)


def with_note(screen: Screen, *lines: str) -> Screen:
    return screen._replace(lines=(*screen.lines, *lines))


def moved_screen(sight: Sight) -> Screen:
    """What is left where a table stood. People may still be replying to a round's board."""
    screen = table_screen(sight)
    board = screen.board if isinstance(sight.table.game, Round) else ()
    return Screen(screen.title, board, ("This table has moved down. ↓",))


def reminder_screen(table: Table, user_id: int) -> Screen:
    title = screen_for(table.game_name).title
    return Screen(
        call=Call((user_id,), f"it is your turn in {title}."),
        deadline=Deadline("Your turn ends", table.clock.deadline) if table.clock else None,
        rows=((_control("My hand", Verb.HAND, table, Style.MAIN),),) * table.game.has_hands,
    )


def _framed(sight: Sight, panel: Panel) -> Screen:
    table, cast = sight.table, cast_of(sight)
    return Screen(
        title=_title(sight),
        board=panel.board,
        lines=(*panel.lines, *status.news(sight, cast)),
        status=status.headline(sight, cast),
        deadline=Deadline("Turn ends", table.clock.deadline) if table.clock else panel.deadline,
        rows=tuple(tuple(_button(choice, table) for choice in row) for row in panel.rows),
    )


def _title(sight: Sight) -> str:
    table = sight.table
    parts = [screen_for(table.game_name).title]
    if any(seat.user_id is None for seat in table.seats):
        parts.append(table.level)
    return " · ".join(parts + ["hinted"] * table.hinted)


def _button(choice: Choice, table: Table) -> Button:
    if choice.move is None:
        action = Action(Verb.PAGE, table.id, table.turn, choice.page)
    else:
        action = Action(Verb.MOVE, table.id, table.turn, msgspec.json.encode(choice.move).decode())
    return Button(choice.label, action, choice.style, choice.enabled and not table.ending)


def _control(label: str, verb: Verb, table: Table, style: Style = Style.PLAIN) -> Button:
    return Button(label, Action(verb, table.id), style)


def _play_again(table: Table) -> tuple[Button, ...]:
    return (_control("Play again", Verb.AGAIN, table, Style.MAIN),)


def _table_controls(sight: Sight) -> tuple[Button, ...]:
    table = sight.table
    hint = (_control("Hint", Verb.HINT, table),) * sight.offers_hints
    if isinstance(table.game, Round):
        sheet = _control("My words", Verb.SHEET, table)
        if table.ending:
            return (*_play_again(table), sheet)
        end = _control("End round", Verb.QUIT, table, Style.DANGER)
        return (enter_words(table), sheet, *hint, end)
    if table.ending:
        return _play_again(table)
    resign = _control("Quit", Verb.QUIT, table, Style.DANGER)
    if table.game.has_hands:
        return (_control("My hand", Verb.HAND, table, Style.MAIN), resign)
    away = any(seat.presence is Presence.AWAY for seat in table.seats)
    return (*hint, *[_control("I'm back", Verb.RETURN, table, Style.MAIN)] * away, resign)


def _hand_controls(sight: Sight) -> tuple[Button, ...]:
    table = sight.table
    if isinstance(table.game, Round):
        return () if table.ending else (enter_words(table),)
    if sight.seat is not None and table.seats[sight.seat].presence is Presence.AWAY:
        return (_control("I'm back", Verb.RETURN, table, Style.MAIN),)
    if sight.to_move != sight.seat:
        return (_control("Refresh", Verb.RETURN, table),)
    return (_control("Hint", Verb.HINT, table),) * sight.offers_hints


def enter_words(table: Table) -> Button:
    return _control("Enter words", Verb.FORM, table, Style.MAIN)


def hint_line(table: Table, hint: object) -> str:
    return f"Hint: {screen_for(table.game_name).hint(hint)}"


def resume_or_restart(table: Table, request_detail: str) -> Screen:
    title = screen_for(table.game_name).title
    leave = "End it" if isinstance(table.game, Round) else "Cancel" if table.in_lobby else "Resign"
    resume = _control("Resume", Verb.RESUME, table, Style.MAIN)
    anew = Action(Verb.ANEW, table.id, detail=request_detail)
    return Screen(
        lines=(f"You already have a game of {title} going in this channel.",),
        rows=((resume, Button(f"{leave} and start anew", anew, Style.DANGER)),),
    )
