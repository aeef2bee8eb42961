"""A finished game's review, paged at a console."""

from collections.abc import Callable

from bot.cli.console import Console, tidied
from bot.screens.reviews.page import FIRST_PAGE, NEXT
from bot.screens.screen import Screen, Verb
from games.wording import _, joined

# Translators: "quit" is typed as it is.
_CHOOSE = _("Type a number to turn the page, or quit.")
_CHOOSE_A_WORD = _("Type one of the words to see its path.")


def browse(console: Console, screen_at: Callable[[str], Screen]) -> None:
    screen, changed = screen_at(FIRST_PAGE), True
    while True:
        buttons = [button for row in screen.rows for button in row]
        buttons = [button for button in buttons if button.action.verb == Verb.REVIEW]
        offered = {str(at): button for at, button in enumerate(buttons, 1) if button.enabled}
        if changed:
            console.draw(screen._replace(rows=()))
        pages = dict(screen.menu.options) if screen.menu else {}
        for number, button in offered.items():
            names = [number, button.label, console.translated(button.label)]
            # Enter alone goes on, which is most of stepping through a game.
            if button.label == NEXT:
                names.append("")
            pages |= {tidied(name): button.action.detail for name in names}
        if not pages:
            return
        if offered:
            labels = (joined(" ", (f"[{at}]", button.label)) for at, button in offered.items())
            console.say(joined("  ", labels))
        console.say(joined(" ", (_CHOOSE_A_WORD, _CHOOSE)) if screen.menu else _CHOOSE)
        if (typed := _read(console)) in (None, "quit", "q"):
            return
        if changed := typed in pages:
            screen = screen_at(pages[typed])


def _read(console: Console) -> str | None:
    try:
        return tidied(console.read(None) or "")
    except EOFError:
        console.say("")
        return None
