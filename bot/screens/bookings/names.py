"""A booking in a few words."""

from bot.nights.bookings import hours, zones
from bot.nights.bookings.booking import Booking, Wish
from bot.nights.bookings.slot import Slot
from bot.screens import text
from bot.screens.game import screen_for
from bot.screens.screen import CALLED, Action, Button, Call, Style, Verb
from games.wording import _, joined, ngettext, pgettext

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


def slot(wish: Wish) -> str:
    # Translators: a weekday, a time such as 20:00, and a time zone such as Europe/Berlin.
    when = _(
        "{day} {time}, {zone}",
        day=DAYS[wish.slot.weekday],
        time=hours.written(wish.slot.time),
        zone=zones.written(wish.slot.zone),
    )
    return text.dotted(when, REPEATS[wish.weeks])


def choices(booking: Booking, *, has_role: bool = True) -> str:
    wish, role = booking.wish, booking.role
    rounds = ngettext("{count} round", "{count} rounds", wish.rounds)
    played = text.dotted(rounds, screen_for(wish.game_name).title if wish.game_name else "")
    if role is None or not has_role:
        return played
    return Call((), text.dotted(played, _("pings {role}", role=CALLED)), role.id)


def remind_me(booking: Booking) -> Button:
    return Button(pgettext("button", "Remind me"), Action(Verb.REMIND, booking.id), Style.MAIN)
