"""A server's bookings, and whatever is wrong with any of them."""

from collections.abc import Container, Mapping

from bot.features.bookings import steps
from bot.features.bookings.model import MOST_IN_A_SERVER, Booking, BookingOptions, Miss, Stop, Venue
from bot.features.bookings.screens import names, posts
from bot.features.bookings.screens.names import ROLE_IN_PRIVATE_THREAD
from bot.features.bookings.verbs import BookingVerb
from bot.screens.screen import (
    WHEN,
    Action,
    Button,
    Command,
    Mentions,
    Screen,
    Style,
    Subheading,
    Timed,
)
from bot.store.ids import EVERYONE_ROLE
from games.wording import _, joined, pgettext

BOOKED = _("Booked.")
WILL_REMIND = _("I'll ping you when each sign-up opens.")
WILL_NOT_REMIND = _("No more pings from that one.")
PASSED = _("That night is already off the list.")
CANCELLED = _("Cancelled.")
NO_EVENTS = _(
    "Give my role the Create Events permission, and the next night will show in this server's "
    "Events. Everything else works without it."
)
_STOPS = {
    Stop.NOBODY_CAME: posts.NOBODY_CAME,
    Stop.NO_ACCESS: _("I couldn't post in its channel, so I've stopped holding these nights."),
    Stop.CHANNEL_GONE: _(
        "Its channel was deleted or locked, so I've stopped holding these nights."
    ),
}


def skipped(booking: Booking, day: int) -> str:
    return Timed(booking.options.slot.moment(day), _("Skipped: {when}", when=WHEN))


def listing(
    venues: Mapping[Booking, Venue],
    reminded: Container[int],
    news: str,
    *,
    channel_id: int,
    is_organiser: bool,
    lacks_events: bool,
) -> Screen:
    """List the bookings for a reader in `channel_id`, who is pinged by those in `reminded`."""
    running = sorted((each for each in venues if not each.stopped), key=lambda b: b.starts_at)
    lines = [news] if news else []
    rows = []
    for number, booking in enumerate(running, 1 if len(running) > 1 else 0):
        lines += _entry(booking, venues[booking], number, channel_id)
        rows.append(_buttons(booking, number, booking.id in reminded, is_organiser))
    rebooked = {each.options.slot for each in running}
    stops = [each for each in venues if each.options.slot not in rebooked and _why_stopped(each)]
    for booking in stops[::-1][: MOST_IN_A_SERVER - len(running)]:
        lines += (Subheading(names.slot(booking.options)), _warning(_why_stopped(booking)))
    how = Command("schedule", _("with a day and a time books one, for managers"))
    return Screen(
        heading=_("Game nights to come") if running else _("No game night is booked"),
        lines=tuple(lines),
        subtext=(NO_EVENTS,) if lacks_events else (),
        footer=(how,) if is_organiser or not running else (),
        rows=tuple(rows),
    )


def _entry(booking: Booking, venue: Venue, number: int, channel_id: int) -> list[str]:
    options = booking.options
    has_choices = bool(booking.role) or options != BookingOptions(options.slot, options.weeks)
    when = Timed(booking.starts_at, _numbered(number, WHEN))
    lines: list[str] = [
        Subheading(when),
        Mentions(names.slot(booking.options), tuple({booking.channel_id} - {channel_id})),
    ]
    if has_choices:
        lines.append(names.choices(booking, has_role=venue.has_role))
    lines += map(_warning, _troubles(booking, venue)[:1])
    return lines


def _buttons(
    booking: Booking, number: int, is_reminded: bool, is_organiser: bool
) -> tuple[Button, ...]:
    stop = Button(pgettext("button", "Stop pings"), Action(BookingVerb.STOP_REMINDING, booking.id))
    managing = (
        Button(pgettext("button", "Skip next"), Action(BookingVerb.SKIP, booking.id, booking.day)),
        Button(pgettext("button", "Cancel"), Action(BookingVerb.CANCEL, booking.id), Style.DANGER),
    )
    reminding = stop if is_reminded else names.remind_me(booking)
    numbered = reminding._replace(label=_numbered(number, reminding.label))
    return (numbered, *managing) if is_organiser else (numbered,)


def warnings(booking: Booking, venue: Venue, *, lacks_events: bool) -> list[str]:
    """Return the warnings for the manager who has just made this booking."""
    lines = [_warning(trouble) for trouble in _troubles(booking, venue)]
    if lacks_events:
        lines.append(NO_EVENTS)
    return lines


def _troubles(booking: Booking, venue: Venue) -> list[str]:
    """List what is wrong with a booking, the worst first."""
    if not venue.can_post:
        return [_("I can't post there. I need View Channel and Send Messages.")]
    troubles: list[str] = []
    if booking.wait and booking.wait.why is Miss.BUSY:
        troubles.append(_("Its sign-up is waiting for another night in that channel to end."))
    if booking.role and not venue.has_role:
        troubles.append(_("Its role was deleted. Book the same day and time to choose another."))
    elif booking.role and booking.role.id != EVERYONE_ROLE and booking.is_private:
        troubles.append(ROLE_IN_PRIVATE_THREAD)
    elif booking.role and steps.has_missed_its_role(booking):
        troubles.append(_("That role is too large to ping in a thread. Book in a channel instead."))
    elif booking.role and not venue.can_ping:
        troubles.append(_("I can't ping that role. In its settings, let anyone mention it."))
    if booking.missed:
        troubles.append(_missed(posts.MISSES[booking.missed]))
    # Once the night is due, its event may be missing simply because it has ended.
    listed, is_due = booking.listing, booking.is_called or booking.wait
    if (
        listed
        and listed.is_settled
        and not (venue.has_event or is_due or steps.is_listing_stale(booking))
    ):
        troubles.append(
            _("Its event was deleted, but the night is still on.")
            if listed.event_id
            else _("Discord wouldn't add it to Events, but the night is still on.")
        )
    return troubles


def _why_stopped(booking: Booking) -> str:
    """Say why a booking stopped, or return "" if it is running or ended as planned."""
    if booking.stopped is Stop.DONE and booking.missed:
        return _missed(posts.MISSES[booking.missed])
    return _STOPS.get(booking.stopped, "") if booking.stopped else ""


def _missed(why: str) -> str:
    return _("The last one didn't happen. {why}", why=why)


def _numbered(number: int, line: str) -> str:
    """Put the number before a line. A booking listed alone has the number 0, which is not shown."""
    return joined(" ", (f"{number}.", line)) if number else line


def _warning(line: str) -> str:
    return joined(" ", ("⚠️", line))
