"""An hour of the week on a place's own clocks, and the moments at which it comes round."""

from datetime import datetime, timedelta
from enum import Enum, auto
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from bot.nights.bookings.hours import MIDNIGHT
from bot.nights.bookings.zones import rules_of

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
WEEK = len(WEEKDAYS)


class Oddity(Enum):
    """What a change of the clocks does to an hour."""

    SKIPPED = auto()
    REPEATED = auto()


class Slot(Struct, frozen=True, array_like=True):
    """A day is a local date, as `date.toordinal` counts them."""

    weekday: Annotated[int, Meta(ge=0, lt=WEEK)]
    time: Annotated[int, Meta(ge=0, le=MIDNIGHT)]
    """In minutes, up to the midnight that ends the day."""
    zone: str

    def moment(self, day: int) -> float:
        """A skipped hour is read on the old clocks. Of a repeated one, this is the first."""
        return self._local(day).timestamp()

    def later(self, minutes: int) -> "Slot":
        """Past midnight, that is on the next day of the week."""
        if (time := self.time + minutes) <= MIDNIGHT:
            return replace(self, time=time)
        return replace(self, weekday=(self.weekday + 1) % WEEK, time=time - MIDNIGHT)

    def first_day(self, now: float) -> int:
        yesterday = datetime.fromtimestamp(now, rules_of(self.zone)) - timedelta(days=1)
        day = yesterday.toordinal() + (self.weekday - yesterday.weekday()) % WEEK
        return day if self.moment(day) > now else day + WEEK

    def oddity(self, day: int) -> Oddity | None:
        first, second = self.moment(day), self._local(day).replace(fold=1).timestamp()
        if first == second:
            return None
        return Oddity.REPEATED if first < second else Oddity.SKIPPED

    def _local(self, day: int) -> datetime:
        midnight = datetime.fromordinal(day).replace(tzinfo=rules_of(self.zone))
        return midnight + timedelta(minutes=self.time)
