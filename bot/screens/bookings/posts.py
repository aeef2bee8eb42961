"""What everyone sees of a booking: its announcement, its notices, and its entry in Events."""

from typing import NamedTuple

from bot.nights.bookings import hours
from bot.nights.bookings.booking import MOST_EMPTY_NIGHTS, Booking, Miss, News, Notice
from bot.nights.bookings.slot import WEEK, Oddity
from bot.screens import text
from bot.screens.bookings import names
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
    Verb,
)
from bot.tables.steps.deadlines import DAY
from games.wording import _, pgettext

MINUTES_A_ROUND = 6
WEEKS_A_YEAR = 53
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
    first = Timed(booking.starts_at, _("Next: {when}", when=WHEN))
    return PublicScreen(
        Screen(
            heading=_("Game night is booked"),
            lines=(first, names.slot(booking.wish)),
            subtext=(
                names.choices(booking),
                _("The sign-up opens here half an hour before."),
                *_clock_changes(booking),
            ),
            footer=(Command("schedule", _("lists the nights, to skip or cancel one")),),
            rows=((names.remind_me(booking),),),
        )
    )


def _clock_changes(booking: Booking) -> list[str]:
    """What those of the coming year will do to it."""
    slot, weeks = booking.wish.slot, booking.wish.weeks
    days = {booking.day + WEEK * weeks * number for number in range(WEEKS_A_YEAR)}
    has_changes = len({slot.moment(day) % DAY for day in days}) > 1
    oddities, time = set(map(slot.oddity, days)), hours.written(slot.time)
    words = {
        Oddity.SKIPPED: _(
            "When the clocks jump over {time}, it starts that much later.", time=time
        ),
        Oddity.REPEATED: _("When the clocks show {time} twice, it starts at the first.", time=time),
    }
    stays = [_("It stays at {time} when the clocks change.", time=time)] * has_changes
    return [*stays, *(line for oddity, line in words.items() if oddity in oddities)]


def notice(booking: Booking, owed: Notice, user_ids: tuple[int, ...]) -> PublicScreen:
    """Its button is its own, by which it is known again after a crash."""
    button = Button(pgettext("button", "Schedule"), Action(Verb.BOOKINGS, booking.id, owed.number))
    return PublicScreen(_notice(booking, owed, user_ids)._replace(rows=((button,),)))


def _notice(booking: Booking, owed: Notice, user_ids: tuple[int, ...]) -> Screen:
    at = booking.wish.slot.moment(owed.day)
    match owed.news:
        case News.CALL:
            words = _("{people}, the sign-up for game night is open, just above.", people=CALLED)
            return Screen(call=Call(user_ids, words))
        case News.MISSED:
            upcoming = Timed(booking.starts_at, _("Next: {when}", when=WHEN))
            return Screen(
                heading=_("Sorry, I missed game night"),
                lines=(MISSES[booking.missed or Miss.OFFLINE], *[upcoming] * (not booking.stopped)),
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
                footer=(Command("schedule", _("lists the nights, to skip or cancel one")),),
            )


def entry(booking: Booking) -> Entry:
    game_name = booking.wish.game_name
    return Entry(
        name=text.dotted(_("Game night"), screen_for(game_name).title if game_name else ""),
        description=_(
            "Quick games, and a champion at the end. Press Interested and I'll ping you when the "
            "sign-up opens, half an hour before."
        ),
        minutes=MINUTES_A_ROUND * booking.wish.rounds,
    )
