"""This feature's part of /help."""

from bot.screens.help import Help, Topic
from bot.screens.screen import Command
from games.wording import _

TITLE = _("Challenges")
_COMMAND = Command("challenge", _("Beat my board"))
_CHALLENGES = (
    _COMMAND,
    _(
        "Everyone gets the same Boggle board or Chinese Poker deal, and plays it once, in private, "
        "within three days. Then you see where your games differed."
    ),
    _("A challenge isn't rated, but it counts in your record against each other."),
)
_DELETING = _("If you've played a challenge that's still open, you can't play it again.")

HELP = Help(
    position=32,
    commands=(_COMMAND,),
    topics={"challenges": Topic(TITLE, _CHALLENGES)},
    deletion_warnings=(_DELETING,),
)
