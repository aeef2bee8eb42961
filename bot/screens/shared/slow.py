"""What a slow game adds to a table's screens."""

from bot.screens.screen import CALLED, Call, Screen
from bot.screens.shared.table import title_of
from bot.tables.view import TableView
from games.wording import _


def calling(view: TableView, table: Screen, user_ids: tuple[int, ...]) -> Screen:
    """Address a table to those who are pinged with it. A notification shows its first line."""
    if not user_ids:
        return table
    if view.ending:
        return table._replace(
            call=Call(user_ids, _("{people}, thanks for playing!", people=CALLED))
        )
    call = _("{person}, it's your turn in {game}", person=CALLED, game=title_of(view))
    return table._replace(heading=Call(user_ids, call))
