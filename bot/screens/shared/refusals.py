"""The words for everything that can be turned down or go wrong."""

from collections.abc import Sequence

from bot.nights.night import MOST_PEOPLE
from bot.screens import text
from bot.store.rows import StoreUnavailable
from bot.tables.refusals import COMMANDS_ALLOWED, COMMANDS_WINDOW, Refused, Why
from bot.tables.steps.rounds import LONGEST_TEXT
from bot.workers import TooBusy
from games.core import IllegalMove
from games.wording import _, pgettext

APOLOGY = _("Sorry, something went wrong on my side. Your game is safe: please try again.")
UNDELIVERED = _("Sorry, Discord would not show my message. Please try again.")
TOO_BUSY = _("I am too busy to work that out. Please try again in a moment.")
FORM_TOO_LATE = _("Sorry, I was too slow to open the form. Please press the button again.")
NOT_IN_THREAD = _(
    "I am not a member of this private thread, so words go in by form. Mention me once to add me, "
    "and the next round will take replies too."
)
NO_ACCESS = _(
    "Discord does not let me post in this channel, so words go in by form. Someone who manages it "
    "can give me access: View Channel and Send Messages, and Connect in a voice channel."
)

_WORDS = {
    Why.NO_SUCH_TABLE: _(
        "That table is no longer stored. Type a game's command to start a new one."
    ),
    Why.UNREADABLE: _("Sorry, that table's saved game was damaged, so it has been closed."),
    Why.OVER: _("That game is over."),
    Why.NOT_OVER: _("That game is still going."),
    Why.NOT_DEALT: _("That game has not started yet."),
    Why.ALREADY_DEALT: _("That game has already started."),
    Why.NOT_YOUR_TABLE: _(
        "You are not playing at this table. Type the game's command for your own."
    ),
    Why.NOT_IN_ROUND: _(
        "This round is for those at game night. Press Join on its scoreboard to play the next."
    ),
    Why.YOU_QUIT: _("You resigned from this game."),
    Why.STALE: _("The game had moved on since that button was drawn, so nothing was played."),
    Why.BUSY_HERE: _(
        "You already have a table for this game in this channel. Finish or leave it first; "
        "the game's command brings it back."
    ),
    Why.ROUND_RUNNING: _(
        "A round is already running in this channel. Press Enter words on its grid to join it."
    ),
    Why.NOT_INVITED: _("The seats left at this table are reserved."),
    Why.ALREADY_SEATED: _("You already have a seat at this table."),
    Why.HOST_ONLY: _("Only whoever started this game can do that."),
    Why.NO_HINTS: _("Hints are only for games with one person."),
    Why.HINT_OUT_OF_TURN: _("Ask for a hint when it is your turn."),
    Why.TOO_MUCH_TEXT: _(
        "That is too long: send at most {limit} characters at a time.",
        limit=text.large(LONGEST_TEXT),
    ),
    Why.INVITED_SELF: _("You cannot invite yourself. Leave that option out to play the computer."),
    Why.INVITED_BOT: _("Other bots cannot play. Leave that option out to play the computer."),
    Why.INVITED_TWICE: _("You invited the same person twice."),
    Why.INVITED_OUTSIDER: _("That person is not in this server."),
    Why.INVITED_UNSEEING: _(
        "That person cannot see this channel. Invite them in one that you both can see."
    ),
    Why.NEEDS_SERVER: _("That only works in a server."),
    Why.NEEDS_COMPANY: _(
        "Nobody else can see this chat. Play with others in a server, or in a DM with them."
    ),
    Why.FORCED_PRIVATE: _(
        "Discord shows my answers here only to you, so nobody could join. That happens where you "
        "lack Use External Apps or Send Messages. You can still play the computer."
    ),
    Why.MANAGERS_ONLY: _("You need the Manage Server permission for that."),
    Why.TOO_FAST: _(
        "Slow down: the limit is {commands} commands in {seconds} seconds.",
        commands=COMMANDS_ALLOWED,
        seconds=COMMANDS_WINDOW,
    ),
    Why.REVIEW_PENDING: _("I am still working on your last review. Ask again once it has come."),
    Why.NO_SUCH_NIGHT: _("That night is no longer stored. Type /gamenight to hold a new one."),
    Why.NIGHT_OVER: _("That night is over. Press Play again for a new one."),
    Why.NIGHT_NOT_OVER: _("That night is still going."),
    Why.NIGHT_FULL: _("Sorry, this night is full: it takes {count} people.", count=MOST_PEOPLE),
    Why.NOT_IN_NIGHT: _("You are not in this night. Press Join to play."),
    Why.TOO_FEW: _("A night takes two people or more. Ask someone to press Join."),
    Why.NIGHT_STARTED: _("The night has already started."),
    Why.NOT_A_BREAK: _("That round has already begun."),
    Why.NOBODY_HERE: _("Nobody is playing. Press Join to go on."),
    Why.NIGHT_HOST_ONLY: _("Only the night's host can do that."),
    Why.HOST_OR_MANAGER: _(
        "Only the host, or someone with the Manage Server permission, can end the night."
    ),
    Why.UNKNOWN_BUTTON: _("I do not recognise that button or command."),
}
_PERMISSIONS = {
    "view_channel": pgettext("Discord permission", "View Channel"),
    "send_messages": pgettext("Discord permission", "Send Messages"),
    "send_messages_in_threads": pgettext("Discord permission", "Send Messages in Threads"),
    "read_message_history": pgettext("Discord permission", "Read Message History"),
    "add_reactions": pgettext("Discord permission", "Add Reactions"),
    "connect": pgettext("Discord permission", "Connect"),
}


def refused(why: Why) -> str:
    return _WORDS[why]


def explain(error: Exception) -> str | None:
    """None for an error that nobody expected."""
    match error:
        case Refused():
            return refused(error.why)
        case IllegalMove():
            return error.reason
        case StoreUnavailable():
            return _(
                "My database is unavailable, so nothing changed. Please try again in a moment."
            )
        case TooBusy():
            return TOO_BUSY
    return None


def missing_permissions(names: Sequence[str]) -> str:
    return _(
        "Words go in by form here. To take replies too I need {permissions}, which someone who "
        "manages the channel can allow.",
        permissions=text.listed([_PERMISSIONS[name] for name in names]),
    )
