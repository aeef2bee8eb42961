"""How a table is shown."""

from collections.abc import Callable

from msgspec.structs import replace

from bot.discord_app.messages.budget import Priority
from bot.discord_app.messages.sync.display import Display, Reader
from bot.screens import lobby
from bot.screens import table as screens
from bot.screens.daily import result as daily_result
from bot.screens.screen import PublicScreen, Screen
from bot.store.rows import DIRECT_MESSAGES
from bot.tables import daily
from bot.tables.steps import play
from bot.tables.table import Cause, Moment, Origin, Presence, Reach, Table
from bot.tables.table_service import TableService
from bot.tables.view import view_of

ROUND_PACE = 3.0
SPECTATORS_PACE = 10.0
_INVITATION = -1
"""The turn of a reminder about a lobby."""


class TableDisplay(Display[Table]):
    def __init__(self, tables: TableService, *, reads_chat: bool) -> None:
        self._tables = tables
        self._reads_chat = reads_chat

    async def public(self, subject: Table) -> PublicScreen:
        screen = screens.table_screen(view_of(subject, None), reads_chat=self._reads_chat)
        return PublicScreen(screen)

    async def private(self, subject: Table, reader: Reader) -> Screen:
        seat = subject.seat_of(reader.user_id)
        if seat is None and subject.is_shared:
            seat = len(subject.seats)  # the one that they would be given
        view = view_of(subject, seat, reader.language)
        if subject.origin is Origin.DAILY and subject.ending:
            today = daily.day_of(self._tables.now())
            news = await self._tables.store.read(daily.news, subject, reader.records_id, today)
            return daily_result(view, news)
        return screens.hand_screen(view)

    def has_public(self, subject: Table) -> bool:
        is_cut_off = subject.ending is not None and subject.ending.cause is Cause.UNREACHABLE
        return subject.has_public_message and not is_cut_off

    def has_others(self, subject: Table, user_id: int) -> bool:
        return any(seat.user_id not in (None, user_id) for seat in subject.seats)

    def is_over(self, subject: Table) -> bool:
        return subject.ending is not None

    def is_secret(self, before: Table, after: Table) -> bool:
        """A move that needs no turn, such as switching an ace, is made in the hand alone."""
        is_same_turn = before.in_play and after.in_play and before.turn == after.turn
        return is_same_turn and after.game.has_hands and before.state != after.state

    def public_pace(self, subject: Table) -> float:
        if subject.in_play and subject.game.has_hands and len(play.still_in(subject)) == 1:
            return SPECTATORS_PACE
        return self.private_pace(subject)

    def private_pace(self, subject: Table) -> float:
        return ROUND_PACE if subject.in_play and subject.game.shared else 0.0

    def priority(self, subject: Table) -> Priority:
        return Priority.SCORE if self.public_pace(subject) else Priority.URGENT

    def is_worth_posting(self, subject: Table) -> bool:
        """A table that closed for want of players does not come back to say so."""
        return not subject.ending or subject.ending.cause not in (Cause.IDLE, Cause.LAPSED)

    def left_behind(self, subject: Table) -> PublicScreen | None:
        if subject.is_shared:
            return None
        return PublicScreen(screens.moved_screen(view_of(subject, None)))

    def at_message(self, subject: Table, message_id: int | None, reposts: int) -> Table:
        earlier = subject.earlier_messages
        if subject.message_id and subject.is_shared:  # replies to it still count
            earlier += (subject.message_id,)
        return replace(
            subject,
            message_id=message_id,
            reposts=reposts,
            earlier_messages=earlier,
            redraw_at=None if message_id else subject.redraw_at,
        )

    def out_of_reach(self, subject: Table, at: Moment) -> Table:
        """A server's table closes if its channel is lost. Any other goes on through tokens."""
        never_posted = subject.message_id is None and not subject.reposts
        if never_posted or subject.guild_id == DIRECT_MESSAGES:
            return replace(subject, reach=Reach.TOKENS) if subject.reach is Reach.BOT else subject
        return play.call_off(subject, at, Cause.UNREACHABLE)

    def reminder_turn(self, subject: Table) -> int | None:
        if subject.in_lobby:
            return _INVITATION
        return subject.turn if subject.clock else None

    def reminder(self, subject: Table, can_reach: Callable[[int], bool]) -> PublicScreen | None:
        if subject.in_lobby:
            return _invitation(subject)
        if not subject.reminders or not subject.clock or (seat := subject.to_move) is None:
            return None
        user_id = subject.seats[seat].user_id
        assert user_id is not None
        if subject.clock.reminder_due or (subject.game.has_hands and not can_reach(user_id)):
            return PublicScreen(screens.reminder_screen(view_of(subject, None), user_id))
        return None


def _invitation(table: Table) -> PublicScreen | None:
    """A lobby pings its guests when it is posted. One that took over an older message cannot."""
    took_over = table.message_id is not None and table.message_id < table.id
    if took_over and any(seat.presence is Presence.INVITED for seat in table.seats):
        return PublicScreen(lobby.invitation(view_of(table, None)))
    return None
