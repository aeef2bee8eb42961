"""Another table of a night, as anyone may see it, for someone who has nothing to play."""

from typing import NamedTuple

from bot.features.nights.model import Match, Night, Phase
from bot.features.nights.screens import names, parts
from bot.features.nights.screens.buttons import MY_TABLE, WATCH, row
from bot.screens import text
from bot.screens.screen import Button, Screen
from bot.screens.shared.table import table_screen
from bot.tables.view import TableView
from games.wording import _, pgettext


class Watched(NamedTuple):
    round: int
    table: int


def first_in_play(night: Night, start: int) -> Watched:
    """Find the first unfinished table from `start` on, wrapping round at the end.

    During a break, that is the first table of the coming round.
    """
    playing = [at for at, match in enumerate(night.matches) if not match.done]
    return Watched(len(night.rounds), min(playing, key=lambda at: (at < start, at), default=0))


def buttons(night: Night) -> tuple[Button, ...]:
    """Offer Watch during a round, except in a game for all, which everyone can see already."""
    return (WATCH,) if night.phase is Phase.PLAY and not night.planned.is_for_all else ()


def match_for(night: Night, user_id: int, watched: Watched | None) -> Match | None:
    """Return the watched match, or None if its round is over or the watcher has a game to play."""
    if watched is None or watched.round != len(night.rounds) or not buttons(night):
        return None
    return None if night.number_of(user_id) in night.awaited else night.matches[watched.table]


def screen(night: Night, match: Match, table: TableView) -> Screen:
    public, number = table_screen(table), night.matches.index(match) + 1
    other = WATCH._replace(
        label=pgettext("button", "Next table"), action=WATCH.action._replace(detail=str(number))
    )
    has_others = any(not each.done for each in night.matches if each is not match)
    controls = (other, MY_TABLE) if has_others else (MY_TABLE,)
    where = _("👀 Table {number} of {tables}", number=number, tables=len(night.matches))
    return public._replace(
        title=text.dotted(names.game_title(night, len(night.rounds), match.game), where),
        subtext=(*public.subtext, *parts.games_won(night, match)),
        footer=(),
        rows=(row(night, *controls),),
    )
