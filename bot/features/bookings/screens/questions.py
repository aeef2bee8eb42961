"""What /schedule asks back, when what was typed could mean two things or nothing."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from bot.features.bookings.model import Booking, BookingOptions
from bot.features.bookings.screens import names
from bot.features.bookings.times import hours, zones
from bot.features.bookings.verbs import BookingVerb
from bot.screens import text
from bot.screens.screen import Action, Button, Mentions, Screen, Style, note
from bot.screens.shared import refusals
from games.wording import _, pgettext

ZONES_IN_A_ROW = 2
MOST_ZONES = 10


class Draft(NamedTuple):
    """A booking that awaits the answer to a question. It is stored only in the buttons' ids."""

    options: BookingOptions
    role_id: int
    """The id is 0 if no role is to be pinged."""
    half_days_in_doubt: int
    """If the time is ambiguous, its other meaning is this many half days after the slot's."""

    def button(self, label: str, **slot: object) -> Button:
        """Make a button that goes on with the booking, with these changes to its slot."""
        options = msgspec.json.encode(
            replace(self.options, slot=replace(self.options.slot, **slot))
        )
        return Button(
            label, Action(BookingVerb.BOOK, self.role_id, self.half_days_in_doubt, options.decode())
        )


def which_hour(draft: Draft) -> Screen:
    earlier, settled = draft.options.slot, draft._replace(half_days_in_doubt=0)
    later = earlier.later(hours.NOON * draft.half_days_in_doubt)
    if is_one_day := earlier.weekday == later.weekday:
        labels = {slot: hours.written(slot.time) for slot in (later, earlier)}
    else:
        labels = {slot: names.day_and_time(slot) for slot in (later, earlier)}
    buttons = (
        settled.button(label, weekday=slot.weekday, time=slot.time)
        for slot, label in labels.items()
    )
    return Screen(
        heading=_("{later} or {earlier}?", later=labels[later], earlier=labels[earlier]),
        lines=(
            _("Morning or evening? Pick the one you mean.")
            if is_one_day
            else _("After midnight it's the next day. Pick the one you mean."),
        ),
        rows=(tuple(buttons),),
    )


def which_zone(draft: Draft, typed: str, meant: Sequence[str]) -> Screen:
    lines = [_("“{typed}” can mean more than one.", typed=text.plain(typed))]
    if len(meant) > MOST_ZONES:
        lines, meant = [*lines, refusals.TYPE_A_CITY], ()
    buttons = [draft.button(zones.written(zone), zone=zone) for zone in meant]
    rows = text.in_rows(buttons, ZONES_IN_A_ROW)
    return Screen(heading=_("Which time zone?"), lines=tuple(lines), rows=rows)


def no_such_time(typed: str) -> Screen:
    return note(
        _("I can't read “{typed}” as a time. Try 20:00, 8pm or 20h30.", typed=text.plain(typed))
    )


def no_such_zone(typed: str) -> Screen:
    unknown = _("I don't know the time zone “{typed}”.", typed=text.plain(typed))
    return note(unknown, refusals.TYPE_A_CITY)


def cannot_post(missing: Sequence[str]) -> Screen:
    """Say why the bot cannot post. If no permission is missing, it is outside a private thread."""
    if not missing:
        return note(
            _("I'm not in this private thread. Mention me once to add me, then book again.")
        )
    return note(
        _(
            "I wouldn't be able to post the sign-up here, so nothing is booked. I need "
            "{permissions}.",
            permissions=refusals.permissions(missing),
        )
    )


def confirm_cancelling(booking: Booking) -> Screen:
    yes = Button(
        pgettext("button", "Yes, cancel it"),
        Action(BookingVerb.CANCEL_NOW, booking.id),
        Style.DANGER,
    )
    return Screen(
        heading=_("Cancel this booking?"),
        lines=(Mentions(names.slot(booking.options), channel_ids=(booking.channel_id,)),),
        subtext=(_("Its event and its reminders go too."),),
        rows=((yes, Button(pgettext("button", "Back"), Action(BookingVerb.LIST))),),
    )
