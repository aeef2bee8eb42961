"""The words for everything that can be turned down or go wrong."""

from collections.abc import Sequence

from bot.screens import text
from bot.screens.screen import Button, note
from bot.store.rows import StoreUnavailable
from bot.tables.refusals import Refused
from bot.workers import TooBusy
from games.core import IllegalMove
from games.wording import _, pgettext

APOLOGY = _("Sorry, something went wrong on my side. Your game is safe, so please try again.")
UNDELIVERED = _("Sorry, Discord wouldn't show my message. Please try again.")
TOO_BUSY = _("I'm too busy to work that out right now. Try again in a moment.")
FORM_TOO_LATE = _("Sorry, I was too slow that time. Please press the button again.")
TYPE_A_CITY = _("Type a big city near you as the timezone, and pick it from the list.")
NOT_IN_THREAD = _(
    "I'm not in this private thread, so press Enter words to play. Mention me once to add me, and "
    "from the next round you can reply with words too."
)
GUEST_NOT_PINGED = _(
    "In a private thread I only ping people I know are in it. Mention your guest yourself."
)
PINGED_ALREADY = _("Your last invitation hasn't been accepted, so I didn't ping them again.")
NO_ACCESS = _(
    "I can't post in this channel, so press Enter words to play. To let me in, a manager can give "
    "me View Channel and Send Messages (and Connect, in a voice channel)."
)

_PERMISSIONS = {
    "view_channel": pgettext("Discord permission", "View Channel"),
    "send_messages": pgettext("Discord permission", "Send Messages"),
    "send_messages_in_threads": pgettext("Discord permission", "Send Messages in Threads"),
    "read_message_history": pgettext("Discord permission", "Read Message History"),
    "add_reactions": pgettext("Discord permission", "Add Reactions"),
    "connect": pgettext("Discord permission", "Connect"),
}


class Offered(Refused):
    """A refusal with buttons for what the person can do instead."""

    def __init__(self, reason: str, buttons: tuple[Button, ...]) -> None:
        super().__init__(reason)
        self.screen = note(reason)._replace(rows=(buttons,))


def explain(error: Exception) -> str | None:
    """Return the words for an error, or None if it is one that nobody expected."""
    match error:
        case Refused() | IllegalMove():
            return error.reason
        case StoreUnavailable():
            return _("I can't reach my database, so nothing changed. Try again in a moment.")
        case TooBusy():
            return TOO_BUSY
    return None


def permissions(names: Sequence[str]) -> str:
    return text.listed([_PERMISSIONS[name] for name in names])


def missing_permissions(names: Sequence[str]) -> str:
    return _(
        "Press Enter words to play here. To take words as replies too, I need a manager to give "
        "me {permissions}.",
        permissions=permissions(names),
    )
