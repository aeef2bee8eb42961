"""/daily, for someone who has more waiting than the day's board and puzzle."""

from bot.features.challenges.model import Challenge
from bot.features.challenges.screens import card
from bot.features.challenges.verbs import ChallengeVerb
from bot.features.daily.model import Habit
from bot.features.daily.screens.attempts import SCREEN, START, streak_line
from bot.features.daily.verbs import DailyVerb
from bot.screens import text
from bot.screens.game import screen_for
from bot.screens.screen import Action, Button, Screen, Style, Verb
from bot.screens.shared.table import LONGEST_ROW, title_of
from bot.tables.view import TableView
from games.wording import _, ngettext, pgettext

MOST_BUTTONS = 10


def board_part(played: TableView | None, day: int, habit: Habit, *, is_used_up: bool) -> Screen:
    line: str = _("Today's board is ready. You get one try, and three minutes.")
    button = START._replace(label=pgettext("button", "Play today's board"))
    if played:
        points = ngettext("{count} point", "{count} points", played.scores[0])
        line = text.scored(SCREEN.title, points)
    elif is_used_up:
        line = text.scored(SCREEN.title, _("You've had today's try"))
    if played or is_used_up:
        button = Button(text.marked("✅", SCREEN.title), Action(DailyVerb.BOARD, turn=day))
    return Screen(
        heading=_("Your day"),
        lines=(line, streak_line(habit.streak, habit.best_streak)),
        rows=((button,),),
    )


def with_waiting(day: Screen, waiting: list[Button]) -> Screen:
    counted = ngettext(
        "{count} game is waiting for you.", "{count} games are waiting for you.", len(waiting)
    )
    key = [_("🐢 your turn in a slow game · ⚔️ a challenge")]
    if len(waiting) > MOST_BUTTONS:
        key.append(_("Play these, and I'll show you the rest."))
    own = tuple(button for row in day.rows for button in row)
    return day._replace(
        lines=(*day.lines, counted),
        subtext=tuple(key),
        rows=(own, *text.in_rows(waiting[:MOST_BUTTONS], LONGEST_ROW)),
    )


def turn_button(view: TableView) -> Button:
    others = (seat for at, seat in enumerate(view.seats) if seat.user_id and at != view.seat)
    label = text.dotted(title_of(view), text.with_commas(_short(seat.name) for seat in others))
    return Button(text.marked("🐢", label), Action(Verb.HAND, view.id), Style.MAIN)


def challenge_button(challenge: Challenge) -> Button:
    label = text.dotted(screen_for(challenge.deal.game.name).title, _short(challenge.host_name))
    return card.button(ChallengeVerb.PLAY, challenge)._replace(label=text.marked("⚔️", label))


def _short(name: str) -> str:
    return text.person(text.short_name(name))
