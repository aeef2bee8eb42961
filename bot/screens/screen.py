"""A screen, as every front end receives it. Its text is plain: markup is the front end's job."""

from enum import StrEnum, auto
from typing import NamedTuple, NewType

from bot.pictures.descriptions import Picture


class Verb(StrEnum):
    """What a button does. The values are in buttons already posted, and never change."""

    MOVE = "move"
    PAGE = "page"
    HAND = "hand"
    HINT = "hint"
    RULES = "rules"
    QUIT = "quit"
    QUIT_NOW = "quit!"
    CALL_OFF = "end!"
    PLAY_ON = "stay"
    RETURN = "return"
    JOIN = "join"
    START = "start"
    CANCEL = "cancel"
    AGAIN = "again"
    RESUME = "resume"
    ANEW = "anew"
    FORM = "form"
    WORDS = "words"
    SHEET = "sheet"
    RANKS = "ranks"
    FORGET = "forget"
    FORGET_NOW = "forget!"
    KEEP = "keep"
    SHARE_RANKS = "ranks!"
    OPEN_RANKS = "openranks"
    DAILY = "daily"
    START_DAILY = "daily!"
    CONTINUE = "continue"
    SHARE_DAILY = "share"
    STOP_POSTS = "unpost"
    MAKE_ROLE = "makerole"
    USE_ROLE = "userole"
    STOP_ROLE = "unrole"
    SEASON = "season"
    SWITCH_LANGUAGE = "language"
    HELP = "help"
    REVIEW = "review"
    NIGHT_JOIN = "nightjoin"
    NIGHT_LEAVE = "nightleave"
    NIGHT_START = "nightstart"
    NIGHT_TABLE = "nighttable"
    NIGHT_RULES = "nightrules"
    NIGHT_NEXT = "nightnext"
    NIGHT_GAMES = "nightgames"
    NIGHT_PAUSE = "nightpause"
    NIGHT_WATCH = "nightwatch"
    NIGHT_STANDINGS = "nightranks"
    NIGHT_END = "nightend"
    NIGHT_END_NOW = "nightend!"
    NIGHT_AGAIN = "nightagain"
    NIGHT_REVIEW = "nightreview"
    BOOK = "book"
    BOOKINGS = "bookings"
    REMIND = "remind"
    STOP_REMINDING = "unremind"
    SKIP_NIGHT = "skip"
    UNBOOK = "unbook"
    UNBOOK_NOW = "unbook!"


class Action(NamedTuple):
    verb: Verb
    table_id: int = 0
    turn: int = 0
    detail: str = ""


class Style(StrEnum):
    PLAIN = auto()
    MAIN = auto()
    GOOD = auto()
    DANGER = auto()


class Button(NamedTuple):
    label: str
    action: Action
    style: Style = Style.PLAIN
    enabled: bool = True


class Menu(NamedTuple):
    """A list to choose from. A choice is its action, with the option's value as the detail."""

    prompt: str
    action: Action
    options: tuple[tuple[str, str], ...]
    """A label and a value each; 25 at most."""
    ticked: tuple[str, ...] = ()
    """With any, several values may be chosen, which the detail joins with commas."""


class Deadline(NamedTuple):
    label: str
    """Discord follows it with the time in its reader's words, such as "in 2 minutes"."""
    at: float
    with_date: bool = False
    """Whether the day and the hour are shown too, in the reader's time zone."""
    in_heading: bool = False
    """For a race against the clock. Any other deadline ends the first line of small print."""


CALLED = "\x1a"
"""Stands for the people in the text of a Call. No name can hold it."""


class Call(str):
    """A line or a heading that is addressed to people, who stand where its text has CALLED."""

    user_ids: tuple[int, ...]
    text: str
    role_id: int | None
    """A role that is called too. EVERYONE is @everyone."""

    def __new__(cls, user_ids: tuple[int, ...], text: str, role_id: int | None = None) -> "Call":
        called = user_ids if role_id is None else (role_id, *user_ids)
        line = super().__new__(cls, text.replace(CALLED, " ".join(map(str, called))))
        line.user_ids, line.text, line.role_id = user_ids, text, role_id
        return line


WHEN = "\x1b"
"""Stands for the moment in the text of a Timed."""


class Timed(str):
    """A line with a day and an hour in it, which each reader sees in their own time zone."""

    at: float
    text: str

    def __new__(cls, at: float, text: str) -> "Timed":
        line = super().__new__(cls, text.replace(WHEN, str(round(at))))
        line.at, line.text = at, text
        return line


class Command(str):
    """A line that begins with a command that can be tapped."""

    name: str
    text: str

    def __new__(cls, name: str, text: str) -> "Command":
        line = super().__new__(cls, f"/{name} {text}")
        line.name, line.text = name, text
        return line


class Link(str):
    """A line that is a link."""

    label: str
    url: str

    def __new__(cls, label: str, url: str) -> "Link":
        line = super().__new__(cls, f"{label}: {url}")
        line.label, line.url = label, url
        return line


class Mentions(str):
    """A line that ends with channels, people or roles, as Discord names them. Nobody is pinged."""

    label: str
    channel_ids: tuple[int, ...]
    user_ids: tuple[int, ...]
    role_ids: tuple[int, ...]

    def __new__(
        cls,
        label: str,
        channel_ids: tuple[int, ...] = (),
        user_ids: tuple[int, ...] = (),
        role_ids: tuple[int, ...] = (),
    ) -> "Mentions":
        line = super().__new__(cls, " ".join(map(str, (label, *channel_ids, *user_ids, *role_ids))))
        line.label, line.channel_ids, line.user_ids = label, channel_ids, user_ids
        line.role_ids = role_ids
        return line


class Subheading(str):
    """A line that names the lines under it."""

    text: str

    def __new__(cls, text: str) -> "Subheading":
        line = super().__new__(cls, text)
        line.text = text
        return line


class Dated(str):
    """A line that begins with a date, in its reader's own time zone."""

    at: float
    text: str

    def __new__(cls, at: float, text: str) -> "Dated":
        line = super().__new__(cls, text)
        line.at, line.text = at, text
        return line


class Screen(NamedTuple):
    """Three levels: a heading; the board and its lines; and small print for the rest."""

    title: str = ""
    """What this is a screen of. It is the heading if there is no other, and else small print."""
    heading: str = ""
    """The one thing that matters now. It may be a Call."""
    is_grand: bool = False
    """Whether the heading is a size larger, as for a champion."""
    board: tuple[str, ...] = ()
    """Fixed-width, at most 30 columns, and never holding a person's own text."""
    lines: tuple[str, ...] = ()
    call: Call | None = None
    keeps_highlight: bool = False
    """Whether those whom it calls stay mentioned after an edit, which notifies nobody."""
    subtext: tuple[str, ...] = ()
    """Small print. Facts that share a line are joined by `text.dotted`."""
    deadline: Deadline | None = None
    footer: tuple[str, ...] = ()
    """Small print about Discord's own ways, which a terminal leaves out."""
    rows: tuple[tuple[Button, ...], ...] = ()
    menu: Menu | None = None
    picture: Picture | None = None
    """Never needed: the text says as much, for wherever pictures cannot go."""
    public_language: str = ""
    """Of the public message whose buttons a private screen may name. See `quoting`."""


PublicScreen = NewType("PublicScreen", Screen)
"""A screen that anyone may see. Only such a one can be written to a public message."""


class Form(NamedTuple):
    title: str
    screen: Screen
    label: str
    longest: int
    action: Action


def note(*lines: str) -> Screen:
    return Screen(lines=lines)
