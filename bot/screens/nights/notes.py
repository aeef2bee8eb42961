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
    "Each round is worth up to 10 points: the more players you beat, or the more games of a duel "
    "you win, the more you get. Most points wins the night."
)
_ABSENCE = _(
    "Turns are timed. Miss two in a row and a computer takes your seat until you're back. If it "
    "finishes a round for you, you get no points."
)
_BELL = _("Once half the tables have finished, the others have 90 seconds before the bell.")


def rules(night: Night) -> Screen:
    if night.phase in (Phase.PLAY, Phase.BREAK):
        game = rules_screen(night.item.game, night.item.options)
        return game._replace(footer=(_POINTS, *(_ABSENCE, _BELL) * (not night.item.is_for_all)))
    items = map(night.item_at, range(len(night.programme)))
    games = {names.round_name(item): item for item in items}
    briefs = [(name, *parts.brief(item)) for name, item in games.items()]
    return Screen(_("How a game night goes"), lines=parts.paragraphs([_POINTS, _ABSENCE], *briefs))


def confirm_ending(night: Night) -> Screen:
    question = _("End the night for everyone? Points so far stand, but games in play won't count.")
    return Screen(lines=(question,), rows=(row(night, END_NOW),))
