"""A table's screens, and what it asks of its messages."""

from collections.abc import Awaitable, Callable

from bot.discord_app.messages.budget import Priority
from bot.discord_app.messages.sync.policies import MessagePolicy, Ping
from bot.discord_app.messages.sync.subjects import Cue, Presenter, Private, Reader, cue_at
from bot.discord_app.occasions import Occasions
from bot.screens.screen import PublicScreen
from bot.screens.shared import lobby, rounds
from bot.screens.shared import table as screens
from bot.tables.steps import play
from bot.tables.table import Cause, Presence, Table
from bot.tables.terms import Audience
from bot.tables.view import view_of

ROUND_PACE = 3.0
SPECTATORS_PACE = 10.0
_INVITATION = -1
"""This stands in for the turn number in a reminder about a lobby."""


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
        is_shown_elsewhere = table.terms.audience is Audience.OCCASION
        return MessagePolicy(
            has_public=table.has_public_message and cause is not Cause.UNREACHABLE,
            is_over=cause is not None,
            # A table that closed for want of players does not come back to say so.
            is_worth_posting=cause not in (Cause.IDLE, Cause.LAPSED),
            public_pace=SPECTATORS_PACE if is_only_watched else private_pace,
            private_pace=private_pace,
            ping=_ping(table),
            post_priority=Priority.REMINDER if is_shown_elsewhere else Priority.URGENT,
        )

    async def public(self, table: Table) -> PublicScreen:
        view = self._occasions.view(table, None)
        usual = screens.table_screen(view)
        return PublicScreen(self._occasions.of(table).public(view, usual))

    async def private(self, table: Table, reader: Reader) -> Private:
        seat = table.seat_of(reader.user_id)
        if seat is None and table.is_shared:
            seat = len(table.seats)  # the one that they would be given
        view = self._occasions.view(table, seat, reader.language)
        if (screen := await self._occasions.of(table).private(table, view, reader)) is None:
            screen = rounds.paused(view) if table.paused_at else screens.hand_screen(view)
        is_cued = table.game.has_hands and table.has_others(reader.user_id)
        return Private(screen, table, cue=cue_at(table, reader, table.id) if is_cued else Cue())

    def reminder(self, table: Table, user_ids: tuple[int, ...]) -> PublicScreen:
        view = self._occasions.view(table, None)
        if table.in_lobby:
            return PublicScreen(lobby.invitation(view))
        own = self._occasions.of(table).reminder(view, user_ids)
        return PublicScreen(own or screens.reminder_screen(view, user_ids[0]))

    def left_behind(self, table: Table) -> PublicScreen | None:
        return None if table.is_shared else PublicScreen(screens.moved_screen(view_of(table, None)))

    def is_secret(self, before: Table, after: Table) -> bool:
        """Keep a move that needs no turn, such as switching an ace, to the hand alone.

        Even a public edit that changed nothing would give it away.
        """
        is_same_turn = before.turn == after.turn and before.in_play and after.in_play
        return is_same_turn and after.game.has_hands and before.state != after.state


def _ping(table: Table) -> Ping | None:
    if table.in_lobby:
        # A lobby pings its guests when it is posted. One that took over an older message cannot.
        took_over = table.message_id is not None and table.message_id < table.id
        invited = (seat.user_id for seat in table.seats if seat.presence is Presence.INVITED)
        return Ping(_INVITATION, tuple(filter(None, invited)) if took_over else ())
    if not table.clock:
        return None
    if not table.reminders or (seat := table.to_move) is None:
        return Ping(table.turn)
    mover = (table.seats[seat].user_id or 0,)
    # An occasion that shows its tables also calls its people to them.
    needs_hand = table.game.has_hands and table.terms.audience is not Audience.OCCASION
    return Ping(table.turn, mover if table.clock.reminder_due else (), mover if needs_hand else ())
