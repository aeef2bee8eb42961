"""One booking's page, which is private."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from bot.features.bookings.model import Booking, Venue
from bot.features.bookings.screens import names
from bot.features.bookings.screens.troubles import NO_EVENTS, WARNING, troubles
from bot.features.bookings.steps.changes import skips_to_come
from bot.features.bookings.verbs import BookingVerb
from bot.screens import text
from bot.screens.screen import Action, Button, Mentions, Screen, Style, Subheading
from games.wording import _, pgettext

WILL_REMIND = _("I'll ping you when each sign-up opens, or if a night's date changes.")
WILL_NOT_REMIND = _("No more pings from that one.")
PASSED = _("That night is already off the list.")
BACK_ON = _("That night is back on.")
NO_UNDO = _("It's too late to undo that.")
CANCELLED = _("Cancelled.")


class Visitor(NamedTuple):
    """Who is looking at the bookings, from where, and when."""

    channel_id: int
    now: float
    reminded: Container[int] = ()
    """They are pinged by the bookings with these ids."""
    is_organiser: bool = False
    lacks_events: bool = False
    """True if they are to be told that the bot may not create events."""


def page(
    booking: Booking, venue: Venue, visitor: Visitor, news: Sequence[str], *, has_others: bool
) -> Screen:
    skips = skips_to_come(booking, visitor.now)
    lines = (
        *filter(None, news),
        *names.skipped(booking, skips),
        Subheading(names.next_night(booking)),
        Mentions(names.slot(booking.options), tuple({booking.channel_id} - {visitor.channel_id})),
        names.choices(booking, has_role=venue.has_role),
        *(text.marked(WARNING, trouble) for trouble in troubles(booking, venue)[:1]),
    )
    everyones = [_reminding(booking, visitor)]
    if has_others:
        everyones.append(Button(pgettext("button", "Back"), Action(BookingVerb.LIST)))
    managers = _managing(booking, skips) if visitor.is_organiser else ()
    return Screen(
        heading=_("Game night"),
        lines=lines,
        subtext=(NO_EVENTS,) if visitor.lacks_events else (),
        rows=(*managers, tuple(everyones)),
    )


def _reminding(booking: Booking, visitor: Visitor) -> Button:
    if booking.id not in visitor.reminded:
        return names.remind_me(booking)
    return Button(pgettext("button", "Stop pings"), Action(BookingVerb.STOP_REMINDING, booking.id))


def _managing(booking: Booking, skips: Sequence[int]) -> tuple[tuple[Button, ...], ...]:
    """Undo has a row of its own at the top, so that it never comes under a finger on Skip."""
    change = Button(pgettext("button", "Change"), Action(BookingVerb.CHANGE, booking.id))
    skip = Button(
        pgettext("button", "Skip next"), Action(BookingVerb.SKIP, booking.id, booking.day)
    )
    cancel = Button(
        pgettext("button", "Cancel"), Action(BookingVerb.CANCEL, booking.id), Style.DANGER
    )
    row = (change, skip, cancel) if booking.options.weeks else (change, cancel)
    if not skips:
        return (row,)
    undo = Action(BookingVerb.UNDO_SKIP, booking.id, skips[-1])
    return (Button(pgettext("button", "Undo skip"), undo),), row
