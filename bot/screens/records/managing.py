"""The screens of /settings and /manage."""

from collections.abc import Sequence

from bot.screens import text
from bot.screens.game import screen_for
from bot.screens.screen import Action, Button, Mentions, Screen, Style, Verb, note
from bot.store.rows import GuildSettings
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
"""Each in its own language, so that its speakers can find it. Another shows as its code."""
RULES = {each.value: screen_for(Blackjack.name).choice_name(each) for each in Rules}
DEFAULT = pgettext("choice of a setting", "default")
MANAGE = {
    "remove": _("Take a player off this server's leaderboards"),
    "restore": _("Put a player back on this server's leaderboards"),
    "season": _("Start a new season: ratings begin again, and wins and losses stay"),
    "player": _("Which player"),
}
"""The descriptions of /manage's parts."""
MOST_LISTED = 40

CONFIRM_SEASON = Screen(
    title=_("Start a new season?"),
    lines=(
        _(
            "Everyone's ratings in this server begin again, in every game. Wins, losses and "
            "streaks stay. It cannot be undone."
        ),
    ),
    rows=(
        (
            Button(
                pgettext("button", "Yes, start a new season"), Action(Verb.SEASON), Style.DANGER
            ),
            Button(pgettext("button", "Keep the ratings"), Action(Verb.KEEP)),
        ),
    ),
)
SEASON_BEGUN = note(_("A new season has begun. Everyone is unrated until their next game."))
CANNOT_POST = _(
    "I cannot post in that channel, so nothing was changed. I must be in this server, with View "
    "Channel and Send Messages there."
)
_STOP_POSTS = Button(pgettext("button", "Turn off the daily post"), Action(Verb.STOP_POSTS))


def settings(current: GuildSettings) -> Screen:
    level, language, channel = current.level, current.language, current.daily_channel
    rules = RULES[current.blackjack_rules or Rules.HOUSE]
    return Screen(
        title=_("Settings for this server"),
        lines=(
            _("Default level: {level}", level=text.level(level))
            if level
            else _("Default level: each game’s own"),
            ngettext(
                "Turn length: {count} second", "Turn length: {count} seconds", current.turn_seconds
            ),
            _("Reminders: on") if current.reminders else _("Reminders: off"),
            _("Blackjack rules: {rules}", rules=rules),
            _("Language: {language}", language=LANGUAGE_NAMES.get(language, language))
            if language
            else _("Language: the server's own"),
            # Translators: followed by the name of a channel.
            Mentions(_("Daily post:"), (channel,)) if channel else _("Daily post: off"),
        ),
        footer=(
            _("Change them with this command's options. They apply to new games."),
            *[_("The daily post comes a few minutes after midnight, UTC.")] * bool(channel),
        ),
        rows=((_STOP_POSTS,),) * bool(channel),
    )


def removed(name: str, hidden: Sequence[int]) -> Screen:
    done = _(
        "{name} is off this server's boards. They can still play, and /manage restore puts them "
        "back.",
        name=text.person(name),
    )
    return note(done, *_off_the_boards(hidden))


def restored(name: str, hidden: Sequence[int], *, was_hidden: bool) -> Screen:
    name = text.person(name)
    done = (
        _("{name} is back on this server's boards.", name=name)
        if was_hidden
        else _("{name} was not off the boards, so nothing was changed.", name=name)
    )
    return note(done, *_off_the_boards(hidden))


def _off_the_boards(hidden: Sequence[int]) -> tuple[str, ...]:
    # Translators: followed by the names of people.
    label = _("Off the boards ({count}):", count=len(hidden))
    return (Mentions(label, user_ids=tuple(hidden[:MOST_LISTED])),) if hidden else ()
