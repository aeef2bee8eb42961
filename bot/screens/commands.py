"""The descriptions in Discord's list of commands. Each has 100 characters at most."""

from bot.screens.game import screen_for
from games.registry import DAILY
from games.wording import _

COMMANDS = {
    "help": _("The rules of each game, and what else I can do"),
    "stats": _("Wins, losses, ratings and streaks here"),
    "leaderboard": _("The best players here"),
    "daily": screen_for(DAILY.name).summary,
    "settings": _("This server's defaults, language and daily post"),
    "manage": _("Look after this server's leaderboards"),
}
OPTIONS = {
    "level": _("How well the computer plays"),
    "opponent": _("Someone to invite"),
    "open": _("Let anyone take a seat"),
    "player": _("Whose record to show (yours unless you say)"),
    "game": _("One game, or this month's daily boards or nights (all ratings unless you say)"),
    "turn_seconds": _("Time for each turn when two or more people play"),
    "reminders": _("Whether to ping a player whose turn is running out"),
    "blackjack_rules": _("The rules of Blackjack, where its host chooses none"),
    "daily_channel": _("Where to post yesterday's results and the new daily board"),
    "language": _("The language of public messages, and of Boggle where I have its words"),
}
