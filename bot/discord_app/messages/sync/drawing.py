"""The screens of a table or a night. Drawing reads what is stored, and never changes it."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple

from bot.discord_app.messages.answer import Answer
from bot.discord_app.messages.sync import looks
from bot.discord_app.messages.sync.looks import Look, Subject
from bot.nights.contacts import Contacts
from bot.nights.night import Match, Night, Phase
from bot.screens.daily import result as daily_result
from bot.screens.nights import scoreboard, watching
from bot.screens.nights.private import private_screen
from bot.screens.nights.watching import Watched
from bot.screens.screen import PublicScreen, Screen
from bot.screens.shared import lobby, rounds
from bot.screens.shared import table as screens
from bot.tables import daily
from bot.tables.refusals import Refused
from bot.tables.reviews import Reviews
from bot.tables.service import Service
from bot.tables.table import Table
from bot.tables.view import view_of


class Reader(NamedTuple):
    """Whom a private message is for, and where they are reading it."""

    user_id: int
    language: str
    records_id: int
    watching: Watched | None = None


def reader_of(answer: Answer, watching: Watched | None = None) -> Reader:
    return Reader(answer.person.id, answer.language, answer.records_id, watching)


class Cue(NamedTuple):
    """What a person must not miss. When one begins, their message comes back into sight."""

    game: int | None = None
    """Tells a night's round, or a game between people, from the one before."""
    turn: tuple[int, int] | None = None
    """A table's id and its turn, while that is theirs."""


class Private(NamedTuple):
    screen: Screen
    table: Table | None
    """The one that it shows."""
    is_passing: bool = False
    """Whether a night and its table disagree, as they do for a moment between two commits."""
    cue: Cue = Cue()
    watched_id: int | None = None


class Drawing:
    def __init__(
        self,
        tables: Service[Table],
        nights: Service[Night],
        contacts: Contacts,
        reviews: Reviews,
        *,
        reads_chat: bool,
    ) -> None:
        self.night = nights.get
        self._tables = tables
        self._contacts = contacts
        self._reviews = reviews
        self._reads_chat = reads_chat

    def source(self, subject: Subject) -> Callable[[int], Awaitable[Subject]]:
        """Gives the newest version of a subject of this kind."""
        return self._tables.get if isinstance(subject, Table) else self.night

    def look(self, subject: Subject) -> Look:
        if isinstance(subject, Table):
            return looks.of_table(subject)
        return looks.of_night(subject, self._contacts.unbroken_since(subject))

    async def public(self, subject: Subject) -> PublicScreen:
        if isinstance(subject, Table):
            view = view_of(subject, None)
            return PublicScreen(screens.table_screen(view, reads_chat=self._reads_chat))
        table = await self._table(subject.matches[0] if subject.phase is Phase.PLAY else None)
        grid = view_of(table, None) if table and table.in_play and table.is_on_scoreboard else None
        screen = scoreboard.scoreboard(subject, grid)
        picture = await self._reviews.drawn(screen.picture) if subject.may_attach else None
        return PublicScreen(screen._replace(picture=picture))

    async def private(self, subject: Subject, reader: Reader) -> Private:
        drawn = await self._private(subject, reader)
        return drawn._replace(screen=drawn.screen._replace(public_language=subject.language))

    async def _private(self, subject: Subject, reader: Reader) -> Private:
        if isinstance(subject, Table):
            is_cued = subject.game.has_hands and subject.has_others(reader.user_id)
            cue = _cue(subject, reader, subject.id) if is_cued else Cue()
            return Private(await self.hand(subject, reader), subject, cue=cue)
        user_id, player = reader.user_id, subject.number_of(reader.user_id)
        match = watching.match_for(subject, user_id, reader.watching)
        if match and (table := await self._table(match)):
            screen = watching.screen(subject, match, view_of(table, None, reader.language))
            return Private(screen, None, watched_id=table.id)
        table = await self._table(None if player is None else subject.latest_match(player))
        view = view_of(table, table.seat_of(user_id), reader.language) if table else None
        is_expected = subject.match_to_play(user_id) is not None and not subject.awaits_channel
        in_play = table if table and table.in_play else None
        cue = _cue(table, reader, len(subject.rounds)) if table and is_expected else Cue()
        screen = private_screen(subject, user_id, view)
        return Private(screen, in_play, is_expected and not in_play, cue)

    async def hand(self, table: Table, reader: Reader) -> Screen:
        seat = table.seat_of(reader.user_id)
        if seat is None and table.is_shared:
            seat = len(table.seats)  # the one that they would be given
        view = view_of(table, seat, reader.language)
        if table.is_private and table.ending:
            today = daily.day_of(self._tables.now())
            news = await self._tables.store.browse(daily.news, table, reader.records_id, today)
            return daily_result(view, news)
        return rounds.paused(view) if table.paused_at else screens.hand_screen(view)

    async def _table(self, match: Match | None) -> Table | None:
        with suppress(Refused):
            return await self._tables.get(match.table_id) if match else None
        return None


def _cue(table: Table, reader: Reader, game: int) -> Cue:
    seat = table.to_move
    is_theirs = seat is not None and seat == table.seat_of(reader.user_id)
    if seat is not None and is_theirs and not table.seats[seat].played_by_computer:
        return Cue(game, (table.id, table.turn))
    return Cue(game) if table.in_play else Cue()


def reminder(subject: Subject, user_ids: tuple[int, ...]) -> PublicScreen:
    if isinstance(subject, Night):
        return PublicScreen(scoreboard.call(subject, user_ids))
    view = view_of(subject, None)
    if subject.in_lobby:
        return PublicScreen(lobby.invitation(view))
    if subject.night_id:
        return PublicScreen(scoreboard.last_call(subject.night_id, user_ids, view.deadline))
    return PublicScreen(screens.reminder_screen(view, user_ids[0]))


def left_behind(subject: Subject) -> PublicScreen | None:
    """What an earlier copy of the public message becomes. With None it is deleted."""
    if isinstance(subject, Night) or subject.is_shared:
        return None
    return PublicScreen(screens.moved_screen(view_of(subject, None)))
