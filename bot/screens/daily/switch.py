"""The offer to a manager, whose language is not the daily board's, to make it the server's."""

from bot.screens.records.managing import LANGUAGE_NAMES
from bot.screens.screen import Action, Button, Screen, Verb
from games.wording import _, pgettext


def with_switch(screen: Screen, language: str) -> Screen:
    name = LANGUAGE_NAMES.get(language, language)
    # Translators: the language is the reader's own, as it names itself.
    label = pgettext("button", "Switch to {language}", language=name)
    why = _("As a manager, you can switch this server's daily board and games to your language.")
    button = Button(label, Action(Verb.SWITCH_LANGUAGE, detail=language))
    return screen._replace(footer=(*screen.footer, why), rows=(*screen.rows, (button,)))
