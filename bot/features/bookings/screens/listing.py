"""The list of a server's bookings."""

from collections.abc import Mapping, Sequence

from bot.features.bookings.model import MOST_IN_A_SERVER, Booking, Venue
from bot.features.bookings.screens import names
from bot.features.bookings.screens.page import Visitor
from bot.features.bookings.screens.troubles import NO_EVENTS, WARNING, troubles, why_stopped
from bot.features.bookings.times import zones
from bot.features.bookings.verbs import BookingVerb
from bot.screens import text
from bot.screens.screen import WHEN, Action, Button, Command, Mentions, Screen, Subheading, Timed
from games.wording import _, joined

REMINDED = "🔔"


def worth_listing(bookings: Sequence[Booking]) -> list[Booking]:
    """Return those that are running, the soonest first, and any that stopped by themselves."""
    running = sorted((each for each in bookings if not each.stopped), key=lambda b: b.starts_at)
    rebooked = {each.options.slot for each in running}
    stops = [each for each in bookings if each.options.slot not in rebooked and why_stopped(each)]
    return running + stops[::-1][: MOST_IN_A_SERVER - len(running)]


def listing(venues: Mapping[Booking, Venue], visitor: Visitor, news: str = "") -> Screen:
    lines, buttons = [news] if news else [], []
    used = {each.options.slot.zone for each in venues if not each.stopped}
    for number, (booking, venue) in enumerate(venues.items(), 1):
        if booking.stopped:
            why = text.marked(WARNING, why_stopped(booking))
            lines += (Subheading(names.slot(booking.options)), why)
            continue
        marks = [REMINDED] if booking.id in visitor.reminded else []
        marks += [WARNING] if troubles(booking, venue) else []
        label = joined(" ", (f"{number}.", names.day_and_time(booking.options.slot)))
        zone = zones.written(booking.options.slot.zone) if len(used) > 1 else ""
        facts = text.dotted(label, zone, names.REPEATS[booking.options.weeks])
        title = joined(" ", (facts, *marks))
        elsewhere = tuple({booking.channel_id} - {visitor.channel_id})
        lines += (
            Subheading(Mentions(title, elsewhere) if elsewhere else title),
            Timed(booking.starts_at, WHEN),
        )
        buttons.append(Button(label, Action(BookingVerb.PAGE, booking.id)))
    how = Command("schedule", _("with a day and a time books one, for managers"))
    subtext = [names.zone_is(*used)] if len(used) == 1 else []
    return Screen(
        heading=_("Game nights to come") if buttons else _("No game night is booked"),
        lines=tuple(lines),
        subtext=(*subtext, NO_EVENTS) if visitor.lacks_events else tuple(subtext),
        footer=(how,) if visitor.is_organiser or not buttons else (),
        rows=text.in_rows(buttons, 2),
    )
