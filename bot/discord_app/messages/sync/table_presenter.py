"""A table's screens, and what it asks of its messages."""

from collections.abc import Awaitable, Callable

from bot.discord_app.messages.budget import Priority
from bot.discord_app.messages.sync.placing import Cue, Follows
from bot.discord_app.messages.sync.policies import MessagePolicy, Ping
from bot.discord_app.messages.sync.subjects import Presenter, Private, Reader, cue_at
from bot.discord_app.occasions import Occasions
from bot.screens.screen import PublicScreen, Screen
from bot.screens.shared import lobby, rounds, slow, solo
from bot.screens.shared import table as screens
from bot.store.ids import FORGOTTEN
from bot.tables.steps import play
from bot.tables.steps.rounds import round_of
from bot.tables.table import Cause, Presence, Reach, Table
from bot.tables.terms import Audience, Timing
from bot.tables.view import TableView

ROUND_PACE = 3.0
SPECTATORS_PACE = 10.0
_INVITATION = -1
"""This stands in for the turn number in a reminder about a lobby."""
_RESULT = -2


class TablePresenter(Presenter[Table]):
    def __init__(self, get: Callable[[int], Awaitable[Table]], occasions: Occasions) -> None:
        self._get = get
        self._occasions = occasions

    async def get(self, key: int) -> Table:
        return await self._get(key)

    def policy(self, table: Table) -> MessagePolicy:
        cause, game = table.ending and table.ending.cause, table.game
        private_pace = ROUND_PACE if table.in_play and game.as_round else 0.0
        is_only_watched = table.in_play and game.has_hands and len(play.still_in(table)) == 1
        return MessagePolicy(
            has_public=table.has_public_message and cause is not Cause.UNREACHABLE,
            is_over=cause is not None,
            # A table that closed for want of players does not come back to say so.
            is_worth_posting=cause not in (Cause.IDLE, Cause.LAPSED),
            public_pace=SPECTATORS_PACE if is_only_watched else private_pace,
            private_pace=private_pace,
            ping=_ping(table),
            cue=_public_cue(table),
            post_priority=_post_priority(table),
        )

    async def public(self, table: Table) -> PublicScreen:
        view = self._occasions.view(table, None)
        return PublicScreen(self._occasions.of(table).public(view, usual_screen(table, view)))

    async def private(self, table: Table, reader: Reader) -> Private:
        seat = table.seat_of(reader.user_id)
        if seat is None and table.is_shared:
            seat = len(table.seats)  # the one that they would be given
        view = self._occasions.view(table, seat, reader.language)
        if (screen := await self._occasions.of(table).private(table, view, reader)) is None:
            screen = rounds.paused(view) if table.paused_at else screens.hand_screen(view)
        if reader.has_chatted and table.is_private and table.in_play and table.game.as_round:
            screen = rounds.with_chat_warning(screen)
        # A sheet of words must not cover the grid that everyone is replying to.
        return Private(screen, table, cue=Cue() if table.is_shared else cue_at(table, reader))

    def reminder(self, table: Table, user_ids: tuple[int, ...]) -> PublicScreen:
        view = self._occasions.view(table, None)
        if table.in_lobby:
            return PublicScreen(lobby.invitation(view))
        own = self._occasions.of(table).reminder(view, user_ids)
        return PublicScreen(own or screens.reminder_screen(view, user_ids[0]))

    def is_secret(self, before: Table, after: Table) -> bool:
        """Keep a move that needs no turn, such as switching an ace, to the hand alone.

        Even a public edit that changed nothing would give it away. A solo table shows no moves.
        """
        if not (before.in_play and after.in_play and after.game.has_hands):
            return False
        return (after.is_solo or before.turn == after.turn) and before.state != after.state


def usual_screen(table: Table, view: TableView) -> Screen:
    if table.is_solo and table.game.has_hands:
        return solo.table(view)
    screen = screens.table_screen(view)
    if not _is_its_own_ping(table):
        return screen
    # Where only tokens reach, a ping is edited at once, to show the deadline that it has set.
    is_edited = table.reach is Reach.TOKENS and table.is_timed
    return slow.calling(view, screen, _called(table))._replace(keeps_highlight=is_edited)


def _post_priority(table: Table) -> Priority:
    if _is_its_own_ping(table):  # nobody who is watching waits for it
        return Priority.BACKGROUND
    return Priority.REMINDER if table.terms.audience is Audience.OCCASION else Priority.URGENT


def _is_its_own_ping(table: Table) -> bool:
    """Say whether it is a slow game between people, which comes to each of them in turn."""
    is_dealt = table.state is not None and not table.game.as_round
    return is_dealt and table.is_slow and table.has_public_message and len(table.people) > 1


def _called(table: Table) -> tuple[int, ...]:
    """Return who must hear of a slow game: the player to move, and at its end all of them."""
    if table.ending:
        has_result = table.ending.cause in (Cause.PLAYED, Cause.RESIGNED)
        seats = play.still_in(table) if has_result else []
    else:
        seats = [table.to_move] if table.clock and table.to_move is not None else []
    user_ids = (table.seats[at].user_id for at in seats)
    return tuple(each for each in user_ids if each and each != FORGOTTEN)


def _public_cue(table: Table) -> Cue:
    if table.game.has_hands:  # the game is in the hands, which lie under its table
        return Cue()
    players = tuple(seat.user_id for seat in table.seats if seat.user_id)
    if table.is_hunt:
        was_played = any(round_of(table).has_found(table.state, at) for at in table.people)
        ended = Cue((table.id, "ended"), is_announced=True) if was_played else Cue()
        return ended if table.ending else Cue(follows=Follows.WHEN_PLAYED)
    if _is_its_own_ping(table) and table.reminders:  # its pings bring its news down
        return Cue(readers=players)
    if table.ending:  # an occasion has its own news to show next
        return Cue() if table.terms.occasion else Cue((table.id, "ended"), readers=players)
    if table.game.as_round:
        return Cue(follows=Follows.ALWAYS)
    return Cue((table.id, table.in_play, table.turn), readers=players)


def _ping(table: Table) -> Ping | None:
    if table.in_lobby:
        # A lobby pings its guests when it is posted. One that took over an older message cannot.
        is_older = table.message_id is not None and table.message_id < table.id
        took_over = is_older and table.terms.timing is not Timing.SLOW
        invited = (seat.user_id for seat in table.seats if seat.presence is Presence.INVITED)
        return Ping(_INVITATION, tuple(filter(None, invited)) if took_over else ())
    if _is_its_own_ping(table) and table.reminders and (called := _called(table)):
        return Ping(_RESULT if table.ending else table.turn, if_idle=called, is_the_post=True)
    if not table.clock:
        return None
    if not table.reminders or (seat := table.to_move) is None:
        return Ping(table.turn)
    mover = (table.seats[seat].user_id or 0,)
    # An occasion that shows its tables also calls its people to them.
    needs_hand = table.game.has_hands and table.terms.audience is not Audience.OCCASION
    return Ping(table.turn, mover if table.clock.reminder_due else (), mover if needs_hand else ())
