"""This feature's part of /help."""

from bot.screens.help import Help, Topic
from bot.screens.screen import Command
from games.wording import _, pgettext

_NIGHTS = (
    Command("gamenight", _("An evening of games for 2 to 30")),
    _(
        "Everyone presses Join, then the host presses Start. I seat you, deal each round and "
        "keep score. You play in a message only you can see. If you lose it, press My table."
    ),
    _(
        "Each round is worth up to 10 points: the better you do at your table, the more you "
        "get. Most points wins the night. You can join late, or leave and come back."
    ),
)

HELP = Help(
    position=10,
    commands=(Command("gamenight", _("An evening of games for 2 to 30")),),
    topics={"nights": Topic(pgettext("help topic", "Game nights"), _NIGHTS)},
)
