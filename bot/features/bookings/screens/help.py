"""This feature's part of /help."""

from bot.screens.help import Help
from bot.screens.screen import Command
from games.wording import _

_BOOKED_NIGHTS = (
    Command("schedule", _("A night every week")),
    _(
        "Managers book it once, and it runs with no host. Press Remind me, or Interested on "
        "its event, for a ping when the sign-up opens, half an hour before."
    ),
)

HELP = Help(
    position=20,
    commands=(Command("schedule", _("A night every week")),),
    additions={"nights": _BOOKED_NIGHTS},
)
