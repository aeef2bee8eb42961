"""The words for everything that can be turned down or go wrong."""

from collections.abc import Sequence

from bot.nights.bookings.booking import MOST_IN_A_SERVER, MOST_REMINDED
from bot.nights.night import MOST_PEOPLE
from bot.screens import text
from bot.store.rows import StoreUnavailable
from bot.tables.refusals import COMMANDS_ALLOWED, COMMANDS_WINDOW, Refused, Why
from bot.tables.steps.rounds import LONGEST_TEXT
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
NO_ACCESS = _(
    "I can't post in this channel, so press Enter words to play. To let me in, a manager can give "
    "me View Channel and Send Messages (and Connect, in a voice channel)."
)

_WORDS = {
    Why.NO_SUCH_TABLE: _(
        "That game is too old, and I no longer have it. Type its command to start a new one."
    ),
    Why.UNREADABLE: _("Sorry, that saved game was damaged, so I had to close it."),
    Why.OVER: _("That game is over."),
    Why.NOT_OVER: _("That game is still going."),
    Why.NOT_DEALT: _("That game hasn't started yet."),
    Why.ALREADY_DEALT: _("That game has already started."),
    Why.NOT_YOUR_TABLE: _("You're not in this game. Type its command to start your own!"),
    Why.NOT_IN_ROUND: _(
        "This round is for those at game night. Press Join on its scoreboard to play the next."
    ),
    Why.IN_NEXT_ROUND: _("You're in! This round began without you, so you play from the next."),
    Why.NO_NEXT_ROUND: _("This is the night's last round, and it began without you. Sorry!"),
    Why.YOU_QUIT: _("You've already left this game."),
    Why.STALE: _("Too late for that one. Here's the game now."),
    Why.BUSY_HERE: _(
        "You're already playing that game in this channel, so finish or quit it first. Its "
        "command brings it back."
    ),
    Why.ROUND_RUNNING: _(
        "There's already a round going in this channel. Press Enter words under its grid to join "
        "in!"
    ),
    Why.NOT_INVITED: _("Sorry, the remaining seats are reserved."),
    Why.ALREADY_SEATED: _("You already have a seat at this table."),
    Why.HOST_ONLY: _("Only whoever started this game can do that."),
    Why.NO_HINTS: _("Hints are only for games against the computer alone."),
    Why.HINT_OUT_OF_TURN: _("You can ask for a hint on your turn."),
    Why.TOO_MUCH_TEXT: _(
        "That's too long. Send up to {limit} characters at a time.",
        limit=text.large(LONGEST_TEXT),
    ),
    Why.INVITED_SELF: _("You can't invite yourself. Leave that option out to play the computer."),
    Why.INVITED_BOT: _("Other bots can't play. Leave that option out to play the computer."),
    Why.INVITED_TWICE: _("You invited the same person twice."),
    Why.INVITED_OUTSIDER: _("That person isn't in this server."),
    Why.INVITED_UNSEEING: _(
        "That person can't see this channel. Invite them in one you can both see."
    ),
    Why.NEEDS_SERVER: _("That only works in a server."),
    Why.NEEDS_COMPANY: _(
        "Nobody else can see this chat. Play with others in a server, or in a DM with them."
    ),
    Why.FORCED_PRIVATE: _(
        "Here Discord shows my messages only to you, so nobody could join. That happens when you "
        "don't have Use External Apps or Send Messages. You can still play the computer."
    ),
    Why.MANAGERS_ONLY: _("You need the Manage Server permission for that."),
    Why.OVERLOADED: _("I'm swamped, and running games come first. Try again in a minute!"),
    Why.TOO_FAST: _(
        "Not so fast! I can take {commands} commands every {seconds} seconds.",
        commands=COMMANDS_ALLOWED,
        seconds=COMMANDS_WINDOW,
    ),
    Why.REVIEW_PENDING: _("I'm still working on your last review. Ask again once it's here."),
    Why.NO_SUCH_NIGHT: _(
        "That night is too old, and I no longer have it. Type /gamenight to start a new one."
    ),
    Why.NIGHT_OVER: _("That night is over. Press Play again for a new one."),
    Why.NIGHT_NOT_OVER: _("That night is still going."),
    Why.NIGHT_FULL: _("Sorry, this night is full: there's room for {count}.", count=MOST_PEOPLE),
    Why.NOT_IN_NIGHT: _("You're not in this night. Press Join to play."),
    Why.TOO_FEW: _("A night needs at least two people. Ask someone to press Join."),
    Why.NIGHT_STARTED: _("The night has already started."),
    Why.NOT_A_BREAK: _("That round has already begun."),
    Why.NO_BREAK_AHEAD: _("A night can only pause between two rounds."),
    Why.NOBODY_HERE: _("Nobody's playing right now. Press Join to go on."),
    Why.NIGHT_HOST_ONLY: _("Only the night's host can do that."),
    Why.HOST_OR_MANAGER: _("Only the host or a server manager can end the night."),
    Why.NEEDS_BOT: _(
        "To run a booked night I have to be a member of this server. /help has the link to add "
        "me, and /gamenight works without it."
    ),
    Why.ORGANISERS_ONLY: _("You need the Manage Server or Manage Events permission for that."),
    Why.NEEDS_DAY_AND_TIME: _("To book a night, give both a day and a time."),
    Why.NEEDS_ZONE: _(
        "Which time zone? Add the timezone option and type a big city near you. "
        "I'll remember it for this server."
    ),
    Why.MAY_NOT_PING: _(
        "You can't ping that role, so I can't ping it for you. Choose one that anyone can mention."
    ),
    Why.ROLE_IN_PRIVATE_THREAD: _(
        "I don't ping a role in a private thread, as that would add its members to the thread."
    ),
    Why.NO_SUCH_ROLE: _("That role has been deleted."),
    Why.TOO_MANY_BOOKINGS: _(
        "A server can have {count} bookings. Type /schedule by itself to cancel one.",
        count=MOST_IN_A_SERVER,
    ),
    Why.TOO_MANY_REMINDED: _(
        "I already remind {count} people of this night. Ask a manager to give it a role to ping.",
        count=MOST_REMINDED,
    ),
    Why.NO_SUCH_BOOKING: _("That booking has ended. /schedule shows what's to come."),
    Why.CHANNEL_HELD: _("Another night is running in this channel. Start this one when it ends."),
    Why.UNKNOWN_BUTTON: _("I don't know that button or command."),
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
