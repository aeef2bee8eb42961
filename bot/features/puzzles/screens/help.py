"""This feature's part of /help, and what its Rules button shows."""

from bot.features.puzzles.model import CONTEST
from bot.features.puzzles.verbs import PuzzleVerb
from bot.screens.chinesepoker import SCREEN
from bot.screens.help import Help, Topic
from bot.screens.screen import Action, Button, Command, Screen, Style
from games.wording import _, pgettext

SUMMARY = _("A Chinese Poker ending with one way to win")
AIM = _("Go out first. Every card is face up, and the other two work together to stop you.")
_COMMAND = Command("puzzle", _("Find the one way to win"))
_PUZZLES = (
    _COMMAND,
    AIM,
    _(
        "Only one first move wins. Your first try moves your puzzle rating, unless you take a "
        "hint. There's no clock, and a puzzle waits until you come back."
    ),
    Command("daily", _("Today's puzzle: easy on Monday, hard on Sunday")),
)
_PLAY = Button(pgettext("button", "Start"), Action(PuzzleVerb.NEXT), Style.MAIN)

HELP = Help(
    position=35,
    commands=(_COMMAND,),
    topics={"puzzles": Topic(CONTEST.title, _PUZZLES, buttons=(_PLAY,))},
)


def rules_screen(puzzle_id: int) -> Screen:
    back = Button(pgettext("button", "Back"), Action(PuzzleVerb.PAGE, puzzle_id), Style.MAIN)
    return Screen(SCREEN.title, lines=SCREEN.explained({}).lines, rows=((back,),))
