"""A night's rules, and the question before it is ended."""

from bot.features.nights.model import Night, Phase
from bot.features.nights.screens import names, parts
from bot.features.nights.screens.buttons import END_NOW, JOIN, row
from bot.screens.screen import Screen, note
from bot.screens.shared.refusals import Offered
from bot.screens.shared.table import rules_screen
from games.wording import _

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
        game = rules_screen(night.planned.game, night.planned.options)
        footer = (_POINTS,) if night.planned.is_for_all else (_POINTS, _ABSENCE, _BELL)
        return game._replace(footer=footer)
    planned_rounds = map(night.planned_at, range(len(night.programme)))
    games = {names.round_name(planned): planned for planned in planned_rounds}
    briefs = [(name, *parts.brief(planned)) for name, planned in games.items()]
    return Screen(_("How a game night goes"), lines=parts.paragraphs([_POINTS, _ABSENCE], *briefs))


def confirm_ending(night: Night) -> Screen:
    question = _("End the night for everyone? Points so far stand, but games in play won't count.")
    return note(question)._replace(rows=(row(night, END_NOW),))


def with_welcome(screen: Screen) -> Screen:
    welcome = _("Welcome back!")
    return screen if welcome in screen.lines else screen._replace(lines=(welcome, *screen.lines))


def offer_to_join(night: Night) -> Offered:
    reason = _("This round is for those at game night. Press Join to play the next.")
    return Offered(reason, row(night, JOIN))
