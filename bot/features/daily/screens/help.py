"""This feature's part of /help."""

from bot.screens.help import Help, Topic
from bot.screens.screen import Command
from games.wording import _, pgettext

_DAILY = (
    Command("daily", _("Today's Boggle board")),
    _(
        "Everyone playing in your language gets the same board, and there's a new one at "
        "midnight UTC. You get one private try, of three minutes."
    ),
    _("Play every day to build a streak. Share posts your score without giving away any words."),
    _("A streak survives one missed day, but not two in a row."),
    _("It also lists your turns in slow games, and the challenges that you haven't played."),
)
_PRIVACY = _("Even then, I remember that you've played the daily board until the day ends.")

HELP = Help(
    position=30,
    commands=(Command("daily", _("Your day")),),
    topics={"daily": Topic(pgettext("help topic", "Daily board"), _DAILY)},
    additions={"privacy": (_PRIVACY,)},
    deletion_warnings=(_("If you've played today's daily board, you can't play it again."),),
)
