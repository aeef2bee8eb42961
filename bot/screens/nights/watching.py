"""Another table of a night, as anyone may see it, for someone who has nothing to play."""

from typing import NamedTuple

from bot.nights.night import Match, Night, Phase
from bot.screens import text
from bot.screens.nights import names, parts
from bot.screens.nights.buttons import MY_TABLE, WATCH, row
from bot.screens.screen import Button, Screen
from bot.screens.shared.table import table_screen
from bot.tables.view import TableView
from games.wording import _, pgettext


class Watched(NamedTuple):
    round: int
    table: int


def first_in_play(night: Night, start: int) -> Watched:
    """Counted from one of the round's tables, and round again. In a break, the coming first."""
    playing = [at for at, match in enumerate(night.matches) if not match.done]
    return Watched(len(night.rounds), min(playing, key=lambda at: (at < start, at), default=0))


def buttons(night: Night) -> tuple[Button, ...]:
    """A game for all has its own message, or is on the scoreboard."""
    return (WATCH,) * (night.phase is Phase.PLAY and not night.item.is_for_all)


def match_for(night: Night, user_id: int, watched: Watched | None) -> Match | None:
    """None once the round is over, and for someone whose own table needs them."""
    if watched is None or watched.round != len(night.rounds) or not buttons(night):
        return None
    return None if night.number_of(user_id) in night.awaited else night.matches[watched.table]


def screen(night: Night, match: Match, table: TableView) -> Screen:
    public, number = table_screen(table), night.matches.index(match) + 1
    other = WATCH._replace(
        label=pgettext("button", "Next table"), action=WATCH.action._replace(detail=str(number))
    )
    has_others = any(not each.done for each in night.matches if each is not match)
    where = _("👀 Table {number} of {tables}", number=number, tables=len(night.matches))
    return public._replace(
        title=text.dotted(names.game_title(night, len(night.rounds), match.game), where),
        subtext=(*public.subtext, *parts.games_won(night, match)),
        footer=(),
        rows=(row(night, *[other] * has_others, MY_TABLE),),
    )
