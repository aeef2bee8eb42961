"""The puzzle of the day, as others see it. Nothing here shows a card."""

from datetime import UTC, datetime

from bot.features.puzzles.model import Solvers, Verdict
from bot.features.puzzles.verbs import PuzzleVerb
from bot.screens import text
from bot.screens.screen import Action, Button, PublicScreen, Screen, Style
from bot.tables.steps.deadlines import DAY
from games.wording import _, joined

TITLE = _("Today's puzzle")
_MARKS = {Verdict.SOLVED: "✅", Verdict.HELPED: "💡", Verdict.FAILED: "❌"}
_WEEK = 7


def play_button(day: int, verdict: Verdict | None = None) -> Button:
    """Make a button that opens whichever puzzle is current. `day` only tells the posts apart."""
    label = text.marked(_MARKS[verdict] if verdict else "🧩", TITLE)
    return Button(label, Action(PuzzleVerb.TODAY, turn=day), Style.PLAIN if verdict else Style.MAIN)


def dated(day: int) -> str:
    return _("Puzzle of {date}", date=f"{_date(day):%Y-%m-%d}")


def news(today: int, solvers: Solvers) -> tuple[str, ...]:
    lines = [text.scored(TITLE, _stars(today))]
    if solvers.names:
        names = text.and_more([text.person(name) for name in solvers.names], solvers.more)
        lines.append(_("Yesterday's was solved by {names}.", names=names))
    return (text.marked("🧩", joined(" ", lines)),)


def shared(day: int, verdict: Verdict, name: str) -> PublicScreen:
    name = text.person(name)
    headings = {
        Verdict.SOLVED: _("{name} solved it at the first try", name=name),
        Verdict.HELPED: _("{name} solved it with a hint", name=name),
        Verdict.FAILED: _("It beat {name}. Can you do better?", name=name),
    }
    screen = Screen(
        heading=text.marked("🧩", dated(day)),
        lines=(text.marked(_MARKS[verdict], headings[verdict]), _stars(day)),
        rows=((play_button(day),),),
    )
    return PublicScreen(screen)


def _stars(day: int) -> str:
    """Show how hard a day's puzzle is, from one star on Monday to seven on Sunday."""
    return ("★" * _date(day).isoweekday()).ljust(_WEEK, "☆")


def _date(day: int) -> datetime:
    return datetime.fromtimestamp(day * DAY, UTC)
