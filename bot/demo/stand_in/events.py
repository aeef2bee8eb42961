"""A server's scheduled events: only the external kind, which starts and ends by itself."""

from datetime import datetime
from enum import IntEnum

from bot.demo.stand_in.accounts import Account
from bot.demo.stand_in.community import Community
from bot.demo.stand_in.gateway import Intent
from bot.demo.stand_in.limits import check_event
from bot.demo.stand_in.refusals import Code, Refusal
from bot.demo.stand_in.routes import Json

MOST_EVENTS = 100


class Status(IntEnum):
    SCHEDULED = 1
    ACTIVE = 2
    COMPLETED = 3
    CANCELLED = 4


_MAY_BECOME = {
    Status.SCHEDULED: (Status.ACTIVE, Status.CANCELLED),
    Status.ACTIVE: (Status.COMPLETED,),
}


class Event:
    def __init__(self, guild: Community, creator: Account, fields: Json) -> None:
        self._clock = guild.discord.clock
        self._check(fields, fields)
        self.id = self._clock.snowflake()
        self.guild = guild
        self.creator = creator
        self.fields = fields
        self.interested: set[Account] = set()
        self.deleted = False
        self._status = Status.SCHEDULED

    def __repr__(self) -> str:
        return f"<Event {self.fields['name']!r} {self.fields['scheduled_start_time']}>"

    @property
    def starts_at(self) -> float:
        return _moment(self.fields, "start")

    @property
    def status(self) -> Status:
        if self._clock.now() >= _moment(self.fields, "end"):
            return max(self._status, Status.COMPLETED)
        has_begun = self._clock.now() >= self.starts_at
        return max(self._status, Status.ACTIVE) if has_begun else self._status

    @property
    def is_listed(self) -> bool:
        return not self.deleted and self.status in _MAY_BECOME

    def edit(self, changes: Json) -> None:
        if self.status not in _MAY_BECOME:
            raise Refusal(400, Code.EVENT_FINISHED)
        status = Status(changes.get("status", self.status))
        if status not in (self.status, *_MAY_BECOME[self.status]):
            raise Refusal(400, Code.INVALID_BODY)
        self._check(self.fields | changes, changes)
        self.fields, self._status = self.fields | changes, status
        self.announce("GUILD_SCHEDULED_EVENT_UPDATE")

    def delete(self) -> None:
        self.deleted = True
        self.announce("GUILD_SCHEDULED_EVENT_DELETE")

    def announce(self, event: str) -> None:
        self.guild.announce(event, self.payload(), Intent.SCHEDULED_EVENTS)

    def payload(self) -> Json:
        return {
            **self.fields,
            "id": str(self.id),
            "guild_id": str(self.guild.id),
            "channel_id": None,
            "creator_id": str(self.creator.id),
            "creator": self.creator.payload(),
            "status": self.status,
        }

    def _check(self, fields: Json, changes: Json) -> None:
        check_event(fields)
        starts_at = _moment(fields, "start")
        if _moment(fields, "end") <= starts_at:
            raise Refusal(400, Code.INVALID_BODY, violation="an event that ends before it starts")
        if "scheduled_start_time" in changes and starts_at < self._clock.now():
            raise Refusal(400, Code.INVALID_BODY)


def _moment(fields: Json, which: str) -> float:
    return datetime.fromisoformat(fields[f"scheduled_{which}_time"]).timestamp()
