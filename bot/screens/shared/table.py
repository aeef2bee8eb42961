"""The frame that every game shares: title, whose turn, the result, and the controls."""

import msgspec

from bot.screens import text
from bot.screens.game import Cast, Choice, Panel, screen_for
from bot.screens.screen import CALLED, Action, Button, Call, Deadline, Screen, Verb
from bot.screens.shared import controls, lobby, status
from bot.tables.terms import Audience
from bot.tables.view import TableView
from games.core import AnyGame, Options
from games.wording import _

LONGEST_ROW = 5
_BY_REPLY = _("Reply to this with words (ping on), or press Enter words.")
_BY_FORM = _("Press Enter words to play. Chat doesn't count this round.")
# Translators: followed by a time, such as "in 40 seconds".
_TURN_ENDS = _("Turn ends")


def table_screen(view: TableView) -> Screen:
    if not view.is_dealt:
        return lobby.lobby_screen(view)
    panel = screen_for(view.game.name).table(view.game_view, cast_of(view))
    screen = _framed(view, panel)
    if view.game.as_round and panel.is_teaching:
        screen = screen._replace(footer=(_BY_REPLY if view.takes_chat else _BY_FORM,))
    return screen._replace(rows=(*screen.rows, controls.on_table(view)))


def hand_screen(view: TableView, page: str = "") -> Screen:
    if not view.is_dealt or view.seat is None:
        return lobby.waiting_hand(view)
    game, cast = screen_for(view.game.name), cast_of(view)
    if view.ending:
        # With no public message to show the result, a round's sheet gives way to it.
        is_secret = view.is_hunt and view.terms.review_opens_at  # a result has the words missed
        is_only_screen = view.terms.audience is Audience.PLAYER and not is_secret
        panel = (
            game.table(view.game_view, cast)
            if is_only_screen
            else game.hand(view.game_view, cast, page)
        )
        return _framed(view, panel)._replace(rows=(controls.when_over(view),))
    panel = game.hand(view.game_view, cast, page)
    screen = _framed(view, panel)
    if panel.has_controls_below or not view.game.has_hands:
        return screen._replace(rows=(*screen.rows, controls.on_hand(view)))
    # Controls join the first row, which leaves four whole rows for moves.
    first, *others = screen.rows or ((),)
    return screen._replace(rows=((first + controls.on_hand(view))[:LONGEST_ROW], *others))


def cast_of(view: TableView) -> Cast:
    own = next((seat for at, seat in enumerate(view.seats) if at == view.seat), None)
    is_first_game = own is not None and own.is_first_game
    # The public table of a slow game is its ping, and so is read by the player to move.
    reader = view.to_move if view.seat is None else view.seat
    has_waited = view.is_slow and not view.game.as_round
    return Cast(
        view.seats,
        view.seat,
        view.ending is not None,
        view.language,
        is_first_game,
        view.forced_turns,
        view.seats[reader].seen if has_waited and reader is not None else None,
    )


def title_of(view: TableView) -> str:
    return view.title or screen_for(view.game.name).title


def with_note(screen: Screen, *lines: str) -> Screen:
    return screen._replace(lines=(*screen.lines, *lines))


def reminder_screen(view: TableView, user_id: int) -> Screen:
    title = screen_for(view.game.name).title
    call = _("{person}, it's your turn in {game}!", person=CALLED, game=title)
    return Screen(
        call=Call((user_id,), call),
        deadline=Deadline(_TURN_ENDS, view.deadline) if view.deadline else None,
        rows=((controls.my_hand(view),),) if view.game.has_hands else (),
    )


def rules_screen(game: AnyGame, options: Options) -> Screen:
    screen = screen_for(game.name)
    panel = screen.explained(options)
    title = _("How to play {game}", game=screen.title)
    return Screen(title, board=panel.board, lines=panel.lines, subtext=panel.subtext)


def with_clock_stopped(rules: Screen, seconds: int) -> Screen:
    line = _("I've stopped your clock for {seconds} seconds, just this once.", seconds=seconds)
    return rules._replace(lines=(text.marked("⏸️", line), *rules.lines))


def hint_line(game: AnyGame, hint: object) -> str:
    return text.marked("💡", _("Hint: {advice}", advice=screen_for(game.name).hint(hint)))


def _framed(view: TableView, panel: Panel) -> Screen:
    cast = cast_of(view)
    return Screen(
        title=_title(view, panel),
        board=panel.board,
        is_board_last=panel.is_board_last,
        lines=(
            *status.second_try(view),
            *status.reason(view, cast),
            *panel.lines,
            *status.absences(view, cast),
            *status.personal_bests(view, cast),
        ),
        heading=((view.is_hunt or not view.ending) and panel.heading)
        or status.headline(view, cast),
        subtext=(*panel.subtext, *status.ratings(view, cast), *status.series_lines(view, cast)),
        deadline=Deadline(_TURN_ENDS, view.deadline) if view.deadline else panel.deadline,
        rows=tuple(tuple(_button(choice, view) for choice in row) for row in panel.rows),
    )


def _title(view: TableView, panel: Panel) -> str:
    parts = [title_of(view)]
    if any(seat.user_id is None for seat in view.seats):
        parts.append(status.level(view))
    parts += panel.tags
    return text.dotted(*parts, *status.hinted(view), status.UNRATED if view.retry else "")


def _button(choice: Choice, view: TableView) -> Button:
    if choice.move is None:
        action = Action(Verb.PAGE, view.id, view.turn, choice.page)
    else:
        action = Action(Verb.MOVE, view.id, view.turn, msgspec.json.encode(choice.move).decode())
    return Button(choice.label, action, choice.style, choice.enabled and not view.ending)
