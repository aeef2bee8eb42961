"""The words for everything that can be turned down or go wrong."""

from collections.abc import Sequence

from bot.screens import text
from bot.store.rows import StoreUnavailable
from bot.tables.refusals import COMMANDS_ALLOWED, COMMANDS_WINDOW, Refused, Why
from bot.tables.steps.rounds import LONGEST_TEXT
from bot.tables.thinker import TooBusy
from games.core import IllegalMove

APOLOGY = "Sorry, something went wrong on my side. Your game is safe: please try again."
UNDELIVERED = "Sorry, Discord would not show my message. Please try again."
FORM_TOO_LATE = "Sorry, I was too slow to open the form. Please press the button again."

_WORDS = {
    Why.NO_SUCH_TABLE: "That table is no longer stored. Type a game's command to start a new one.",
    Why.UNREADABLE: "Sorry, that table's saved game was damaged, so it has been closed.",
    Why.OVER: "That game is over.",
    Why.NOT_OVER: "That game is still going.",
    Why.NOT_DEALT: "That game has not started yet.",
    Why.ALREADY_DEALT: "That game has already started.",
    Why.NOT_YOUR_TABLE: "You are not playing at this table. Type the game's command for your own.",
    Why.YOU_QUIT: "You resigned from this game.",
    Why.STALE: "The game had moved on since that button was drawn, so nothing was played.",
    Why.BUSY_HERE: (
        "You already have a table for this game in this channel. Finish or leave it first; "
        "the game's command brings it back."
    ),
    Why.ROUND_RUNNING: "A round is already running in this channel. Send a word to join it.",
    Why.NOT_INVITED: "The seats left at this table are reserved.",
    Why.ALREADY_SEATED: "You already have a seat at this table.",
    Why.HOST_ONLY: "Only whoever started this game can do that.",
    Why.NO_HINTS: "Hints are only for games with one person.",
    Why.HINT_OUT_OF_TURN: "Ask for a hint when it is your turn.",
    Why.TOO_MUCH_TEXT: f"That is too long: send at most {LONGEST_TEXT:,} characters at a time.",
    Why.INVITED_SELF: "You cannot invite yourself. Leave that option out to play the computer.",
    Why.INVITED_BOT: "Other bots cannot play. Leave that option out to play the computer.",
    Why.INVITED_TWICE: "You invited the same person twice.",
    Why.INVITED_OUTSIDER: "That person is not in this server.",
    Why.NEEDS_SERVER: "That involves other people, so it only works in a server.",
    Why.MANAGERS_ONLY: "You need the Manage Server permission for that.",
    Why.TOO_FAST: (
        f"Slow down: the limit is {COMMANDS_ALLOWED} commands in {COMMANDS_WINDOW} seconds."
    ),
    Why.UNKNOWN_BUTTON: "I do not recognise that button or command.",
}
_PERMISSIONS = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "read_message_history": "Read Message History",
    "add_reactions": "Add Reactions",
}


def refused(why: Why) -> str:
    return _WORDS[why]


def explain(error: Exception) -> str | None:
    """None for an error that nobody expected."""
    match error:
        case Refused():
            return refused(error.why)
        case IllegalMove():
            return str(error)
        case StoreUnavailable():
            return "My database is unavailable, so nothing changed. Please try again in a moment."
        case TooBusy():
            return "I am too busy to work out a hint. Please try again in a moment."
    return None


def missing_permissions(names: Sequence[str]) -> str:
    needed = text.listed([_PERMISSIONS[name] for name in names])
    return f"To run this game here I need {needed}. Someone who manages the channel can allow that."
