"""When a message is sent again at the foot of its channel. One rule serves them all.

A message moves when no finger can be on its way to it: in answer to its reader's tap, or as it
brings them news. In between, it follows chat down only as its cue allows.
"""

from collections.abc import Hashable
from enum import Enum, auto
from typing import NamedTuple

from bot.discord_app.messages.foot import Hidden


class Follows(Enum):
    NEVER = auto()
    ONCE = auto()
    """It has moves to tap, so it waits until it is wholly out of view, and then moves once."""
    WHEN_PLAYED = auto()
    """People reply to it now and then, and only their replies bring it down."""
    ALWAYS = auto()
    """People read it while they type, so all of it must stay in view."""


class Cue(NamedTuple):
    """What a message means to its readers just now."""

    news: Hashable = None
    """When this changes to anything but None, the message comes into view."""
    follows: Follows = Follows.NEVER
    readers: tuple[int, ...] = ()
    """These people play on a public message, so their private ones must not cover it."""
    is_announced: bool = False
    """Its news is posted afresh, even if the message is thought to be in view."""


class Placing:
    """The cue that one message is under, and what it has done about it."""

    __slots__ = ("_has_followed", "_told", "cue")

    def __init__(self, cue: Cue) -> None:
        self.cue = cue
        self._told = cue.news
        self._has_followed = False

    @property
    def has_news(self) -> bool:
        return self.cue.news not in (None, self._told)

    def should_move(self, hidden: Hidden, *, is_tapped: bool = False) -> bool:
        if self.has_news and self.cue.is_announced:
            return True
        if is_tapped or self.has_news:
            return hidden >= Hidden.NEARLY
        if self.cue.follows is Follows.ONCE:
            return hidden is Hidden.WHOLLY and not self._has_followed
        return self.cue.follows is Follows.ALWAYS and hidden >= Hidden.PARTLY

    def told(self) -> None:
        """Note that the news has been shown in view, or could not be."""
        if self.cue.news != self._told:
            self._told, self._has_followed = self.cue.news, False

    def followed(self) -> None:
        self._has_followed = True
