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
    KEEP_OPEN = "keepopen"
    CANCEL = "cancel"
    AGAIN = "again"
    RESUME = "resume"
    ANEW = "anew"
    FORM = "form"
    WORDS = "words"
    SHEET = "sheet"
    FORGET = "forget"
    FORGET_NOW = "forget!"
    KEEP = "keep"
    CONTINUE = "continue"
    HELP = "help"
    REVIEW = "review"
    TRY_AGAIN = "retry"
    PLAY = "play"
    ALONE = "alone"
    HUNT = "hunt"
    KEEP_GOING = "keepgoing"
    SHARE_GAME = "sharegame"


class Action(NamedTuple):
    verb: str
    """This is a Verb, or one of a feature's own verbs."""
    table_id: int = 0
    """This is the table that the action is for. A feature's buttons may hold some other id here."""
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
    """Each option is a label and a value. There may be 25 at most."""
    ticked: tuple[str, ...] = ()
    """If any are ticked, several values may be chosen, and the detail joins them with commas."""


class Deadline(NamedTuple):
    label: str
    """Discord follows the label with the time in its reader's words, such as "in 2 minutes"."""
    at: float
    with_date: bool = False
    """True if the day and the hour are shown too, in the reader's time zone."""
    in_heading: bool = False
    """A race against the clock has its deadline in the heading. Others end the first small line."""


CALLED = "\x1a"
"""This stands for the people in the text of a Call. No name can contain it."""


class Call(str):
    """A line or a heading that is addressed to people, who stand where its text has CALLED."""

    user_ids: tuple[int, ...]
    text: str
    role_id: int | None
    """This role is called too. EVERYONE_ROLE stands for @everyone."""

    def __new__(cls, user_ids: tuple[int, ...], text: str, role_id: int | None = None) -> "Call":
        called = user_ids if role_id is None else (role_id, *user_ids)
        line = super().__new__(cls, text.replace(CALLED, " ".join(map(str, called))))
        line.user_ids, line.text, line.role_id = user_ids, text, role_id
        return line


WHEN = "\x1b"
"""This stands for the moment in the text of a Timed."""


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
    """A screen has three levels: a heading, the board and its lines, and small print."""

    title: str = ""
    """The title names the screen. It is the heading if there is no other, or else small print."""
    heading: str = ""
    """The heading is the one thing that matters now. It may be a Call."""
    is_grand: bool = False
    """True if the heading is a size larger, as for a champion."""
    board: tuple[str, ...] = ()
    """A board is fixed-width, at most 30 columns wide, and never holds a person's own text."""
    is_board_last: bool = False
    """True if so many buttons follow that a small phone shows only what is just above them."""
    lines: tuple[str, ...] = ()
    call: Call | None = None
    keeps_highlight: bool = False
    """True if the people called stay mentioned after an edit, which notifies nobody."""
    subtext: tuple[str, ...] = ()
    """The subtext is small print. Facts that share a line are joined by `text.dotted`."""
    deadline: Deadline | None = None
    footer: tuple[str, ...] = ()
    """The footer is small print about how things work in Discord, which a terminal leaves out."""
    rows: tuple[tuple[Button, ...], ...] = ()
    menu: Menu | None = None
    picture: Picture | None = None
    """A picture is never needed: the text says as much, for wherever pictures cannot go."""
    public_language: str = ""
    """A private screen may name the buttons of a public message in this language. See `quoting`."""
    is_note: bool = False
    """A private note is read once, so it is cleared away when its reader next does anything."""


PublicScreen = NewType("PublicScreen", Screen)
"""This is a screen that anyone may see. No other kind can be written to a public message."""


class Form(NamedTuple):
    title: str
    screen: Screen
    label: str
    longest: int
    action: Action
    line: str | None = None
    """If this is set, the form takes one line, which starts out as this text."""


def note(*lines: str) -> Screen:
    return Screen(lines=lines, is_note=True)


def with_row(screen: Screen, *buttons: Button) -> Screen:
    """Add a row of buttons at the foot, if there are any."""
    return screen._replace(rows=(*screen.rows, buttons)) if buttons else screen
