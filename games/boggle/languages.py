"""The languages that Boggle is played in, and their letters."""

from games.wording import _

ENGLISH = "en"
SPANISH = "es"
NAMES = {ENGLISH: _("English"), SPANISH: _("Spanish"), "fr": _("French"), "pt": _("Portuguese")}
LANGUAGES = tuple(NAMES)

ENYE = "ñ"


def has_enye(language: str) -> bool:
    """Return whether Ñ is a letter with its own tile, rather than an N with an accent."""
    return language == SPANISH
