"""/schedule with options: a new booking, or a change to the one that is there already."""

from typing import NamedTuple

from msgspec.structs import replace

from bot.discord_app import places
from bot.discord_app.app import App
from bot.discord_app.messages.answer import Answer
from bot.features.bookings.handlers import access, changing, pages, typed
from bot.features.bookings.model import REPEATS, Booking, BookingOptions, Changes, Draft, Post
from bot.features.bookings.queries import bookings as stored
from bot.features.bookings.screens import posts, questions, troubles
from bot.features.bookings.service import BookingService
from bot.features.bookings.steps import owed
from bot.features.bookings.steps.changes import near
from bot.features.bookings.times import hours
from bot.features.bookings.times.slot import WEEKDAYS
from bot.features.bookings.verbs import BookingVerb
from bot.features.nights.handlers.organisers import require_organiser
from bot.screens.screen import Action, Screen, note
from bot.tables.refusals import UNKNOWN_BUTTON, Refused
from bot.tables.table import Reach
from games.wording import _


class TypedOptions(NamedTuple):
    """The options of /schedule, as they were typed."""

    day: str | None
    time: str | None
    timezone: str | None
    repeat: str | None
    role_id: int | None
    rounds: int | None
    game_name: str | None


async def command(app: App, answer: Answer, options: TypedOptions) -> None:
    access.require_bot(app, answer)
    if not any(options):
        return await pages.show_list(app, answer)
    require_organiser(answer)
    if options.day is None or options.time is None:
        raise Refused(
            _(
                "To book a night, give both a day and a time. To change one, type /schedule by "
                "itself."
            )
        )
    weekday = WEEKDAYS.index(options.day)
    given = Changes(None, REPEATS.get(options.repeat or ""), options.rounds, options.game_name)
    draft = await typed.with_slot(
        Draft(given, options.role_id or 0),
        weekday,
        options.time,
        options.timezone,
        await _usual_zone(app, answer, weekday, options.time),
        app.clock.now(),
    )
    if isinstance(draft, Screen):
        return await answer.update(draft)
    return await _book(app, answer, draft, BookingVerb.BOOK)


async def take_answer(app: App, answer: Answer, action: Action) -> None:
    """Go on with a booking once a question about it is answered."""
    access.require_bot(app, answer)
    require_organiser(answer)
    draft = Draft(typed.changes_in(action), action.table_id, min(action.turn, 2))
    await _book(app, answer, draft, action.verb)


async def _usual_zone(app: App, answer: Answer, weekday: int, time: str) -> str | None:
    """Return the zone of this channel's booking at that hour, or else the server's latest."""
    for booking in await changing.running_in(app, answer.channel_id):
        slot = booking.options.slot
        if slot.weekday == weekday and slot.time in hours.readings(time):
            return slot.zone
    return await app.store.read(stored.zone, answer.guild_id)


async def _book(app: App, answer: Answer, draft: Draft, verb: str) -> None:
    if (slot := draft.changes.slot) is None:
        raise Refused(UNKNOWN_BUTTON)
    is_private, changes = places.is_private_thread(answer), draft.changes
    role = access.chosen_role(answer, draft.role_id, is_private=is_private)
    if (place := await places.place_of(app, answer)).reach is not Reach.BOT:
        missing = places.missing_permissions(answer, for_chat=False)
        return await answer.update(questions.cannot_post(missing))
    if draft.half_days_in_doubt:
        return await answer.update(questions.which_hour(draft))
    async with changing.lock(app, answer.channel_id):
        here = await changing.running_in(app, answer.channel_id)
        is_extra = changes.weeks == 0
        if same := next((each for each in here if each.options.slot.agrees_with(slot)), None):
            if is_extra and same.options.weeks and verb != BookingVerb.ADD:
                return await answer.update(questions.end_the_series(draft, same))
            return await changing.apply(app, answer, same, replace(changes, slot=None), role)
        other = near((each for each in here if not (is_extra and each.options.weeks)), slot)
        if other and verb == BookingVerb.BOOK:
            return await answer.update(questions.move_or_add(draft, other))
        if other and verb == BookingVerb.MOVE:
            return await changing.apply(app, answer, other, changes, role)
        new = Booking(
            id=answer.interaction.id,
            guild_id=answer.guild_id,
            channel_id=answer.channel_id,
            parent_id=getattr(answer.interaction.channel, "parent_id", None),
            is_thread_private=is_private,
            language=places.public_language(answer, place.settings._replace(language=None)),
            options=changes.applied_to(BookingOptions(slot)),
            role=role,
            day=slot.first_day(app.clock.now()),
        )
        return await _add(app, answer, new, place.language)


async def _add(app: App, answer: Answer, new: Booking, language: str) -> None:
    """Save a booking, and answer with its post."""
    service = app.part(BookingService)
    booking = await service.add(replace(new, post=owed.post_of(new, None)))
    await app.store.write(stored.remember_zone, answer.guild_id, booking.options.slot.zone)
    venue = await pages.venue_of(app, booking)
    lacks_events = await pages.is_news_of_events(app, answer, {booking: venue})
    warnings = troubles.warnings(booking, venue, lacks_events=lacks_events)
    if answer.clicked_privately:
        await answer.update(note(posts.BOOKED, *warnings))
    post = Post(is_wanted=True)  # unless the answer arrives, and everyone can see it
    try:
        if not (sent := await answer.public(posts.booked(booking), language)).is_hidden:
            post = owed.post_of(booking, sent.message_id)
    finally:
        await service.change(booking.id, lambda latest, _: replace(latest, post=post))
    if warnings and not answer.clicked_privately:
        await answer.tell(*warnings)
