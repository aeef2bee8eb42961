"""The descriptions in Discord's list of commands. Each has 100 characters at most."""

from bot.screens.game import screen_for
from games.registry import DAILY
from games.wording import _

COMMANDS = {
    "help": _("The rules of each game, and what else I can do"),
    "stats": _("Wins, losses, ratings and streaks here"),
    "leaderboard": _("The best players here"),
    "daily": screen_for(DAILY.name).summary,
    "settings": _("This server's default level, turn length and reminders"),
}
OPTIONS = {
    "level": _("How well the computer plays"),
    "opponent": _("Someone to invite"),
    "open": _("Let anyone take a seat"),
    "player": _("Whose record to show (yours unless you say)"),
    "game": _("One game (all of them unless you say)"),
    "turn_seconds": _("Time for each turn when two or more people play"),
    "reminders": _("Whether to ping a player whose turn is running out"),
}
