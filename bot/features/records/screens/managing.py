"""The screens of /manage."""

from collections.abc import Sequence

from bot.features.records.verbs import RecordsVerb
from bot.screens import text
from bot.screens.screen import Action, Button, Mentions, Screen, Style, Verb
from games.wording import _, pgettext

MANAGE = {
    "remove": _("Take a player off this server's leaderboards"),
    "restore": _("Put a player back on this server's leaderboards"),
    "season": _("Start a new season: ratings begin again, and wins and losses stay"),
    "player": _("Which player"),
}
"""These describe the subcommands of /manage, and their option."""
MOST_LISTED = 40

CONFIRM_SEASON = Screen(
    title=_("Start a new season?"),
    lines=(_("Everyone's ratings here start again, in every game. This can't be undone."),),
    subtext=(_("Wins, losses, streaks, points and the hall of fame all stay."),),
    rows=(
        (
            Button(
                pgettext("button", "Yes, start a new season"),
                Action(RecordsVerb.SEASON),
                Style.DANGER,
            ),
            Button(pgettext("button", "Keep the ratings"), Action(Verb.KEEP)),
        ),
    ),
)
SEASON_BEGUN = Screen(
    _("A new season has begun!"), lines=(_("Everyone is unrated until their next game."),)
)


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
