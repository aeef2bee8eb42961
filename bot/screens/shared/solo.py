"""What the channel sees of one person's game against the computer. The game is in their hand."""

from bot.screens import text
from bot.screens.screen import Action, Button, Screen, Style, Verb
from bot.screens.shared import controls, status
from bot.screens.shared.table import cast_of, title_of
from bot.tables.view import TableView
from games.wording import _, ngettext, pgettext


def table(view: TableView) -> Screen:
    """Draw a table that does not change while the game runs, and so needs no edits."""
    rows = (controls.on_table(view),)
    if view.ending:
        return _result(view)._replace(rows=rows)
    heading = _("{name} is playing {game}", name=_player(view), game=title_of(view))
    return Screen(heading=heading, rows=rows)


def shared(view: TableView) -> Screen:
    """Draw a private game's result for the channel."""
    action = Action(Verb.PLAY, detail=view.game.name)
    play = Button(pgettext("button", "Have a go"), action, Style.GOOD)
    return _result(view)._replace(rows=((play,),))


def _result(view: TableView) -> Screen:
    cast = cast_of(view)
    scores = (
        text.scored(cast.name(at), ngettext("{count} point", "{count} points", score))
        for at, score in view.scores.items()
    )
    return Screen(
        title=text.dotted(title_of(view), status.level(view), _player(view), *status.hinted(view)),
        heading=status.headline(view, cast),
        lines=(*status.reason(view, cast), *scores),
    )


def _player(view: TableView) -> str:
    return next(text.person(seat.name) for seat in view.seats if seat.user_id is not None)
