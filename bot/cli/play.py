"""`gamenight play`: games against the computer, one after another, at a console."""

from functools import partial
from random import Random, SystemRandom

from bot.cli import review
from bot.cli.console import Console
from bot.cli.typed_game import SEAT, TypedGame
from bot.errors import UserError
from bot.screens import text
from bot.screens.game import screen_for
from bot.screens.reviews.frame import review_screen
from bot.tables.table import Cause, Table
from bot.tables.view import view_of
from games.core import Level
from games.registry import GAMES
from games.wording import _

_AGAIN = ("again", "play again", "y", "yes")
_REVIEW = ("review", "r")
# Translators: "again" is typed as it is.
_OFFER = _("Another game? Type again, or press Enter to leave.")
# Translators: "review" is typed as it is.
_OFFER_OF_REVIEW = _("Type review to look back over the game.")


def run(game: str, level: str | None, seed: int | None) -> None:
    if (rules := GAMES.get("".join(filter(str.isalnum, game.lower())))) is None:
        raise UserError(f"There is no game called {game!r}. The games are {text.listed([*GAMES])}.")
    if level is not None and level.lower() not in tuple(Level):
        raise UserError(f"There is no level {level!r}. The levels are {text.listed([*Level])}.")
    console, rng = Console(), SystemRandom() if seed is None else Random(seed)
    new_game = partial(TypedGame, console, rules, Level(level.lower()) if level else None, rng)
    first = new_game()
    console.say(*screen_for(rules.name).brief(first.table.options), first.instructions)
    try:
        finished = first.play()
        while _wants_another(console, finished):
            finished = new_game().play()
    except EOFError:
        console.say("")


def _wants_another(console: Console, table: Table) -> bool:
    if console.is_interactive and table.ending and table.ending.cause is not Cause.PLAYED:
        return False  # they typed quit
    reviewing = _REVIEW if table.game.has_review else ()
    while True:
        if reviewing:
            console.say(_OFFER_OF_REVIEW)
        console.say(_OFFER)
        if (answer := console.choose((*_AGAIN, *reviewing))) not in reviewing:
            return answer in _AGAIN
        facts = table.game.review(table.state, SEAT)
        screen_at = partial(review_screen, view_of(table, SEAT), facts)
        review.browse(console, screen_at)
