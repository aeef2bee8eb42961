"""The screens of /settings and /manage."""

from collections.abc import Sequence

from bot.screens import text
from bot.screens.game import screen_for
from bot.screens.records.champions import HINDRANCES, Hindrance
from bot.screens.screen import Action, Button, Mentions, Screen, Style, Verb
from bot.store.rows import GuildSettings
from games.blackjack.game import Blackjack
from games.blackjack.rules import Rules
from games.wording import _, joined, ngettext, pgettext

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
    lines=(_("Everyone's ratings here start again, in every game. This can't be undone."),),
    subtext=(_("Wins, losses, streaks, points and the hall of fame all stay."),),
    rows=(
        (
            Button(
                pgettext("button", "Yes, start a new season"), Action(Verb.SEASON), Style.DANGER
            ),
            Button(pgettext("button", "Keep the ratings"), Action(Verb.KEEP)),
        ),
    ),
)
SEASON_BEGUN = Screen(
    _("A new season has begun!"), lines=(_("Everyone is unrated until their next game."),)
)
CANNOT_POST = _(
    "I can't post in that channel, so nothing changed. I need to be in this server, with View "
    "Channel and Send Messages there."
)
_STOP_POSTS = Button(pgettext("button", "Turn off the daily post"), Action(Verb.STOP_POSTS))
_STOP_ROLE = Button(pgettext("button", "Turn off the champion role"), Action(Verb.STOP_ROLE))
_MAKE_ROLE = Button(pgettext("button", "Make a champion role"), Action(Verb.MAKE_ROLE))


def settings(current: GuildSettings, hindrance: Hindrance | None = None) -> Screen:
    """The hindrance is what keeps the champion role from being given just now."""
    level, language, channel = current.level, current.language, current.daily_channel
    rules, role = RULES[current.blackjack_rules or Rules.HOUSE], current.champion_role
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
            # Translators: followed by the name of a channel.
            Mentions(_("Daily post:"), (channel,)) if channel else _("Daily post: off"),
            # Translators: followed by the name of a role.
            Mentions(_("Champion role:"), role_ids=(role,)) if role else _("Champion role: off"),
            *([joined(" ", ("⚠️", HINDRANCES[hindrance]))] if hindrance else []),
        ),
        subtext=(
            _("To change one, run /settings with that option. Games in play carry on as they are."),
            *[_("The daily post comes a few minutes after midnight, UTC.")] * bool(channel),
            *[_("The role goes to the latest night's champions, until the next.")] * bool(role),
        ),
        rows=((_STOP_POSTS,),) * bool(channel) + ((_STOP_ROLE if role else _MAKE_ROLE,),),
    )


def confirm_role(role_id: int, hidden_channels: int) -> Screen:
    use_it = Button(
        pgettext("button", "Use it anyway"), Action(Verb.USE_ROLE, role_id), Style.DANGER
    )
    return Screen(
        heading=_("I can't fully check that role"),
        lines=(
            ngettext(
                "There's {count} channel here that I can't see. If the role has powers there, "
                "every champion would get them.",
                "There are {count} channels here that I can't see. If the role has powers there, "
                "every champion would get them.",
                hidden_channels,
            ),
            _("It's safer to let me make a new role, with no powers."),
        ),
        rows=((_MAKE_ROLE._replace(style=Style.MAIN),), (use_it,)),
    )


def role_not_made(hindrance: Hindrance) -> str:
    reason = HINDRANCES[hindrance]
    if hindrance is Hindrance.NOT_YOURS:
        reason = _("You need the Manage Roles permission for that.")
    return joined(" ", (_("I couldn't make the role, so nothing changed."), reason))


def role_refused(hindrance: Hindrance) -> str:
    return joined(" ", (_("I can't use that role, so nothing changed."), HINDRANCES[hindrance]))


def removed(name: str, hidden: Sequence[int]) -> Screen:
    return Screen(
        _("{name} is off the boards", name=text.person(name)),
        lines=(_("They can still play, and /manage restore puts them back."),),
        subtext=_off_the_boards(hidden),
    )


def restored(name: str, hidden: Sequence[int], *, was_hidden: bool) -> Screen:
    name = text.person(name)
    done = (
        _("{name} is back on the boards", name=name)
        if was_hidden
        else _("{name} wasn't off the boards", name=name)
    )
    return Screen(done, subtext=_off_the_boards(hidden))


def _off_the_boards(hidden: Sequence[int]) -> tuple[str, ...]:
    # Translators: followed by the names of people.
    label = _("Off the boards ({count}):", count=len(hidden))
    return (Mentions(label, user_ids=tuple(hidden[:MOST_LISTED])),) if hidden else ()
