"""What a booking does to the sign-up of its next night."""

from msgspec.structs import replace

from bot.features.bookings.model import Booking
from bot.features.nights.model import Night, PlannedRound
from bot.features.nights.steps import people, programme, rounds
from bot.features.nights.steps.programme import Plan
from bot.tables.steps.lobby import Place
from bot.tables.table import Moment

SHORTEST_SIGN_UP = 60
LATE_SIGN_UP = 5 * 60
"""Seconds that a sign-up lasts if it opens too late for the booked time."""


def planned_rounds(booking: Booking, place: Place) -> tuple[PlannedRound, ...]:
    return programme.programme(_plan(booking), place)


def start_of(booking: Booking, now: float) -> float:
    is_late = booking.starts_at < now + SHORTEST_SIGN_UP
    return now + LATE_SIGN_UP if is_late else booking.starts_at


def closed(night: Night, at: Moment) -> Night:
    return night if night.rounds or night.matches else rounds.call_off(night, at)


def updated(night: Night, before: Booking, after: Booking, place: Place, now: float) -> Night:
    """Give a night that has not begun whatever has changed in its booking."""
    if night.rounds or night.matches or night.is_over:
        return night
    if _plan(after) != _plan(before):
        night = replace(night, programme=planned_rounds(after, place))
    if after.starts_at != before.starts_at:
        starts_at = start_of(after, now)
        lapses_after = 0 if night.is_gathering else people.sign_up_seconds(night.reach)
        night = replace(night, starts_at=starts_at, until=starts_at + lapses_after)
    return night


def _plan(booking: Booking) -> Plan:
    return Plan(booking.options.rounds, booking.options.game_name)
