"""A night's buttons."""

from bot.features.nights.model import Night, Phase
from bot.features.nights.steps import people
from bot.features.nights.verbs import NightVerb
from bot.screens.screen import Action, Button, Style
from games.wording import pgettext

JOIN = Button(pgettext("button", "Join"), Action(NightVerb.JOIN), Style.GOOD)
LEAVE = Button(pgettext("button", "Leave"), Action(NightVerb.LEAVE))
START = Button(pgettext("button", "Start"), Action(NightVerb.START), Style.MAIN)
MY_TABLE = Button(pgettext("button", "My table"), Action(NightVerb.TABLE), Style.MAIN)
BACK = Button(pgettext("button", "I'm back"), Action(NightVerb.TABLE), Style.MAIN)
HERE = Button(pgettext("button", "I'm here"), Action(NightVerb.TABLE), Style.MAIN)
REFRESH = Button(pgettext("button", "Refresh"), Action(NightVerb.TABLE))
RULES = Button(pgettext("button", "Rules"), Action(NightVerb.RULES))
STANDINGS = Button(pgettext("button", "Standings"), Action(NightVerb.STANDINGS))
WATCH = Button(pgettext("button", "Watch"), Action(NightVerb.WATCH, detail="0"))
PAUSE = Button(pgettext("button", "Pause"), Action(NightVerb.PAUSE))
NO_PAUSE = Button(pgettext("button", "Don't pause"), Action(NightVerb.PAUSE, detail="no"))
NEXT_ROUND = Button(pgettext("button", "Next round"), Action(NightVerb.NEXT), Style.GOOD)
END = Button(pgettext("button", "End night"), Action(NightVerb.END), Style.DANGER)
END_NOW = Button(pgettext("button", "Yes, end the night"), Action(NightVerb.END_NOW), Style.DANGER)
AGAIN = Button(pgettext("button", "Play again"), Action(NightVerb.AGAIN), Style.MAIN)


def of_night(button: Button, night_id: int, rounds_played: int = 0) -> Button:
    return button._replace(action=button.action._replace(table_id=night_id, turn=rounds_played))


def row(night: Night, *buttons: Button) -> tuple[Button, ...]:
    return tuple(of_night(button, night.id, len(night.rounds)) for button in buttons)


def pausing(night: Night) -> tuple[Button, ...]:
    """Return the Pause button or its opposite. A paused break has neither: Next round ends it."""
    if not people.can_be_held(night) or (night.on_hold and night.phase is Phase.BREAK):
        return ()
    return (NO_PAUSE if night.on_hold else PAUSE,)
