"""The languages that Boggle is played in, and their letters."""

from games.wording import _

ENGLISH = "en"
LANGUAGES = (ENGLISH,)
NAMES = {ENGLISH: _("English"), "es": _("Spanish"), "fr": _("French"), "pt": _("Portuguese")}

ENYE = "ñ"


def has_enye(language: str) -> bool:
    """Whether Ñ is a letter with its own tile, rather than an N with an accent."""
    return language == "es"
