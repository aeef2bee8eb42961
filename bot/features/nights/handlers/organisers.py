"""Who may run a night that has no host."""

from bot.discord_app.messages.answer import Answer
from bot.discord_app.places import is_manager
from bot.tables.refusals import Refused
from games.wording import _


def is_organiser(answer: Answer) -> bool:
    """Tell whether the person may book nights, and act as the host of one that has none."""
    return is_manager(answer) or answer.interaction.permissions.manage_events


def require_organiser(answer: Answer) -> None:
    if not is_organiser(answer):
        raise Refused(_("You need the Manage Server or Manage Events permission for that."))
