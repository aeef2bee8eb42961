"""Choosing what to change in a booking, and hearing what has changed."""

from collections.abc import Mapping

from bot.features.bookings.model import ALL_GAMES, LONGEST_TYPED, Booking, Changes, Draft
from bot.features.bookings.screens import names
from bot.features.bookings.screens.questions import button_for
from bot.features.bookings.times import hours, zones
from bot.features.bookings.verbs import BookingVerb, Part
from bot.features.nights.steps.programme import ROUNDS
from bot.screens import text
from bot.screens.game import screen_for
from bot.screens.screen import CALLED, Action, Button, Call, Form, Menu, Screen, Style
from games.registry import GAMES
from games.wording import _, joined, pgettext

MOST_ROLES = 24
"""A menu holds 25 choices, and one is for no role."""
_PARTS = {
    Part.DAY: pgettext("a booking's option", "Day and time"),
    Part.ZONE: pgettext("a booking's option", "Time zone"),
    Part.REPEAT: pgettext("a booking's option", "How often"),
    Part.ROUNDS: pgettext("a booking's option", "Rounds"),
    Part.GAME: pgettext("a booking's option", "Game"),
    Part.ROLE: pgettext("a booking's option", "Role to ping"),
}
_NO_ROLE = pgettext("a booking's role", "none")


def choices(booking: Booking, part: str) -> Screen:
    """Offer the values of one option or, if `part` names none, the options themselves."""
    options, draft = booking.options, Draft(Changes(), booking_id=booking.id)

    def offer(label: str, changes: Changes) -> Button:
        button = button_for(draft._replace(changes=changes), label)
        return _marked(button, changes.applied_to(options) == options)

    match part:
        case Part.DAY:
            buttons = [
                _marked(Button(name, _asking(booking, Part.TIME, day)), day == options.slot.weekday)
                for day, name in enumerate(names.DAYS)
            ]
            return _screen(booking, _("Which day? The time comes next"), buttons, 3)
        case Part.REPEAT:
            buttons = [offer(name, Changes(weeks=weeks)) for weeks, name in names.REPEATS.items()]
            return _screen(booking, _PARTS[Part.REPEAT], buttons, 3)
        case Part.ROUNDS:
            buttons = [offer(str(rounds), Changes(rounds=rounds)) for rounds in ROUNDS]
            return _screen(booking, _PARTS[Part.ROUNDS], buttons, 4)
        case Part.GAME:
            buttons = [offer(_game(name), Changes(game_name=name)) for name in (ALL_GAMES, *GAMES)]
            return _screen(booking, _PARTS[Part.GAME], buttons, 2)
    buttons = [Button(label, _asking(booking, each)) for each, label in _PARTS.items()]
    kept = _("Everything else stays as it is, and so do people's reminders.")
    return _screen(booking, _("Change what?"), buttons, 2)._replace(subtext=(kept,))


def which_role(booking: Booking, roles: Mapping[int, str]) -> Screen:
    offered = [(text.person(name), str(role_id)) for role_id, name in roles.items()]
    action = Action(BookingVerb.CHANGE_ROLE, booking.id)
    others = _("For a role that isn't listed, book the same day and time with the role option.")
    return _screen(booking, _PARTS[Part.ROLE], [], 1)._replace(
        subtext=(others,) if len(offered) > MOST_ROLES else (),
        menu=Menu(_PARTS[Part.ROLE], action, ((_NO_ROLE, "0"), *offered[:MOST_ROLES])),
    )


def time_form(booking: Booking, weekday: int) -> Form:
    slot = booking.options.slot
    return Form(
        names.DAYS[weekday],
        Screen(lines=(names.zone_is(slot.zone),)),
        _("Time, such as 20:00 or 8pm"),
        LONGEST_TYPED,
        Action(BookingVerb.CHANGE_TYPED, booking.id, weekday, Part.TIME),
        line=hours.written(slot.time),
    )


def zone_form(booking: Booking) -> Form:
    slot = booking.options.slot
    return Form(
        _PARTS[Part.ZONE],
        Screen(lines=(_("It will start at {time} there.", time=hours.written(slot.time)),)),
        _("A city, a country or a time zone"),
        LONGEST_TYPED,
        Action(BookingVerb.CHANGE_TYPED, booking.id, 0, Part.ZONE),
        line="",
    )


def what_changed(before: Booking, after: Booking, *, had_sign_up: bool) -> list[str]:
    old, new = _values(before), _values(after)
    lines = [
        _changed(part, joined(" → ", (old[part], new[part])))
        for part in old
        if old[part] != new[part]
    ]
    is_replanned = before.options != after.options and before.options.weeks == after.options.weeks
    if has_new_role := (before.role and before.role.id) != (after.role and after.role.id):
        line = _changed(Part.ROLE, CALLED if after.role else _NO_ROLE)
        lines.append(Call((), line, after.role.id) if after.role else line)
    if had_sign_up and after.next_night_id != before.next_night_id:
        lines.append(_("I've closed the sign-up that was open."))
    elif had_sign_up and has_new_role:
        lines.append(_("A sign-up is already open, so the role changes from next time."))
    elif had_sign_up and is_replanned:
        lines.append(_("That goes for the open sign-up too."))
    return lines or [_("Nothing has changed.")]


def _values(booking: Booking) -> dict[Part, str]:
    options = booking.options
    return {
        Part.DAY: names.day_and_time(options.slot),
        Part.ZONE: zones.written(options.slot.zone),
        Part.REPEAT: names.REPEATS[options.weeks],
        Part.ROUNDS: str(options.rounds),
        Part.GAME: _game(options.game_name),
    }


def _changed(part: Part, value: str) -> str:
    return text.marked("✅", text.scored(_PARTS[part], value))


def _game(name: str | None) -> str:
    return screen_for(name).title if name else pgettext("a booking's game", "all games")


def _asking(booking: Booking, part: Part, weekday: int = 0) -> Action:
    return Action(BookingVerb.CHANGE, booking.id, weekday, part)


def _marked(button: Button, is_current: bool) -> Button:
    return button._replace(style=Style.MAIN) if is_current else button


def _screen(booking: Booking, heading: str, buttons: list[Button], across: int) -> Screen:
    return Screen(
        heading=heading,
        lines=(names.slot(booking.options), names.choices(booking)),
        rows=(*text.in_rows(buttons, across), (names.back_to(booking.id),)),
    )
