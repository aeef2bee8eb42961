"""A game's own part of one screen of its review. bot.screens.reviews.frame completes it."""

from typing import NamedTuple

from bot.pictures.descriptions import Picture
from games.wording import _, pgettext

FIRST_PAGE = ""
PREVIOUS = pgettext("button", "Previous")
NEXT = pgettext("button", "Next")
SHOW_ANSWER = pgettext("button", "Show answer")
MADE_BY_TABLE = _("I made that move, as its player was away.")


class Link(NamedTuple):
    label: str
    page: str | None
    """With no page, the button keeps its place but is disabled."""


class Page(NamedTuple):
    board: tuple[str, ...] = ()
    lines: tuple[str, ...] = ()
    rows: tuple[tuple[Link, ...], ...] = ()
    menu_prompt: str = ""
    menu: tuple[tuple[str, str], ...] = ()
    """Each option is a label and a page. There may be 25 at most."""
    picture: Picture | None = None
    heading: str = ""
    """The heading gives the page's verdict. Without one, the review's title is used."""
    subtext: tuple[str, ...] = ()
    is_praise: bool = False
    """A heading that praises is left out if the game was not played to its end."""
    retry: int | None = None
    """The reader may play again from this turn, for which the game gives a `second_try`."""


def numbered(page: str, kind: str, count: int) -> int | None:
    """Return the number in a page's name, such as the 3 of "word3", if it is below `count`."""
    return next((at for at in range(count) if page == f"{kind}{at}"), None)


def neighbours(kind: str, at: int, count: int) -> tuple[Link, Link]:
    return (
        Link(PREVIOUS, f"{kind}{at - 1}" if at > 0 else None),
        Link(NEXT, f"{kind}{at + 1}" if at + 1 < count else None),
    )
