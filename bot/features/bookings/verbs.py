"""What this feature's buttons do. The values are in buttons already posted, and never change."""

from enum import StrEnum


class BookingVerb(StrEnum):
    BOOK = "book"
    LIST = "bookings"
    REMIND = "remind"
    STOP_REMINDING = "unremind"
    SKIP = "skip"
    CANCEL = "unbook"
    CANCEL_NOW = "unbook!"
