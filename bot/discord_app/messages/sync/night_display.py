"""How a night is shown."""

from collections.abc import Callable

from msgspec.structs import replace

from bot.discord_app.messages.budget import Priority
from bot.discord_app.messages.sync.display import Display, Reader
from bot.nights.conductor import Conductor
from bot.nights.night import Night, Phase
from bot.nights.programme import ROUNDS
from bot.screens.nights import scoreboard
from bot.screens.nights.private import private_screen
from bot.screens.screen import PublicScreen, Screen
from bot.tables.reviews import Reviews
from bot.tables.table import Moment, Reach
from bot.tables.view import view_of

SCOREBOARD_PACE = 3.0
NEWS_PACE = 2.0
"""For news of other tables. A person's own table is drawn at once."""


class NightDisplay(Display[Night]):
    def __init__(
        self, conductor: Conductor, reviews: Reviews, in_touch_since: Callable[[Night], float]
    ) -> None:
        """`in_touch_since` is when the night's private messages were last all lost."""
        self._conductor = conductor
        self._reviews = reviews
        self._in_touch_since = in_touch_since

    async def public(self, subject: Night) -> PublicScreen:
        grid = None
        if subject.phase is Phase.PLAY and subject.item.game.shared:
            table = await self._conductor.table_of(subject.matches[0])
            if table and table.in_play and not table.has_public_message:
                grid = view_of(table, None)
        screen = scoreboard.scoreboard(subject, grid)
        picture = await self._reviews.drawn(screen.picture) if subject.may_attach else None
        return PublicScreen(screen._replace(picture=picture))

    async def private(self, subject: Night, reader: Reader) -> Screen:
        user_id = reader.user_id
        night, table = await self._conductor.seen_by(subject, user_id)
        view = view_of(table, table.seat_of(user_id), reader.language) if table else None
        return private_screen(night, user_id, view)

    def has_public(self, subject: Night) -> bool:
        return True

    def has_others(self, subject: Night, user_id: int) -> bool:
        return True

    def is_over(self, subject: Night) -> bool:
        return subject.is_over

    def is_secret(self, before: Night, after: Night) -> bool:
        return False

    def public_pace(self, subject: Night) -> float:
        return SCOREBOARD_PACE if subject.phase is Phase.PLAY else 0.0

    def private_pace(self, subject: Night) -> float:
        return NEWS_PACE if subject.phase in (Phase.SIGN_UP, Phase.PLAY) else 0.0

    def priority(self, subject: Night) -> Priority:
        return Priority.SCORE if subject.phase is Phase.PLAY else Priority.URGENT

    def is_worth_posting(self, subject: Night) -> bool:
        return not subject.is_over or bool(subject.rounds)

    def left_behind(self, subject: Night) -> PublicScreen | None:
        return None

    def at_message(self, subject: Night, message_id: int | None, reposts: int) -> Night:
        return replace(subject, message_id=message_id, reposts=reposts)

    def out_of_reach(self, subject: Night, at: Moment) -> Night:
        return replace(subject, reach=Reach.TOKENS) if subject.reach is Reach.BOT else subject

    def reminder_turn(self, subject: Night) -> int | None:
        """One call a round, and another if everyone is lost after it, as in a restart."""
        if subject.phase not in (Phase.BREAK, Phase.PLAY) or subject.paused:
            return None
        return int(self._in_touch_since(subject)) % 10**6 * ROUNDS.stop + len(subject.rounds)

    def reminder(self, subject: Night, can_reach: Callable[[int], bool]) -> PublicScreen | None:
        if self.reminder_turn(subject) is None:
            return None
        is_gathering = subject.phase is Phase.BREAK and not subject.rounds
        user_ids = (subject.players[player].user_id for player in subject.awaited)
        called = tuple(user_id for user_id in user_ids if is_gathering or not can_reach(user_id))
        return PublicScreen(scoreboard.call(subject, called)) if called else None
