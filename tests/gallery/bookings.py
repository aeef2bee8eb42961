"""/schedule, and what a booking posts."""

from datetime import date

from msgspec.structs import replace

from bot.features.bookings import steps
from bot.features.bookings.model import (
    Booking,
    BookingOptions,
    Listing,
    Miss,
    News,
    OwedPost,
    Role,
    Stop,
    Venue,
    Wait,
)
from bot.features.bookings.screens import listing, posts, questions
from bot.features.bookings.times import zones
from bot.features.bookings.times.slot import Slot
from bot.screens.screen import note
from tests.gallery import Exhibit

ID = 2**63 - 1
ZONE = "America/Argentina/ComodRivadavia"
WELL = Venue(can_post=True, can_list=True, has_event=True, has_role=True, can_ping=True)
DATA = frozenset({"america", "argentina", "comodrivadavia", "europe", "berlin"})


def booking(number=0, zone=ZONE, **changes):
    options = BookingOptions(Slot(2, 150, zone), weeks=2, rounds=8, game_name="chinesepoker")
    fields = {"options": options, "role": Role(ID, True), "day": date(2027, 3, 28).toordinal()}
    return Booking(
        id=ID - number, guild_id=ID, channel_id=ID - number, language="en", **fields | changes
    )


def exhibits(language):
    for name, screen in _screens():
        yield Exhibit(f"schedule: {name}", screen, DATA)


def _screens():
    one, draft = booking(), questions.Draft(booking().options, ID, half_days_in_doubt=1)
    yield "booked", posts.booked(booking(zone="Europe/Berlin"))
    yield "event", note(*posts.entry(one)[:2])
    for news in News:
        yield news, posts.notice(one, OwedPost(0, news, 0, one.day), (ID,) * steps.CALLED_IN_NOTICE)
    yield "which hour", questions.which_hour(draft)
    yield "which night", questions.which_hour(draft._replace(half_days_in_doubt=2))
    yield "which zone", questions.which_zone(draft, "?", (ZONE, "Europe/Berlin"))
    yield "too many zones", questions.which_zone(draft, "?", zones.meanings("Russia"))
    yield "no such time", questions.no_such_time("`" * 60)
    yield "no such zone", questions.no_such_zone("`" * 60)
    yield "cannot post", questions.cannot_post(["view_channel", "send_messages"])
    yield "private thread", questions.cannot_post([])
    yield "cancel", questions.confirm_cancelling(one)
    yield (
        "no bookings",
        listing.listing({}, (), "", channel_id=1, is_organiser=False, lacks_events=False),
    )
    for name, (changes, venue) in _troubles().items():
        five = {booking(number, **changes): venue for number in range(5)}
        news = listing.skipped(one, one.day)
        yield (
            f"five, {name}",
            listing.listing(five, {ID}, news, channel_id=1, is_organiser=True, lacks_events=True),
        )


def _troubles():
    listed = Listing(booking().starts_at, ID, is_settled=True)
    unlisted = WELL._replace(has_event=False)
    return {
        "all well": ({}, WELL),
        "cannot post": ({}, Venue()),
        "waiting": ({"wait": Wait(Miss.BUSY, 0)}, WELL),
        "role deleted": ({}, WELL._replace(has_role=False)),
        "role closed": ({}, WELL._replace(can_ping=False)),
        "role in private": ({"parent_id": ID}, WELL._replace(can_ping=False)),
        "role too large": ({"role_missed_on": booking().day}, WELL),
        "event deleted": ({"listing": listed}, unlisted),
        "event refused": ({"listing": replace(listed, event_id=None)}, unlisted),
        **{f"missed: {why}": ({"missed": why}, WELL) for why in Miss},
        **{f"stopped: {why}": ({"stopped": why, "missed": Miss.BUSY}, WELL) for why in Stop},
    }
