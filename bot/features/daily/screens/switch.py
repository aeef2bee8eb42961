"""An offer to a manager to switch the server, and so its daily board, to their own language."""

from bot.features.daily.verbs import DailyVerb
from bot.screens.screen import Action, Button, Screen
from bot.screens.settings import LANGUAGE_NAMES
from games.wording import _, pgettext


def with_switch(screen: Screen, language: str) -> Screen:
    name = LANGUAGE_NAMES.get(language, language)
    # Translators: the language is the reader's own, as it names itself.
    label = pgettext("button", "Switch to {language}", language=name)
    why = _("As a manager, you can switch this server's daily board and games to your language.")
    button = Button(label, Action(DailyVerb.SWITCH_LANGUAGE, detail=language))
    return screen._replace(footer=(*screen.footer, why), rows=(*screen.rows, (button,)))
