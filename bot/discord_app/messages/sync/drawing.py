"""Finds the presenter of whatever is to be drawn."""

from typing import Any

from bot.discord_app.messages.sync.policies import MessagePolicy
from bot.discord_app.messages.sync.subjects import Presenter, Private, Reader, Subject, SubjectT
from bot.discord_app.occasions import Occasions
from bot.tables.table import Table


class Drawing:
    def __init__(self, occasions: Occasions) -> None:
        self._occasions = occasions
        self._presenters: dict[type[Subject], Presenter[Any]] = {}

    def add(self, kind: type[SubjectT], presenter: Presenter[SubjectT]) -> None:
        self._presenters[kind] = presenter

    def of(self, subject: SubjectT) -> Presenter[SubjectT]:
        return self._presenters[type(subject)]

    def policy(self, subject: Subject) -> MessagePolicy:
        return self.of(subject).policy(subject)

    async def private(self, subject: Subject, reader: Reader) -> Private:
        drawn = await self.of(subject).private(subject, reader)
        return drawn._replace(screen=drawn.screen._replace(public_language=subject.language))

    async def home(self, subject: Subject) -> Subject:
        """Return the subject whose private messages show this one."""
        if isinstance(subject, Table) and subject.home_id != subject.id:
            return await self._occasions.of(subject).home(subject)
        return subject
