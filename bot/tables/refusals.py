"""Turning a request down, and the reasons that are given in several places."""

from games.wording import _

OVER = _("That game is over.")
NOT_OVER = _("That game is still going.")
NOT_DEALT = _("That game hasn't started yet.")
NOT_YOUR_TABLE = _("You're not in this game. Type its command to start your own!")
STALE = _("Too late for that one. Here's the game now.")
BUSY_HERE = _(
    "You're already playing that game in this channel, so finish or quit it first. Its "
    "command brings it back."
)
ROUND_RUNNING = _("There's already a round going in this channel.")
FORCED_PRIVATE = _(
    "Here Discord shows my messages only to you, so nobody could join. That happens when you "
    "don't have Use External Apps or Send Messages. You can still play the computer."
)
TOO_OLD = _("That game is too old, and I no longer have it. Type its command to start a new one.")
ALREADY_SHARED = _("You've already shared this one.")
UNKNOWN_BUTTON = _("I don't know that button or command.")


class Refused(Exception):
    """A request that is turned down, with a reason that a player can read."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class OutOfDate(Refused):
    """The game has moved on since the screen that was clicked."""


class NotStored(Refused):
    """What was asked for has been deleted, or never existed."""


class Damaged(Refused):
    """What was asked for is stored, but cannot be read."""


class Overloaded(Refused):
    """The bot is too far behind to begin anything new."""
