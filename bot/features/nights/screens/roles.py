"""What is said of the champion role."""

from enum import Enum, auto

from bot.features.nights.verbs import NightVerb
from bot.screens.screen import Action, Button, Mentions, PublicScreen, Screen, Style
from games.wording import _, joined, ngettext, pgettext


class Hindrance(Enum):
    """Why a role cannot be the champions'."""

    BOT_ABSENT = auto()
    DELETED = auto()
    AUTOMATIC = auto()
    POWERFUL = auto()
    NO_PERMISSION = auto()
    TOO_HIGH = auto()
    NOT_YOURS = auto()
    TWO_FACTOR = auto()
    REFUSED = auto()


HINDRANCES = {
    Hindrance.BOT_ABSENT: _("I can only give roles in a server that I've been added to."),
    Hindrance.DELETED: _("That role has been deleted."),
    Hindrance.AUTOMATIC: _("Discord manages that role itself, so nobody can hand it out."),
    Hindrance.POWERFUL: _(
        "That role has moderating powers, in the server or in a channel. I only hand out roles "
        "that have none."
    ),
    Hindrance.NO_PERMISSION: _("I need the Manage Roles permission to hand it out."),
    Hindrance.TOO_HIGH: _("My own role must be above it, in Server Settings > Roles."),
    Hindrance.NOT_YOURS: _(
        "You can only choose a role that you could give yourself. That takes Manage Roles, and a "
        "role of your own above it."
    ),
    Hindrance.TWO_FACTOR: _(
        "This server asks for two-factor authentication to manage roles, and whoever runs me "
        "hasn't turned it on."
    ),
    Hindrance.REFUSED: _("Discord wouldn't let me change someone's roles."),
}

ROLE_NAME = _("Game Night champion")


def role_withheld(hindrance: Hindrance) -> PublicScreen:
    lines = (_("I couldn't hand over the champion role."), HINDRANCES[hindrance])
    advice = _("A manager can choose another, or turn it off, with /settings.")
    return PublicScreen(Screen(lines=lines, subtext=(advice,)))


_STOP_ROLE = Button(pgettext("button", "Turn off the champion role"), Action(NightVerb.STOP_ROLE))

_MAKE_ROLE = Button(pgettext("button", "Make a champion role"), Action(NightVerb.MAKE_ROLE))


def confirm_role(role_id: int, hidden_channels: int) -> Screen:
    use_it = Button(
        pgettext("button", "Use it anyway"), Action(NightVerb.USE_ROLE, role_id), Style.DANGER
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


def setting(role_id: int | None, hindrance: Hindrance | None) -> Screen:
    """Draw the role's part of /settings, with whatever keeps it from being given just now."""
    warning = (joined(" ", ("⚠️", HINDRANCES[hindrance])),) if hindrance else ()
    if role_id is None:
        return Screen(lines=(_("Champion role: off"), *warning), rows=((_MAKE_ROLE,),))
    return Screen(
        # Translators: followed by the name of a role.
        lines=(Mentions(_("Champion role:"), role_ids=(role_id,)), *warning),
        subtext=(_("The role goes to the latest night's champions, until the next."),),
        rows=((_STOP_ROLE,),),
    )
