"""What everyone sees of a booking: its announcement, its notices, and its entry in Events."""

from typing import NamedTuple

from bot.features.bookings.model import MOST_EMPTY_NIGHTS, Booking, Miss, News, OwedPost, Stop
from bot.features.bookings.screens import names
from bot.features.bookings.times import hours
from bot.features.bookings.times.slot import WEEK, Oddity
from bot.features.bookings.verbs import BookingVerb
from bot.screens import text
from bot.screens.game import screen_for
from bot.screens.screen import (
    CALLED,
    WHEN,
    Action,
    Button,
    Call,
    Command,
    PublicScreen,
    Screen,
    Timed,
)
from bot.tables.steps.deadlines import DAY
from games.wording import _, pgettext

MINUTES_A_ROUND = 6
WEEKS_A_YEAR = 53
BOOKED = _("Booked.")
_CANCELLED = _("Game night is cancelled")
_TO_CHANGE = Command("schedule", _("lists the nights, to change, skip or cancel one"))
MISSES = {
    Miss.OFFLINE: _("I was offline at the time."),
    Miss.BUSY: _("Another night had the channel for too long."),
    Miss.NO_ACCESS: _("I couldn't post in its channel."),
}
NOBODY_CAME = _(
    "Nobody came to the last {count} game nights, so I've stopped holding them.",
    count=MOST_EMPTY_NIGHTS,
)


class Entry(NamedTuple):
    name: str
    description: str
    minutes: int


def booked(booking: Booking) -> PublicScreen:
    """Draw the booking's one post, which is edited whenever any of this changes."""
    if booking.stopped:
        heading = _CANCELLED if booking.stopped is Stop.CANCELLED else _("This booking has ended")
        return PublicScreen(Screen(heading=heading, subtext=(names.slot(booking.options),)))
    dates = (*names.skipped(booking, booking.skipped), names.next_night(booking))
    return PublicScreen(
        Screen(
            heading=_("Game night is booked"),
            lines=(*dates, names.slot(booking.options)),
            subtext=(
                names.choices(booking),
                _("The sign-up opens here half an hour before."),
                *_clock_changes(booking),
            ),
            footer=(_TO_CHANGE,),
            rows=((names.remind_me(booking),),),
        )
    )


def _clock_changes(booking: Booking) -> list[str]:
    """Say how the coming year's clock changes will affect the booking."""
    slot, weeks = booking.options.slot, booking.options.weeks
    days = {booking.day + WEEK * weeks * number for number in range(WEEKS_A_YEAR)}
    has_changes = len({slot.moment(day) % DAY for day in days}) > 1
    oddities, time = set(map(slot.oddity, days)), hours.written(slot.time)
    words = {
        Oddity.SKIPPED: _(
            "When the clocks jump over {time}, it starts that much later.", time=time
        ),
        Oddity.REPEATED: _("When the clocks show {time} twice, it starts at the first.", time=time),
    }
    stays = [_("It stays at {time} when the clocks change.", time=time)] if has_changes else []
    return [*stays, *(line for oddity, line in words.items() if oddity in oddities)]


def notice(booking: Booking, owed: OwedPost, user_ids: tuple[int, ...]) -> PublicScreen:
    """Draw a notice. Its button is unique, so that the post can be found again after a crash."""
    button = Button(
        pgettext("button", "Schedule"), Action(BookingVerb.LIST, booking.id, owed.number)
    )
    return PublicScreen(_notice(booking, owed, user_ids)._replace(rows=((button,),)))


def _notice(booking: Booking, owed: OwedPost, user_ids: tuple[int, ...]) -> Screen:
    at = booking.options.slot.moment(owed.day)
    upcoming, people = names.next_night(booking), Call(user_ids, CALLED)
    match owed.news:
        case News.CALL:
            words = _("{people}, the sign-up for game night is open, just above.", people=CALLED)
            return Screen(call=Call(user_ids, words))
        case News.MISSED:
            why = MISSES[booking.missed or Miss.OFFLINE]
            return Screen(
                heading=_("Sorry, I missed game night"),
                lines=(why,) if booking.stopped else (why, upcoming),
                subtext=(Timed(at, _("It was booked for {when}.", when=WHEN)),),
            )
        case News.NOBODY_CAME:
            again = Command("schedule", _("books them again, for managers"))
            return Screen(
                heading=_("No more game nights for now"), lines=(NOBODY_CAME,), footer=(again,)
            )
        case News.EVENT_DELETED:
            return Screen(
                heading=_("Game night is still on"),
                lines=(Timed(at, _("Its event was deleted, but it's still {when}.", when=WHEN)),),
                footer=(_TO_CHANGE,),
            )
        case News.SKIPPED:
            lines = (*names.skipped(booking, (owed.day,)), upcoming)
            return Screen(heading=_("A game night is off"), lines=lines, call=people)
        case News.CANCELLED:
            return Screen(heading=_CANCELLED, lines=(names.slot(booking.options),), call=people)
    heading = {
        News.MOVED: _("Game night has moved"),
        News.NEW_REPEAT: _("Game night has new dates"),
        News.BACK_ON: _("Game night is back on"),
    }[owed.news]
    return Screen(heading=heading, lines=(upcoming, names.slot(booking.options)), call=people)


def entry(booking: Booking) -> Entry:
    game_name = booking.options.game_name
    return Entry(
        name=text.dotted(_("Game night"), screen_for(game_name).title if game_name else ""),
        description=_(
            "Quick games, and a champion at the end. Press Interested and I'll ping you when the "
            "sign-up opens, half an hour before."
        ),
        minutes=MINUTES_A_ROUND * booking.options.rounds,
    )
