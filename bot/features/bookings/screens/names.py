"""A booking in a few words."""

from collections.abc import Sequence

from bot.features.bookings.model import Booking, BookingOptions
from bot.features.bookings.times import hours, zones
from bot.features.bookings.times.slot import Slot
from bot.features.bookings.times.weighing import Choice
from bot.features.bookings.verbs import BookingVerb
from bot.screens import text
from bot.screens.game import screen_for
from bot.screens.screen import CALLED, WHEN, Action, Button, Call, Style, Timed
from games.wording import _, joined, ngettext, pgettext

LONGEST_LABEL = 70
SKIPS_SHOWN = 3
DAYS = (
    pgettext("weekday", "Monday"),
    pgettext("weekday", "Tuesday"),
    pgettext("weekday", "Wednesday"),
    pgettext("weekday", "Thursday"),
    pgettext("weekday", "Friday"),
    pgettext("weekday", "Saturday"),
    pgettext("weekday", "Sunday"),
)
REPEATS = {
    1: pgettext("how often", "weekly"),
    2: pgettext("how often", "every two weeks"),
    0: pgettext("how often", "once"),
}


def day_and_time(slot: Slot) -> str:
    return joined(" ", (DAYS[slot.weekday], hours.written(slot.time)))


def slot(options: BookingOptions) -> str:
    # Translators: a weekday, a time such as 20:00, and a time zone such as Europe/Berlin.
    when = _(
        "{day} {time}, {zone}",
        day=DAYS[options.slot.weekday],
        time=hours.written(options.slot.time),
        zone=zones.written(options.slot.zone),
    )
    return text.dotted(when, REPEATS[options.weeks])


def choices(booking: Booking, *, has_role: bool = True) -> str:
    options, role = booking.options, booking.role
    rounds = ngettext("{count} round", "{count} rounds", options.rounds)
    played = text.dotted(rounds, screen_for(options.game_name).title if options.game_name else "")
    if role is None or not has_role:
        return played
    return Call((), text.dotted(played, _("pings {role}", role=CALLED)), role.id)


def zone_is(zone: str) -> str:
    return _("The time zone is {zone}.", zone=zones.written(zone))


def with_time(choice: Choice, now: float) -> str:
    return f"{choice.label[:LONGEST_LABEL]} ({zones.time_in(choice.zone, now)})"


def next_night(booking: Booking) -> str:
    return Timed(booking.starts_at, _("Next: {when}", when=WHEN))


def skipped(booking: Booking, days: Sequence[int]) -> list[str]:
    """Name the last few of these skipped nights."""
    moments = map(booking.options.slot.moment, days[-SKIPS_SHOWN:])
    return [Timed(moment, _("Skipped: {when}", when=WHEN)) for moment in moments]


def back_to(booking_id: int) -> Button:
    return Button(pgettext("button", "Back"), Action(BookingVerb.PAGE, booking_id))


def remind_me(booking: Booking) -> Button:
    return Button(
        pgettext("button", "Remind me"), Action(BookingVerb.REMIND, booking.id), Style.MAIN
    )


ROLE_IN_PRIVATE_THREAD = _(
    "I don't ping a role in a private thread, as that would add its members to the thread."
)
