"""An exhibit as the text that a reader of one language gets."""

import re
from gettext import NullTranslations

from bot.discord_app.messages import rendering
from bot.locales import translate
from bot.screens.screen import Form


def text_of(screen, language):
    if isinstance(screen, Form):
        title, label = translate(screen.title, language), translate(screen.label, language)
        return f"{title}\n{text_of(screen.screen, language)}\n{label}"
    lines = [rendering.content(screen, language)]
    for row in filter(None, screen.rows):
        lines.append(" ".join(f"[{translate(button.label, language)}]" for button in row))
    if menu := screen.menu:
        options = " | ".join(translate(label, language) for label, _ in menu.options)
        lines.append(f"[{translate(menu.prompt, language)} ▾] {options}")
    if screen.picture:
        lines.append(f"🖼 {translate(screen.picture.alt, language)}")
    return "\n".join(lines)


class Pseudo(NullTranslations):
    """A language with one letter, so that any English left on a screen stands out."""

    def __init__(self):
        super().__init__()
        self.asked_for = set()
        """The context and English of each message."""

    def gettext(self, message):
        return self.pgettext(None, message)

    def ngettext(self, singular, plural, count):
        self.asked_for.add((None, singular))
        return _disguised(plural)

    def pgettext(self, context, message):
        self.asked_for.add((context, message))
        return _disguised(message)


def _disguised(template):
    return re.sub(r"(\{.*?\})|[A-Za-z]", lambda found: found[1] or "ж", template)


def key_of(message):
    """What Pseudo notes of a message in a catalogue."""
    return message.context, message.id[0] if message.pluralizable else message.id
