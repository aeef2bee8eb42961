"""A table as one viewer may see it. Screens are given this, and never the state."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from bot.tables.steps import lobby, play
from bot.tables.table import Series, Table


class Sight(NamedTuple):
    table: Table
    """With its state taken out."""
    seat: int | None
    view: Any
    """None before the deal."""
    to_move: int | None
    people: list[int]
    offers_hints: bool
    series: Series | None


def sight(table: Table, seat: int | None) -> Sight:
    view = None
    if table.state is not None:
        view = table.game.view(table.state, seat, over=table.ending is not None)
    return Sight(
        table=replace(table, state=None),
        seat=seat,
        view=view,
        to_move=table.to_move,
        people=table.people,
        offers_hints=play.offers_hints(table),
        series=table.series and lobby.running_score(table),
    )
