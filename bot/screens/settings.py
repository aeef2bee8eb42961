"""The screen of /settings."""

from collections.abc import Sequence

from bot.screens import text
from bot.screens.game import screen_for
from bot.screens.screen import Screen
from bot.store.rows import PRIVATE, PUBLIC, GuildSettings
from games.blackjack.game import Blackjack
from games.blackjack.rules import Rules
from games.wording import _, ngettext, pgettext

LANGUAGE_NAMES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "ja": "日本語",
    "pt_BR": "Português do Brasil",
    "ru": "Русский",
    "zh_CN": "简体中文",
}
"""Each language names itself, so that its speakers can find it. Any other is shown as its code."""

RULES = {each.value: screen_for(Blackjack.name).choice_name(each) for each in Rules}

SOLO_GAMES = {
    PUBLIC: pgettext("who sees solo games", "public"),
    PRIVATE: pgettext("who sees solo games", "private"),
}

DEFAULT = pgettext("choice of a setting", "default")


def settings(current: GuildSettings, of_features: Sequence[Screen]) -> Screen:
    """Each feature's setting adds its lines, its small print and its buttons."""
    level, language = current.level, current.language
    rules = RULES[current.blackjack_rules or Rules.HOUSE]
    return Screen(
        title=_("Settings for this server"),
        lines=(
            _("Default level: {level}", level=text.level(level))
            if level
            else _("Default level: each game's own"),
            ngettext(
                "Turn length: {count} second", "Turn length: {count} seconds", current.turn_seconds
            ),
            _("Reminders: on") if current.reminders else _("Reminders: off"),
            _("Blackjack rules: {rules}", rules=rules),
            _("Language: {language}", language=LANGUAGE_NAMES.get(language, language))
            if language
            else _("Language: the server’s, or else that of whoever starts a game"),
            _("Games against the computer: private, except a channel's Boggle round")
            if current.solo_games == PRIVATE
            else _("Games against the computer: public"),
            *(line for part in of_features for line in part.lines),
        ),
        subtext=(
            _("To change one, run /settings with that option. Games in play carry on as they are."),
            _("To keep me to one channel, open Server Settings, then Integrations, and pick me."),
            *(line for part in of_features for line in part.subtext),
        ),
        rows=tuple(row for part in of_features for row in part.rows),
    )
