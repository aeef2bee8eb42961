"""/schedule, and what a booking posts."""

from datetime import date

from msgspec.structs import replace

from bot.features.bookings.model import (
    Booking,
    BookingOptions,
    Changes,
    Draft,
    Listing,
    Miss,
    News,
    OwedPost,
    Role,
    Stop,
    Venue,
    Wait,
)
from bot.features.bookings.screens import changing, listing, page, posts, questions
from bot.features.bookings.steps.owed import CALLED_IN_NOTICE
from bot.features.bookings.times import zones
from bot.features.bookings.times.slot import Slot
from bot.features.bookings.times.weighing import Choice
from bot.features.bookings.verbs import Part
from bot.screens.screen import note
from tests.gallery import Exhibit

ID = 2**63 - 1
ZONE = "America/Argentina/ComodRivadavia"
WELL = Venue(can_post=True, can_list=True, has_event=True, has_role=True, can_ping=True)
MANAGER = page.Visitor(1, 0, {ID}, is_organiser=True, lacks_events=True)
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
    one = booking(skipped=tuple(booking().day - 14 * back for back in (4, 3, 2, 1)))
    yield "booked", posts.booked(replace(booking(zone="Europe/Berlin"), skipped=one.skipped))
    yield from ((f"post: {why}", posts.booked(booking(stopped=why))) for why in Stop)
    yield "event", note(*posts.entry(one)[:2])
    for news in News:
        yield news, posts.notice(one, OwedPost(0, news, 0, one.day), (ID,) * CALLED_IN_NOTICE)
    yield from _questions(one)
    yield from _changing(one)
    yield "no bookings", listing.listing({}, page.Visitor(1, 0))
    mixed = {booking(at, ZONE if at else "Europe/Berlin"): WELL for at in range(5)}
    yield "five zones", listing.listing(mixed, MANAGER)
    for name, (changes, venue) in _troubles().items():
        five = {booking(number, **changes): venue for number in range(5)}
        yield f"five, {name}", listing.listing(five, MANAGER, page.CANCELLED)
        if "stopped" not in changes:
            news = (page.WILL_REMIND,)
            shown = page.page(replace(one, **changes), venue, MANAGER, news, has_others=True)
            yield f"page, {name}", shown


def _questions(one):
    slot, far = one.options.slot, [Choice(ZONE, ZONE)]
    draft = Draft(Changes(slot, game_name="chinesepoker"), ID, half_days_in_doubt=1)
    many = [Choice(zone, "Europe/Berlin") for zone in zones.listed()[:12]]
    yield "which hour", questions.which_hour(draft)
    yield "which night", questions.which_hour(draft._replace(half_days_in_doubt=2, booking_id=ID))
    yield "this zone", questions.which_zone(draft, "?", far, 0)
    yield "which zone", questions.which_zone(draft._replace(booking_id=ID), "?", many, 0)
    for nearest in (0, 4):
        slots = [slot.later(600 * number) for number in range(nearest)]
        yield "no such time", questions.no_such_time(draft, "`" * 60, slot.weekday, slots)
        yield "no such zone", questions.no_such_zone(draft, "`" * 60, many[:nearest], 0)
    yield "move or add", questions.move_or_add(draft, one)
    yield "last night", questions.end_the_series(draft, one)
    yield "skip another", questions.confirm_skipping(one)
    yield "cannot post", questions.cannot_post(["view_channel", "send_messages"])
    yield "private thread", questions.cannot_post([])
    yield "cancel", questions.confirm_cancelling(one)


def _changing(one):
    for part in ("", *Part):
        yield f"change {part}", changing.choices(one, part)
    yield "change role", changing.which_role(one, dict.fromkeys(range(1, 40), "Berlin"))
    yield "time form", changing.time_form(one, 2)
    yield "zone form", changing.zone_form(one)
    before = booking(options=BookingOptions(Slot(3, 0, "Europe/Berlin")), role=None, reopenings=1)
    changed = {
        "everything": before,
        "nothing": booking(),
        "role": booking(role=Role(1, True)),
        "rounds": booking(options=replace(one.options, rounds=2)),
    }
    for name, earlier in changed.items():
        news = changing.what_changed(earlier, booking(), had_sign_up=True)
        yield f"changed {name}", page.page(booking(), WELL, MANAGER, news, has_others=True)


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
