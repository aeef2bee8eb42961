"""A game's own part of one screen of its review. bot.screens.reviews.frame completes it."""

from typing import NamedTuple

from bot.pictures.descriptions import Picture
from games.wording import _, pgettext

FIRST_PAGE = ""
PREVIOUS = pgettext("button", "Previous")
NEXT = pgettext("button", "Next")
MADE_BY_TABLE = _("I made that move, as its player was away.")


class Link(NamedTuple):
    label: str
    page: str | None
    """None for a button that keeps its place, but leads nowhere from here."""


class Page(NamedTuple):
    board: tuple[str, ...] = ()
    lines: tuple[str, ...] = ()
    rows: tuple[tuple[Link, ...], ...] = ()
    menu_prompt: str = ""
    menu: tuple[tuple[str, str], ...] = ()
    """A label and a page each; 25 at most."""
    picture: Picture | None = None
    heading: str = ""
    """The page's verdict. Without one, the review's title heads it."""
    subtext: tuple[str, ...] = ()


def numbered(page: str, kind: str, count: int) -> int | None:
    """The 3 of "word3", if that is among the `count` pages of its kind."""
    return next((at for at in range(count) if page == f"{kind}{at}"), None)


def neighbours(kind: str, at: int, count: int) -> tuple[Link, Link]:
    return (
        Link(PREVIOUS, f"{kind}{at - 1}" if at > 0 else None),
        Link(NEXT, f"{kind}{at + 1}" if at + 1 < count else None),
    )
