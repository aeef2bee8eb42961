"""/help."""

from bot.screens.game import screen_for
from bot.screens.screen import Screen
from games.registry import GAMES

_GENERAL = (
    "Each starts at once against the computer. Choose a level, invite an opponent, or make the "
    "table open. Among people turns are timed, and after two missed turns a computer holds your "
    "seat until you return. A hint makes a game unrated.",
    "/daily is one Boggle board a day, the same for everyone. /stats and /leaderboard show this "
    "server's records. /settings is for its managers.",
    "I store your user id and display name, your games for 30 days after they end, and your "
    "results. A button under /stats deletes it all.",
)
_NOTICES = (
    "Words: SCOWL, which includes the UK Advanced Cryptics Dictionary (UKACD), Copyright (c) "
    "J Ross Beresford 1993-1999. All Rights Reserved.",
    "Boggle is a trademark of Hasbro, with which Game Night is not affiliated.",
)


def help_screen() -> Screen:
    paragraphs = [*(f"/{name}: {screen_for(name).rules}" for name in GAMES), *_GENERAL, *_NOTICES]
    return Screen("Game Night", lines=tuple("\n\n".join(paragraphs).split("\n")))
