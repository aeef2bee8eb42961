"""Private text names a button of a public message as it is labelled there.

A public message has one language for all, which need not be its reader's. Sentences name a button
as usual, and `relabelling` swaps the name as they are translated.
"""

import re
from collections.abc import Callable, Sequence
from functools import cache, partial

from bot.locales import ENGLISH, translate
from bot.screens.screen import Screen
from games.wording import pgettext

PUBLIC_LABELS = (
    pgettext("button", "Join"),
    pgettext("button", "Leave"),
    pgettext("button", "Start"),
    pgettext("button", "Cancel"),
    pgettext("button", "Rules"),
    pgettext("button", "My hand"),
    pgettext("button", "My table"),
    pgettext("button", "My words"),
    pgettext("button", "Enter words"),
    pgettext("button", "Next round"),
    pgettext("button", "Play again"),
    pgettext("button", "Remind me"),
)


@cache
def quotation(label: str, language: str) -> re.Pattern[str]:
    """Return a pattern that finds a button's label in a sentence.

    Translations put the label in quotes. In English, its capital letter marks it.
    """
    name = re.escape(translate(label, language))
    if language != ENGLISH:
        return re.compile(rf"(?:(?<=[«„“「])|(?<=«\s)){name}(?=\s?[»“”」])")
    return re.compile(rf"(?<=[a-z,] ){name}\b")


def relabelling(screen: Screen, language: str) -> Callable[[str], str] | None:
    """Return a function that relabels a sentence, or None if the two languages are the same.

    The screen's own buttons are in its reader's language, so their names are left alone.
    """
    if screen.public_language in ("", language):
        return None
    own = {button.label for row in screen.rows for button in row}
    elsewhere = [label for label in PUBLIC_LABELS if label not in own]
    return partial(_relabelled, elsewhere, language, screen.public_language)


def _relabelled(labels: Sequence[str], language: str, public_language: str, sentence: str) -> str:
    for label in labels:
        sentence = quotation(label, language).sub(translate(label, public_language), sentence)
    return sentence
