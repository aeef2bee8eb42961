"""The words for what a night turns down."""

from bot.nights.night import MOST_PEOPLE
from bot.nights.refusals import WhyNot
from games.wording import _

NIGHT_WORDS = {
    WhyNot.NO_SUCH_NIGHT: _("That night is no longer stored. Type /gamenight to hold a new one."),
    WhyNot.OVER: _("That night is over. Press Play again for a new one."),
    WhyNot.NOT_OVER: _("That night is still going."),
    WhyNot.FULL: _("Sorry, this night is full: it takes {count} people.", count=MOST_PEOPLE),
    WhyNot.NOT_PLAYING: _("You are not in this night. Press Join to play."),
    WhyNot.TOO_FEW: _("A night takes two people or more. Ask someone to press Join."),
    WhyNot.ALREADY_STARTED: _("The night has already started."),
    WhyNot.NOT_A_BREAK: _("That round has already begun."),
    WhyNot.NOBODY_HERE: _("Nobody is playing. Press Join to go on."),
    WhyNot.HOST_ONLY: _("Only the night's host can do that."),
    WhyNot.HOST_OR_MANAGER: _(
        "Only the host, or someone with the Manage Server permission, can end the night."
    ),
}
