"""A night's buttons."""

from bot.nights.night import Night
from bot.screens.screen import Action, Button, Style, Verb
from games.wording import pgettext

JOIN = Button(pgettext("button", "Join"), Action(Verb.NIGHT_JOIN), Style.GOOD)
LEAVE = Button(pgettext("button", "Leave"), Action(Verb.NIGHT_LEAVE))
START = Button(pgettext("button", "Start"), Action(Verb.NIGHT_START), Style.MAIN)
MY_TABLE = Button(pgettext("button", "My table"), Action(Verb.NIGHT_TABLE), Style.MAIN)
BACK = Button(pgettext("button", "I'm back"), Action(Verb.NIGHT_TABLE), Style.MAIN)
REFRESH = Button(pgettext("button", "Refresh"), Action(Verb.NIGHT_TABLE))
RULES = Button(pgettext("button", "Rules"), Action(Verb.NIGHT_RULES))
NEXT_ROUND = Button(pgettext("button", "Next round"), Action(Verb.NIGHT_NEXT), Style.GOOD)
END = Button(pgettext("button", "End night"), Action(Verb.NIGHT_END), Style.DANGER)
END_NOW = Button(pgettext("button", "Yes, end the night"), Action(Verb.NIGHT_END_NOW), Style.DANGER)
AGAIN = Button(pgettext("button", "Play again"), Action(Verb.NIGHT_AGAIN), Style.MAIN)


def of_night(button: Button, night_id: int, rounds_played: int = 0) -> Button:
    return button._replace(action=Action(button.action.verb, night_id, rounds_played))


def row(night: Night, *buttons: Button) -> tuple[Button, ...]:
    return tuple(of_night(button, night.id, len(night.rounds)) for button in buttons)
