"""A night's rules, and its one question."""

from bot.nights.night import Night, Phase
from bot.screens.nights import names, parts
from bot.screens.nights.buttons import END_NOW, row
from bot.screens.screen import Screen, note
from bot.screens.shared.table import rules_screen
from games.wording import _

ENDED = note(_("The night has ended."))
ALREADY_HELD = _("This channel already has a game night.")
_POINTS = _(
    "A round gives 10 points for beating everyone at your table, 5 for beating half of them or "
    "for a tie, and so on. Most points wins the night."
)
_ABSENCE = _(
    "Turns are timed. Miss two in a row and a computer takes your seat until you are back. "
    "A round that it finishes for you gives 0."
)


def rules(night: Night) -> Screen:
    if night.phase in (Phase.PLAY, Phase.BREAK):
        game = rules_screen(night.item.game, night.item.options)
        return game._replace(footer=(_POINTS, _ABSENCE))
    games = {names.round_name(item): item for item in night.programme}
    briefs = [(name, *parts.brief(item)) for name, item in games.items()]
    return Screen(_("How a game night goes"), lines=parts.paragraphs([_POINTS, _ABSENCE], *briefs))


def confirm_ending(night: Night) -> Screen:
    question = _("End the night for everyone? The points so far stand; games in play do not count.")
    return Screen(lines=(question,), rows=(row(night, END_NOW),))
