"""What a night adds to the public message of one of its tables."""

from bot.features.nights.screens.buttons import MY_TABLE, of_night
from bot.screens.screen import Screen
from bot.tables.view import TableView
from games.wording import _


def public(view: TableView, usual: Screen, night_id: int) -> Screen:
    """Point a finished table's public message back to the night. Only a game for all has one."""
    if not view.ending:
        return usual
    *moves, controls = usual.rows
    return usual._replace(
        footer=(_("Press My table for the standings and what comes next."),),
        rows=(*moves, (of_night(MY_TABLE, night_id), *controls)),
    )
