"""/schedule and its buttons. Changing a booking takes Manage Server or Manage Events."""

from typing import NamedTuple

import discord
from msgspec.structs import replace

from bot.discord_app import custom_ids, places
from bot.discord_app.app import App
from bot.discord_app.messages.answer import Answer
from bot.discord_app.messages.budget import Priority
from bot.features.bookings import steps
from bot.features.bookings.handlers.servers import BookedServers
from bot.features.bookings.model import (
    MOST_REMINDED,
    REPEATS,
    Booking,
    BookingOptions,
    Role,
    Stop,
    Venue,
)
from bot.features.bookings.queries import bookings as stored
from bot.features.bookings.screens import listing, posts, questions
from bot.features.bookings.screens.names import ROLE_IN_PRIVATE_THREAD
from bot.features.bookings.service import BookingService
from bot.features.bookings.times import hours, zones
from bot.features.bookings.times.slot import WEEKDAYS, Slot
from bot.features.nights.handlers.organisers import is_organiser, require_organiser
from bot.features.nights.steps.programme import ROUNDS, USUAL_ROUNDS
from bot.screens.screen import Action, Screen, note
from bot.store.ids import DIRECT_MESSAGES, EVERYONE_ROLE
from bot.tables.refusals import UNKNOWN_BUTTON, Refused
from bot.tables.table import Reach
from games.registry import GAMES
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
    _require_bot(app, answer)
    if any(options):
        await _read_and_book(app, answer, options)
    else:
        await answer.private(await _list(app, answer))


async def _read_and_book(app: App, answer: Answer, options: TypedOptions) -> None:
    require_organiser(answer)
    if options.day is None or options.time is None:
        raise Refused(_("To book a night, give both a day and a time."))
    if not (times := hours.readings(options.time)):
        return await answer.update(questions.no_such_time(options.time))
    if not (typed := options.timezone or await app.store.read(stored.zone, answer.guild_id)):
        raise Refused(
            _(
                "Which time zone? Add the timezone option and type a big city near you. "
                "I'll remember it for this server."
            )
        )
    if not (meant := zones.meanings(typed)):
        return await answer.update(questions.no_such_zone(typed))
    slot = Slot(WEEKDAYS.index(options.day), times[0], meant[0])
    weeks = REPEATS[options.repeat or "weekly"]
    chosen = BookingOptions(slot, weeks, options.rounds or USUAL_ROUNDS, options.game_name)
    draft = questions.Draft(chosen, options.role_id or 0, (times[-1] - times[0]) // hours.NOON)
    if len(meant) > 1:
        return await answer.update(questions.which_zone(draft, typed, meant))
    return await _book(app, answer, draft)


async def take_answer(app: App, answer: Answer, action: Action) -> None:
    """Go on with a booking once the question about its hour or its zone is answered."""
    _require_bot(app, answer)
    require_organiser(answer)
    chosen = custom_ids.detail(action, BookingOptions)
    is_known = zones.meanings(chosen.slot.zone) == (chosen.slot.zone,)
    if not is_known or chosen.rounds not in ROUNDS or chosen.game_name not in (None, *GAMES):
        raise Refused(UNKNOWN_BUTTON)
    await _book(app, answer, questions.Draft(chosen, action.table_id, min(action.turn, 2)))


async def _book(app: App, answer: Answer, draft: questions.Draft) -> None:
    place, role = await places.place_of(app, answer), _role(answer, draft.role_id)
    if place.reach is not Reach.BOT:
        return await answer.update(
            questions.cannot_post(places.missing_permissions(answer, for_chat=False))
        )
    if draft.half_days_in_doubt:
        return await answer.update(questions.which_hour(draft))
    booking = await app.part(BookingService).book(
        Booking(
            id=answer.interaction.id,
            guild_id=answer.guild_id,
            channel_id=answer.channel_id,
            parent_id=getattr(answer.interaction.channel, "parent_id", None),
            is_thread_private=places.is_private_thread(answer),
            language=places.public_language(answer, place.settings._replace(language=None)),
            options=draft.options,
            role=role,
            day=draft.options.slot.first_day(app.clock.now()),
        )
    )
    await app.store.write(stored.remember_zone, answer.guild_id, draft.options.slot.zone)
    venue = await _venue(app, booking)
    lacks_events = await _is_news_of_events(app, answer, {booking: venue})
    warnings = listing.warnings(booking, venue, lacks_events=lacks_events)
    if answer.clicked_privately:
        await answer.update(note(listing.BOOKED, *warnings))
    await answer.public(posts.booked(booking), place.language)
    if warnings and not answer.clicked_privately:
        await answer.tell(*warnings)
    return None


def _role(answer: Answer, role_id: int) -> Role | None:
    """Nobody may have the bot ping a role that they could not ping themselves."""
    if not role_id:
        return None
    guild, held = answer.interaction.guild, answer.interaction.permissions
    if (role := guild.get_role(role_id) if guild else None) is None:
        raise Refused(_("That role has been deleted."))
    if places.is_private_thread(answer) and not role.is_default():
        raise Refused(ROLE_IN_PRIVATE_THREAD)
    is_privileged = held.mention_everyone or held.administrator
    if not is_privileged and (role.is_default() or not role.mentionable):
        raise Refused(
            _(
                "You can't ping that role, so I can't ping it for you. Choose one that "
                "anyone can mention."
            )
        )
    return Role(EVERYONE_ROLE if role.is_default() else role.id, is_privileged)


async def show_list(app: App, answer: Answer, action: Action) -> None:
    _require_bot(app, answer)
    await answer.update(await _list(app, answer))


async def remind(app: App, answer: Answer, action: Action) -> None:
    booking = await _clicked(app, answer, action)
    if not await app.store.write(stored.remind, booking.id, answer.person.id, MOST_REMINDED):
        raise Refused(
            _(
                "I already remind {count} people of this night. Ask a manager to give it a role "
                "to ping.",
                count=MOST_REMINDED,
            )
        )
    await answer.update(await _list(app, answer, listing.WILL_REMIND))


async def stop_reminding(app: App, answer: Answer, action: Action) -> None:
    await app.store.write(stored.stop_reminding, action.table_id, answer.person.id)
    await answer.update(await _list(app, answer, listing.WILL_NOT_REMIND))


async def skip(app: App, answer: Answer, action: Action) -> None:
    require_organiser(answer)
    booking = await _clicked(app, answer, action)
    await app.part(BookingService).drop_night(
        booking.id, lambda b, at: steps.skipped(b, action.turn, at.now)
    )
    news = listing.skipped(booking, action.turn) if booking.day == action.turn else listing.PASSED
    await answer.update(await _list(app, answer, news))


async def ask_to_cancel(app: App, answer: Answer, action: Action) -> None:
    require_organiser(answer)
    await answer.update(questions.confirm_cancelling(await _clicked(app, answer, action)))


async def cancel(app: App, answer: Answer, action: Action) -> None:
    require_organiser(answer)
    booking = await _clicked(app, answer, action)
    await app.part(BookingService).drop_night(
        booking.id, lambda latest, at: steps.cancelled(latest, at.now)
    )
    await answer.update(await _list(app, answer, listing.CANCELLED))


async def _list(app: App, answer: Answer, news: str = "") -> Screen:
    venues = {
        each: await _venue(app, each)
        for each in await app.part(BookingService).in_guild(answer.guild_id)
        if await _may_see(app, answer, each)
    }
    return listing.listing(
        venues,
        await app.store.read(stored.reminders_of, answer.person.id),
        news,
        channel_id=answer.channel_id,
        is_organiser=is_organiser(answer),
        lacks_events=await _is_news_of_events(app, answer, venues),
    )


async def _may_see(app: App, answer: Answer, booking: Booking) -> bool:
    """Show a booking only to those who can see its channel or, if that is gone, to managers."""
    member, guild = answer.interaction.user, app.client.get_guild(booking.guild_id)
    if booking.channel_id == answer.channel_id:
        return True
    channel = guild and guild.get_channel(booking.parent_id or booking.channel_id)
    if not (guild and channel and channel.permissions_for(guild.me).view_channel):
        return is_organiser(answer)  # the bot cannot tell who may see the channel
    assert isinstance(member, discord.Member)
    held = channel.permissions_for(member)
    if not (held.view_channel and booking.is_private) or held.manage_threads:
        return held.view_channel
    if booking.stopped is Stop.CHANNEL_GONE:
        return is_organiser(answer)
    return bool(await app.channels.may_mention(booking.channel_id, [member.id], Priority.URGENT))


async def _venue(app: App, booking: Booking) -> Venue:
    return await app.part(BookedServers).venue(booking) or Venue()


async def _is_news_of_events(app: App, answer: Answer, venues: dict[Booking, Venue]) -> bool:
    """Tell whether to warn that Create Events is missing, and note it: a server hears that once."""
    unlisted = [each for each, venue in venues.items() if venue.can_post and not venue.can_list]
    unlisted = [each for each in unlisted if not each.is_private]
    if not unlisted or not is_organiser(answer):
        return False
    if any(
        each.is_told_of_events for each in await app.part(BookingService).in_guild(answer.guild_id)
    ):
        return False
    await app.part(BookingService).change(
        unlisted[0].id, lambda each, _: replace(each, is_told_of_events=True)
    )
    return True


async def _clicked(app: App, answer: Answer, action: Action) -> Booking:
    for booking in await app.part(BookingService).in_guild(answer.guild_id):
        if (
            booking.id == action.table_id
            and not booking.stopped
            and await _may_see(app, answer, booking)
        ):
            return booking
    raise Refused(_("That booking has ended. /schedule shows what's to come."))


def _require_bot(app: App, answer: Answer) -> None:
    if answer.guild_id == DIRECT_MESSAGES or not places.is_present(app, answer):
        raise Refused(
            _(
                "To run a booked night I have to be a member of this server. /help has the "
                "link to add "
                "me, and /gamenight works without it."
            )
        )
