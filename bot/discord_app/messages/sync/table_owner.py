"""The owner of the tables' messages. A night's tables are drawn on the night's own."""

from bot.discord_app.messages.answer import Answer
from bot.discord_app.messages.sync.live import Means
from bot.discord_app.messages.sync.night_owner import NightOwner
from bot.discord_app.messages.sync.owner import MessageOwner
from bot.discord_app.messages.sync.private import Instead
from bot.nights.night import Night
from bot.screens.screen import Screen
from bot.tables.table import Table


class TableOwner(MessageOwner[Table]):
    def __init__(self, means: Means[Table], nights: NightOwner) -> None:
        super().__init__(means)
        self._nights = nights

    def refresh(self, subject: Table, *, public: bool = True) -> None:
        if subject.night_id is None or subject.has_public_message:
            super().refresh(subject, public=public)
        if subject.night_id:
            self._nights.refresh_table(
                subject.night_id, subject, self._display.private_pace(subject)
            )

    async def _night_clicked(self, answer: Answer, table: Table) -> Night | None:
        """The table's night, unless the click was on the table's own public message."""
        is_own = answer.clicked_privately is None and table.has_public_message
        return None if is_own else await self._night(table)

    async def _night(self, table: Table) -> Night | None:
        return await self._nights.night(table.night_id) if table.night_id else None

    async def redraw(
        self, answer: Answer, subject: Table, instead: Instead[Table] | None = None
    ) -> None:
        if subject.night_id and (night := await self._night_clicked(answer, subject)):
            return await self._nights.redraw(answer, night, instead and _at(subject, instead))
        return await super().redraw(answer, subject, instead)

    async def renew(self, answer: Answer, subject: Table) -> None:
        if subject.night_id and (night := await self._night_clicked(answer, subject)):
            return await self._nights.renew(answer, night)
        return await super().renew(answer, subject)

    async def open_private(
        self, answer: Answer, subject: Table, instead: Instead[Table] | None = None
    ) -> None:
        if night := await self._night(subject):
            return await self._nights.open_private(answer, night, instead and _at(subject, instead))
        return await super().open_private(answer, subject, instead)

    async def reuse_private(self, answer: Answer, subject: Table, instead: Instead[Table]) -> None:
        if night := await self._night(subject):
            return await self._nights.reuse_private(answer, night, _at(subject, instead))
        return await super().reuse_private(answer, subject, instead)

    def has_private(self, answer: Answer, subject: Table) -> bool:
        if subject.night_id:
            return self._nights.is_in_sight(subject.night_id, answer.person.id, answer.channel_id)
        return super().has_private(answer, subject)


def _at(table: Table, instead: Instead[Table]) -> Instead[Night]:
    """A table's other screen, such as a page of a hand, for as long as the night is at it."""

    def screen(night: Night, usual: Screen) -> Screen:
        if any(match.in_play and match.table_id == table.id for match in night.matches):
            return instead(table, usual)._replace(title=usual.title)
        return usual

    return screen
