"""The spans of time that a board of points covers, and their names."""

from enum import StrEnum

from bot.features.records.months import date_of, month_before, month_of
from bot.features.records.queries.totals import ALL_TIME
from games.wording import _, pgettext


class Period(StrEnum):
    THIS_MONTH = "this_month"
    LAST_MONTH = "last_month"
    ALL_TIME = "all_time"

    def on(self, today: int) -> int:
        """Return the period as the totals store it: a month's first day, or ALL_TIME."""
        if self is Period.ALL_TIME:
            return ALL_TIME
        return month_of(today) if self is Period.THIS_MONTH else month_before(month_of(today))


PERIODS = {
    Period.THIS_MONTH: pgettext("period", "This month"),
    Period.LAST_MONTH: pgettext("period", "Last month"),
    Period.ALL_TIME: pgettext("period", "All time"),
}
_MONTHS = (
    pgettext("month", "January"),
    pgettext("month", "February"),
    pgettext("month", "March"),
    pgettext("month", "April"),
    pgettext("month", "May"),
    pgettext("month", "June"),
    pgettext("month", "July"),
    pgettext("month", "August"),
    pgettext("month", "September"),
    pgettext("month", "October"),
    pgettext("month", "November"),
    pgettext("month", "December"),
)


def name(period: int) -> str:
    if period == ALL_TIME:
        return PERIODS[Period.ALL_TIME]
    first = date_of(period)
    # Translators: as in "January 2026". It stands by itself, and never inside a sentence.
    return _("{month} {year}", month=_MONTHS[first.month - 1], year=first.year)
