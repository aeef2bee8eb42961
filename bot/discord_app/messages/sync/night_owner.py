"""The owner of the nights' messages, which follow their tables and stay in sight of the chat."""

from functools import partial

from bot.discord_app.messages.answer import Answer
from bot.discord_app.messages.sync.live import Means
from bot.discord_app.messages.sync.night_display import SCOREBOARD_PACE
from bot.discord_app.messages.sync.owner import MessageOwner
from bot.discord_app.messages.sync.private import Instead
from bot.nights.conductor import Conductor
from bot.nights.night import Night, Phase
from bot.tables.table import Reach, Table

FOLLOW_AFTER = 3.0
"""Seconds by which private messages follow a scoreboard down, so that they land beneath it."""


class NightOwner(MessageOwner[Night]):
    def __init__(self, means: Means[Night], conductor: Conductor) -> None:
        super().__init__(means)
        self._conductor = conductor
        means.service.subscribe(self._keep_in_sight)

    async def night(self, night_id: int) -> Night:
        return await self._means.service.get(night_id)

    def reached_since(self, night_id: int) -> float | None:
        """Since when a token of this night's has been alive. None if there is none now."""
        if (messages := self._subjects.get(night_id)) is None:
            return None
        if not (messages.public.handle or any(each.handle for each in messages.private.values())):
            messages.reached_at = None
        elif messages.reached_at is None:
            messages.reached_at = self._means.service.now()
        return messages.reached_at

    def is_public_click(self, answer: Answer, night: Night) -> bool:
        """Whether it was on the scoreboard, and not on a grid or a call."""
        return answer.clicked_id == self._of(night).public.message_id

    def refresh_table(self, night_id: int, table: Table, pace: float) -> None:
        """Redraw those who sit at a table that has changed, and no others."""
        if (messages := self._subjects.get(night_id)) is None:
            return
        for seat in table.seats:
            if seat.user_id and (private := messages.private.get(seat.user_id)):
                private.fall_behind(pace)
        if table.is_shared and not table.has_public_message:
            messages.public.fall_behind(SCOREBOARD_PACE)

    async def redraw(
        self, answer: Answer, subject: Night, instead: Instead[Night] | None = None
    ) -> None:
        await super().redraw(answer, subject, instead)
        self._resume(subject)

    async def open_private(
        self, answer: Answer, subject: Night, instead: Instead[Night] | None = None
    ) -> None:
        await super().open_private(answer, subject, instead)
        self._resume(subject)

    def _resume(self, night: Night) -> None:
        """A click has brought a token, for want of which the night may be waiting."""
        if night.paused:
            self._conductor.conduct_soon(night.id)

    def _keep_in_sight(self, before: Night | None, night: Night) -> None:
        """After each round, bring down the messages that chat has pushed off the screen."""
        if before is None or (before.phase, len(before.rounds)) == (night.phase, len(night.rounds)):
            return
        messages, is_buried = (
            self._of(night),
            partial(self._means.activity.is_buried, night.channel_id),
        )
        if night.phase not in (Phase.BREAK, Phase.FINISHED):
            return
        if night.reach is Reach.BOT and is_buried(messages.public.message_id or 0):
            self.move_down(night)
        for private in messages.private.values():
            if not night.is_over and private.handle and is_buried(private.handle.message_id):
                self._means.chores.later(FOLLOW_AFTER, (private, "down"), private.move_down)
