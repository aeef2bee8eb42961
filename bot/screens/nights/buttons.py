"""A night's buttons."""

from bot.nights.night import Night, Phase
from bot.nights.steps import people
from bot.screens.screen import Action, Button, Style, Verb
from games.wording import pgettext

JOIN = Button(pgettext("button", "Join"), Action(Verb.NIGHT_JOIN), Style.GOOD)
LEAVE = Button(pgettext("button", "Leave"), Action(Verb.NIGHT_LEAVE))
START = Button(pgettext("button", "Start"), Action(Verb.NIGHT_START), Style.MAIN)
MY_TABLE = Button(pgettext("button", "My table"), Action(Verb.NIGHT_TABLE), Style.MAIN)
BACK = Button(pgettext("button", "I'm back"), Action(Verb.NIGHT_TABLE), Style.MAIN)
HERE = Button(pgettext("button", "I'm here"), Action(Verb.NIGHT_TABLE), Style.MAIN)
REFRESH = Button(pgettext("button", "Refresh"), Action(Verb.NIGHT_TABLE))
RULES = Button(pgettext("button", "Rules"), Action(Verb.NIGHT_RULES))
STANDINGS = Button(pgettext("button", "Standings"), Action(Verb.NIGHT_STANDINGS))
WATCH = Button(pgettext("button", "Watch"), Action(Verb.NIGHT_WATCH, detail="0"))
PAUSE = Button(pgettext("button", "Pause"), Action(Verb.NIGHT_PAUSE))
NO_PAUSE = Button(pgettext("button", "Don't pause"), Action(Verb.NIGHT_PAUSE, detail="no"))
NEXT_ROUND = Button(pgettext("button", "Next round"), Action(Verb.NIGHT_NEXT), Style.GOOD)
END = Button(pgettext("button", "End night"), Action(Verb.NIGHT_END), Style.DANGER)
END_NOW = Button(pgettext("button", "Yes, end the night"), Action(Verb.NIGHT_END_NOW), Style.DANGER)
AGAIN = Button(pgettext("button", "Play again"), Action(Verb.NIGHT_AGAIN), Style.MAIN)


def of_night(button: Button, night_id: int, rounds_played: int = 0) -> Button:
    return button._replace(action=button.action._replace(table_id=night_id, turn=rounds_played))


def row(night: Night, *buttons: Button) -> tuple[Button, ...]:
    return tuple(of_night(button, night.id, len(night.rounds)) for button in buttons)


def pausing(night: Night) -> tuple[Button, ...]:
    """A break that is paused is ended by Next round."""
    if not people.can_be_held(night) or (night.on_hold and night.phase is Phase.BREAK):
        return ()
    return (NO_PAUSE if night.on_hold else PAUSE,)
