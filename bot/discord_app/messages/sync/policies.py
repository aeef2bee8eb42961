"""What a subject asks of its messages, as plain data."""

from typing import NamedTuple

from bot.discord_app.messages.budget import Priority
from bot.discord_app.messages.sync.placing import Cue
from bot.screens.screen import Action

SCOREBOARD_PACE = 3.0
NEWS_PACE = 2.0
"""Seconds between edits for news of an occasion's other tables. One's own is drawn at once."""


class Ping(NamedTuple):
    turn: int
    """The ping is about this turn. A reminder about any other is removed."""
    surely: tuple[int, ...] = ()
    if_out_of_reach: tuple[int, ...] = ()
    """These people are pinged only if their private message cannot be redrawn."""
    if_idle: tuple[int, ...] = ()
    """These people are pinged unless they have just pressed something."""
    is_the_post: bool = False
    """The ping is a new copy of the public message, which takes the old copy's place."""


class FirstCall(NamedTuple):
    """A first public message that pings people, and so must never be doubled."""

    since: float
    action: Action
    """The post can be found in the channel by this button."""


class MessagePolicy(NamedTuple):
    has_public: bool
    is_over: bool
    is_worth_posting: bool
    """This says whether to post the public message again if it is lost."""
    public_pace: float
    """Seconds that must pass between edits of the public message."""
    private_pace: float
    ping: Ping | None
    cue: Cue
    """This says when the public message moves to the foot of the channel."""
    post_priority: Priority = Priority.URGENT
    """This is lower for posts that a timer brings on in many servers, with no tap waiting."""
    first_call: FirstCall | None = None
    """This is set until the first post has arrived."""

    @property
    def priority(self) -> Priority:
        """Return the priority of an edit of the public message that needs the bot token."""
        return max(self.post_priority, Priority.SCORE if self.public_pace else Priority.URGENT)
