"""What the bot asks back, when what was typed or tapped may not be what was meant."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from bot.features.bookings.model import Booking, Draft
from bot.features.bookings.screens import names
from bot.features.bookings.times import hours
from bot.features.bookings.times.slot import Slot
from bot.features.bookings.times.weighing import Choice
from bot.features.bookings.verbs import BookingVerb
from bot.screens import text
from bot.screens.screen import Action, Button, Mentions, Screen, Style, note, with_row
from bot.screens.shared import refusals
from games.wording import _, pgettext

MOST_ZONES = 8
MOST_ROWS = 4
_ALREADY_BOOKED = _("This channel already has a booking:")


def button_for(draft: Draft, label: str, verb: BookingVerb = BookingVerb.BOOK) -> Button:
    """Make a button that goes on with the draft."""
    if draft.booking_id:
        verb = BookingVerb.CHANGE_NOW
    changes = msgspec.json.encode(draft.changes).decode()
    about = draft.booking_id or draft.role_id
    return Button(label, Action(verb, about, draft.half_days_in_doubt, changes))


def which_hour(draft: Draft) -> Screen:
    earlier = _slot_of(draft)
    later = earlier.later(hours.NOON * draft.half_days_in_doubt)
    is_one_day = earlier.weekday == later.weekday
    first, second = _hours(draft, (later, earlier), earlier.weekday)
    return _question(
        draft,
        _("{later} or {earlier}?", later=first.label, earlier=second.label),
        _("Morning or evening? Pick the one you mean.")
        if is_one_day
        else _("After midnight it's the next day. Pick the one you mean."),
        ((first, second),),
    )


def no_such_time(draft: Draft, typed: str, weekday: int, nearest: Sequence[Slot]) -> Screen:
    why = _("I can't read “{typed}” as a time. Try 20:00, 8pm or 20h30.", typed=text.plain(typed))
    if not nearest:
        return note(why)
    return _question(draft, _("Which time?"), why, text.in_rows(_hours(draft, nearest, weekday), 3))


def which_zone(draft: Draft, typed: str, choices: Sequence[Choice], now: float) -> Screen:
    if len(choices) > 1:
        why = _("“{typed}” can mean more than one.", typed=text.plain(typed))
    else:
        why = _("I know only one “{typed}”. Is it yours?", typed=text.plain(typed))
    return _zones(draft, why, choices, now)


def no_such_zone(draft: Draft, typed: str, nearest: Sequence[Choice], now: float) -> Screen:
    why = _("I don't know the time zone “{typed}”.", typed=text.plain(typed))
    return _zones(draft, why, nearest, now) if nearest else note(why, refusals.TYPE_A_CITY)


def move_or_add(draft: Draft, near: Booking) -> Screen:
    move = button_for(draft, pgettext("button", "Move it"), BookingVerb.MOVE)
    add = button_for(draft, pgettext("button", "Book both"), BookingVerb.ADD)
    return Screen(
        heading=_("Move the night to {when}?", when=names.day_and_time(_slot_of(draft))),
        lines=(_ALREADY_BOOKED, names.slot(near.options)),
        rows=((move._replace(style=Style.MAIN), add),),
    )


def end_the_series(draft: Draft, booking: Booking) -> Screen:
    end = button_for(draft, pgettext("button", "Yes, one last night"), BookingVerb.ADD)
    keep = names.back_to(booking.id)._replace(label=pgettext("button", "Leave it as it is"))
    return Screen(
        heading=_("Make the next night the last?"),
        lines=(_ALREADY_BOOKED, names.slot(booking.options)),
        subtext=(_("For an extra night, book another day or time."),),
        rows=((end._replace(style=Style.DANGER), keep),),
    )


def confirm_skipping(booking: Booking) -> Screen:
    action = Action(BookingVerb.SKIP_TOO, booking.id, booking.day)
    return Screen(
        heading=_("Skip another night?"),
        lines=(*names.skipped(booking, booking.skipped), names.next_night(booking)),
        rows=(
            (Button(pgettext("button", "Yes, skip it too"), action),),
            (names.back_to(booking.id),),
        ),
    )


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
        rows=((yes, names.back_to(booking.id)),),
    )


def _slot_of(draft: Draft) -> Slot:
    assert draft.changes.slot is not None
    return draft.changes.slot


def _with_slot(draft: Draft, slot: Slot) -> Draft:
    return draft._replace(changes=replace(draft.changes, slot=slot))


def _hours(draft: Draft, slots: Sequence[Slot], weekday: int) -> list[Button]:
    """Offer these slots, with their days if any is not on the day that was chosen."""
    is_one_day = all(slot.weekday == weekday for slot in slots)
    return [
        button_for(
            _with_slot(draft, slot)._replace(half_days_in_doubt=0),
            hours.written(slot.time) if is_one_day else names.day_and_time(slot),
        )
        for slot in slots
    ]


def _zones(draft: Draft, why: str, choices: Sequence[Choice], now: float) -> Screen:
    slot = _slot_of(draft)
    buttons = [
        button_for(_with_slot(draft, replace(slot, zone=each.zone)), names.with_time(each, now))
        for each in choices[:MOST_ZONES]
    ]
    rows = text.in_rows(buttons, 1 if len(buttons) <= MOST_ROWS else 2)
    hint = _("Each shows the time there now. If none is yours, type a big city near you.")
    return _question(draft, _("Which time zone?"), why, rows)._replace(subtext=(hint,))


def _question(
    draft: Draft, heading: str, line: str, rows: tuple[tuple[Button, ...], ...]
) -> Screen:
    screen = Screen(heading=heading, lines=(line,), rows=rows)
    return with_row(screen, names.back_to(draft.booking_id)) if draft.booking_id else screen
