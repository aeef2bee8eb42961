"""What a table or a night asks of its messages, as plain data."""

from typing import NamedTuple

from bot.discord_app.messages.budget import Priority
from bot.nights.night import Night, Phase
from bot.nights.programme import ROUNDS
from bot.tables.steps import play
from bot.tables.table import Cause, Presence, Table

Subject = Table | Night

ROUND_PACE = SCOREBOARD_PACE = 3.0
SPECTATORS_PACE = 10.0
NEWS_PACE = 2.0
"""For news of a night's other tables. A person's own table is drawn at once."""
_INVITATION = -1
"""The turn of a reminder about a lobby."""


class Ping(NamedTuple):
    turn: int
    """What it is about. A reminder about anything else is removed."""
    surely: tuple[int, ...] = ()
    if_out_of_reach: tuple[int, ...] = ()
    """Those who need it only if their private message cannot be redrawn."""


class Look(NamedTuple):
    has_public: bool
    is_over: bool
    is_worth_posting: bool
    """Whether to post the public message again if it is lost."""
    public_pace: float
    """The fewest seconds between edits."""
    private_pace: float
    ping: Ping | None
    break_number: int | None = None
    """When this changes, messages that chat has pushed out of sight move down."""
    post_priority: Priority = Priority.URGENT
    """Lower for what the clock brings on in many servers at once, with no tap waiting on it."""
    invites_since: float | None = None
    """Set until the arrival of a first post that pings, and so must never be doubled."""

    @property
    def priority(self) -> Priority:
        """Of an edit of the public message that needs the bot token."""
        return max(self.post_priority, Priority.SCORE if self.public_pace else Priority.URGENT)


def of_table(table: Table) -> Look:
    cause, game = table.ending and table.ending.cause, table.game
    private_pace = ROUND_PACE if table.in_play and game.as_round else 0.0
    is_only_watched = table.in_play and game.has_hands and len(play.still_in(table)) == 1
    return Look(
        has_public=table.has_public_message and cause is not Cause.UNREACHABLE,
        is_over=cause is not None,
        # A table that closed for want of players does not come back to say so.
        is_worth_posting=cause not in (Cause.IDLE, Cause.LAPSED),
        public_pace=SPECTATORS_PACE if is_only_watched else private_pace,
        private_pace=private_pace,
        ping=_table_ping(table),
        post_priority=Priority.REMINDER if table.is_in_night else Priority.URGENT,
    )


def _table_ping(table: Table) -> Ping | None:
    if table.in_lobby:
        # A lobby pings its guests when it is posted. One that took over an older message cannot.
        took_over = table.message_id is not None and table.message_id < table.id
        invited = (seat.user_id for seat in table.seats if seat.presence is Presence.INVITED)
        return Ping(_INVITATION, tuple(filter(None, invited)) * took_over)
    if not table.clock:
        return None
    if not table.reminders or (seat := table.to_move) is None:
        return Ping(table.turn)
    mover = (table.seats[seat].user_id or 0,)
    needs_hand = table.game.has_hands and not table.is_in_night  # which calls its people itself
    return Ping(table.turn, mover * table.clock.reminder_due, mover * needs_hand)


def of_night(night: Night, in_touch_since: float) -> Look:
    """`in_touch_since` is when the night's private messages were last all lost."""
    return Look(
        has_public=True,
        is_over=night.is_over,
        is_worth_posting=not night.is_over or bool(night.rounds),
        public_pace=SCOREBOARD_PACE if night.phase is Phase.PLAY else 0.0,
        private_pace=NEWS_PACE if night.phase in (Phase.SIGN_UP, Phase.PLAY) else 0.0,
        ping=_night_ping(night, in_touch_since),
        break_number=len(night.rounds) if night.phase in (Phase.BREAK, Phase.FINISHED) else None,
        post_priority=_post_priority(night),
        invites_since=night.invitation.made_at if night.invitation and night.is_unposted else None,
    )


def _post_priority(night: Night) -> Priority:
    if night.invitation is None:
        return Priority.URGENT
    return Priority.REMINDER if night.players else Priority.BACKGROUND


def _night_ping(night: Night, in_touch_since: float) -> Ping | None:
    """One call a round, and another if everyone is lost after it, as in a restart."""
    if night.phase not in (Phase.BREAK, Phase.PLAY) or night.is_cut_off:
        return None
    if night.on_hold and night.phase is Phase.BREAK:
        return None
    turn = int(in_touch_since) % 10**6 * ROUNDS.stop + len(night.rounds)
    awaited = tuple(night.players[player].user_id for player in night.awaited)
    return Ping(turn, awaited * night.is_gathering, awaited)


def is_secret(before: Subject | None, after: Subject) -> bool:
    """A move that needs no turn, such as switching an ace, is made in the hand alone.

    Even a public edit that changed nothing would give it away.
    """
    if not (isinstance(before, Table) and isinstance(after, Table) and before.turn == after.turn):
        return False
    return before.in_play and after.in_play and after.game.has_hands and before.state != after.state
