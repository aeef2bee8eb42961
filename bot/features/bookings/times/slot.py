"""An hour of the week on a place's own clocks, and the moments at which it comes round."""

from datetime import datetime, timedelta
from enum import Enum, auto
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from bot.features.bookings.times.hours import MIDNIGHT
from bot.features.bookings.times.zones import agree, rules_of
from bot.tables.steps.deadlines import DAY

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
WEEK = len(WEEKDAYS)


class Oddity(Enum):
    """What a change of the clocks does to an hour."""

    SKIPPED = auto()
    REPEATED = auto()


class Slot(Struct, frozen=True, array_like=True):
    """A weekday and a time in a zone. A `day` is a local date, as given by `date.toordinal`."""

    weekday: Annotated[int, Meta(ge=0, lt=WEEK)]
    time: Annotated[int, Meta(ge=0, le=MIDNIGHT)]
    """Minutes from the start of the day, up to and including the midnight that ends it."""
    zone: str

    def moment(self, day: int) -> float:
        """Return the slot's timestamp on that day.

        If the clocks jump over the time, the offset from before the jump is used. If they show it
        twice, the first counts.
        """
        return self._local(day).timestamp()

    def later(self, minutes: int) -> "Slot":
        """Return the slot so many minutes later, which past midnight is on the next weekday."""
        if (time := self.time + minutes) <= MIDNIGHT:
            return replace(self, time=time)
        return replace(self, weekday=(self.weekday + 1) % WEEK, time=time - MIDNIGHT)

    def agrees_with(self, other: "Slot") -> bool:
        """Tell whether they are the same all year, as 20:00 is in Paris and in Berlin."""
        is_same_hour = (self.weekday, self.time) == (other.weekday, other.time)
        return is_same_hour and agree(self.zone, other.zone)

    def nearest_day(self, moment: float) -> int:
        """Return the day on which the slot comes closest to that moment, before it or after."""
        return self.first_day(moment - WEEK * DAY / 2)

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
