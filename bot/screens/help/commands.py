"""The descriptions in Discord's list of commands. Each has 100 characters at most."""

from bot.screens.game import screen_for
from games.registry import DAILY
from games.wording import _

COMMANDS = {
    "help": _("The rules of each game, and what else I can do"),
    "gamenight": _("Host an evening of games for 2 to 30 people, with a champion at the end"),
    "schedule": _("See the game nights to come, or book one that runs by itself every week"),
    "stats": _("Wins, losses, ratings and streaks here"),
    "leaderboard": _("The best players here"),
    "daily": screen_for(DAILY.name).summary,
    "settings": _("This server's defaults, language, daily post and champion role"),
    "manage": _("Manage this server's leaderboards"),
}
OPTIONS = {
    "level": _("How well the computer plays"),
    "opponent": _("Someone to invite"),
    "open": _("Let anyone take a seat"),
    "player": _("Someone else: see their record, and yours against them"),
    "game": _("One game, nights, the daily board or the hall of fame (all ratings unless you say)"),
    "period": _("For nights and the daily board (this month unless you say)"),
    "champion_role": _("A role for the champions of the latest game night"),
    "turn_seconds": _("Time for each turn when two or more people play"),
    "reminders": _("Whether to ping a player whose turn is running out"),
    "blackjack_rules": _("Which Blackjack rules to use when the host doesn't choose"),
    "daily_channel": _("Where to post yesterday's results and the new daily board"),
    "language": _("The language of public messages, and of Boggle where I have its words"),
}
NIGHT_OPTIONS = {
    "rounds": _("How many rounds (4 unless you say)"),
    "game": _("Play only this game (a mix of games unless you say)"),
    "level": _("How well the computers in empty seats play"),
    "seconds": _("How long a Boggle round lasts (180 unless you say)"),
    "starts_in": _(
        "Start by itself after this many minutes, up to a week (otherwise you press Start)"
    ),
}
SCHEDULE_OPTIONS = {
    "day": _("The day of the week"),
    "time": _("When it starts, such as 20:00, 8pm or 20h30"),
    "timezone": _("A city or time zone (this server's last unless you say)"),
    "repeat": _("How often (weekly unless you say)"),
    "role": _("A role to ping when the sign-up opens"),
    "rounds": NIGHT_OPTIONS["rounds"],
    "game": NIGHT_OPTIONS["game"],
}
