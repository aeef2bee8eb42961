"""Whatever is wrong with a booking, in words."""

from bot.features.bookings.model import Booking, Miss, Stop, Venue
from bot.features.bookings.screens import posts
from bot.features.bookings.screens.names import ROLE_IN_PRIVATE_THREAD
from bot.features.bookings.steps.nights import has_missed_its_role
from bot.features.bookings.steps.owed import is_listing_stale
from bot.screens import text
from bot.store.ids import EVERYONE_ROLE
from games.wording import _

WARNING = "⚠️"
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


def warnings(booking: Booking, venue: Venue, *, lacks_events: bool) -> list[str]:
    """Return the warnings for the manager who has just made this booking."""
    lines = [text.marked(WARNING, trouble) for trouble in troubles(booking, venue)]
    if lacks_events:
        lines.append(NO_EVENTS)
    return lines


def troubles(booking: Booking, venue: Venue) -> list[str]:
    """List what is wrong with a booking, the worst first."""
    if not venue.can_post:
        return [_("I can't post there. I need View Channel and Send Messages.")]
    found: list[str] = []
    if booking.wait and booking.wait.why is Miss.BUSY:
        found.append(_("Its sign-up is waiting for another night in that channel to end."))
    if booking.role and not venue.has_role:
        found.append(_("Its role was deleted. A manager can choose another."))
    elif booking.role and booking.role.id != EVERYONE_ROLE and booking.is_private:
        found.append(ROLE_IN_PRIVATE_THREAD)
    elif booking.role and has_missed_its_role(booking):
        found.append(_("That role is too large to ping in a thread. Book in a channel instead."))
    elif booking.role and not venue.can_ping:
        found.append(_("I can't ping that role. In its settings, let anyone mention it."))
    if booking.missed:
        found.append(_missed(posts.MISSES[booking.missed]))
    # Once the night is due, its event may be missing simply because it has ended.
    listed, is_due = booking.listing, booking.is_called or booking.wait
    if (
        listed
        and listed.is_settled
        and not (venue.has_event or is_due or is_listing_stale(booking))
    ):
        found.append(
            _("Its event was deleted, but the night is still on.")
            if listed.event_id
            else _("Discord wouldn't add it to Events, but the night is still on.")
        )
    return found


def why_stopped(booking: Booking) -> str:
    """Say why a booking stopped, or return "" if it is running or ended as planned."""
    if booking.stopped is Stop.DONE and booking.missed:
        return _missed(posts.MISSES[booking.missed])
    return _STOPS.get(booking.stopped, "") if booking.stopped else ""


def _missed(why: str) -> str:
    return _("The last one didn't happen. {why}", why=why)
