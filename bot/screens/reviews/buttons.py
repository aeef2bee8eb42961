"""The way into a review."""

from bot.screens.screen import Action, Button, Verb
from games.wording import pgettext

# Translators: a noun or a verb: look back over the game that has just ended.
REVIEW = pgettext("button", "Review")


def review_button(table_id: int, label: str = REVIEW) -> Button:
    return Button(label, Action(Verb.REVIEW, table_id))
