"""This feature's part of /help."""

from bot.features.records.screens.managing import MANAGE
from bot.screens.help import Group, Help, Topic
from bot.screens.screen import Command
from games.core import MOST_MISSES
from games.wording import _, pgettext

_RATINGS = (
    _(
        "You have a rating for each game, in each server or chat. A win never lowers it, and "
        "a loss never raises it. Beating a stronger opponent earns more."
    ),
    _("Your overall rating comes from Boggle and Chinese Poker, where skill counts most."),
    _("If you take a hint, a win or tie earns nothing, but a loss still counts."),
    _("Quitting is a loss, and whoever ends a round of Boggle early can't win it."),
    _(
        "A Boggle round isn't rated for you if you send more than {most} wrong words, or join "
        "someone else's and find fewer than three.",
        most=MOST_MISSES,
    ),
    Command("stats", _("Your record")),
    Command("leaderboard", _("The best players")),
)
_CHAMPIONS = (
    _(
        "Points from game nights, and from the daily board, add up through the month. When it "
        "ends, I announce who has the most of each, and they join the hall of fame."
    ),
    Command("leaderboard", _("This month, last month, all time, and the hall of fame")),
    Command("stats", _("Pick a player to see your record against them")),
    Command("settings", _("For managers: a role for the latest night's champions")),
)

HELP = Help(
    position=40,
    commands=(Command("stats", _("Your record")), Command("leaderboard", _("The best players"))),
    topics={
        "ratings": Topic(pgettext("help topic", "Ratings"), _RATINGS, group=Group.RECORDS),
        "champions": Topic(pgettext("help topic", "Champions"), _CHAMPIONS, group=Group.RECORDS),
    },
    additions={
        "friends": (Command("manage remove", MANAGE["remove"]),),
    },
)
