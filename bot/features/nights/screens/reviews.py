"""The ways from a night into the reviews of its games."""

from collections.abc import Iterator

from bot.features.nights.model import Night
from bot.features.nights.screens import names
from bot.features.nights.steps.rounds import table_id
from bot.features.nights.verbs import NightVerb
from bot.screens.reviews.buttons import review_button
from bot.screens.screen import Action, Button, Menu
from bot.tables.view import TableView
from games.wording import _

MOST_OPTIONS = 25


def of_last_game(table: TableView | None) -> tuple[Button, ...]:
    if table and table.ending and table.seat is not None and table.game.has_review:
        return (review_button(table.id),)
    return ()


def menu(night: Night, player: int) -> Menu | None:
    options = tuple(_games(night, player))[-MOST_OPTIONS:]
    action = Action(NightVerb.REVIEW, night.id)
    return Menu(_("Review one of your games"), action, options) if options else None


def _games(night: Night, player: int) -> Iterator[tuple[str, str]]:
    for number, (planned, matches) in enumerate(zip(night.programme, night.rounds, strict=False)):
        for at, match in enumerate(matches):
            if player in match.people and planned.game.has_review:
                for game in range(match.game + 1):
                    yield (
                        names.game_title(night, number, game),
                        str(table_id(night, number, at, game)),
                    )
