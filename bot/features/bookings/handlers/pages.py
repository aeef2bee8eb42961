"""The list of a server's bookings, each one's page, and the reminders that anyone may ask for."""

from msgspec.structs import replace

from bot.discord_app.app import App
from bot.discord_app.messages.answer import Answer
from bot.features.bookings.handlers import access
from bot.features.bookings.handlers.servers import BookedServers
from bot.features.bookings.model import MOST_REMINDED, Booking, Venue
from bot.features.bookings.queries import bookings as stored
from bot.features.bookings.screens import listing, page
from bot.features.bookings.service import BookingService
from bot.features.nights.handlers.organisers import is_organiser
from bot.screens.screen import Action
from bot.tables.refusals import Refused
from games.wording import _


async def list_pressed(app: App, answer: Answer, action: Action) -> None:
    access.require_bot(app, answer)
    await show_list(app, answer)


async def page_pressed(app: App, answer: Answer, action: Action) -> None:
    await show_page(app, answer, await access.clicked(app, answer, action.table_id))


async def remind(app: App, answer: Answer, action: Action) -> None:
    booking = await access.clicked(app, answer, action.table_id)
    if not await app.store.write(stored.remind, booking.id, answer.person.id, MOST_REMINDED):
        raise Refused(
            _(
                "I already remind {count} people of this night. Ask a manager to give it a role "
                "to ping.",
                count=MOST_REMINDED,
            )
        )
    await show_page(app, answer, booking, page.WILL_REMIND)


async def stop_reminding(app: App, answer: Answer, action: Action) -> None:
    await app.store.write(stored.stop_reminding, action.table_id, answer.person.id)
    booking = await access.clicked(app, answer, action.table_id)
    await show_page(app, answer, booking, page.WILL_NOT_REMIND)


async def show_list(app: App, answer: Answer, news: str = "") -> None:
    """Show the list, or go straight to the page of a booking that would be alone on it."""
    listed = await _listed(app, answer)
    if len(listed) == 1 and not listed[0].stopped and not news:
        return await show_page(app, answer, listed[0])
    venues = {each: await venue_of(app, each) for each in listed}
    return await answer.update(listing.listing(venues, await _visitor(app, answer, venues), news))


async def show_page(app: App, answer: Answer, booking: Booking, *news: str) -> None:
    venue, has_others = await venue_of(app, booking), len(await _listed(app, answer)) > 1
    visitor = await _visitor(app, answer, {booking: venue})
    await answer.update(page.page(booking, venue, visitor, news, has_others=has_others))


async def _listed(app: App, answer: Answer) -> list[Booking]:
    every = await app.part(BookingService).in_guild(answer.guild_id)
    return listing.worth_listing([it for it in every if await access.may_see(app, answer, it)])


async def _visitor(app: App, answer: Answer, venues: dict[Booking, Venue]) -> page.Visitor:
    return page.Visitor(
        answer.channel_id,
        app.clock.now(),
        reminded=await app.store.read(stored.reminders_of, answer.person.id),
        is_organiser=is_organiser(answer),
        lacks_events=await is_news_of_events(app, answer, venues),
    )


async def venue_of(app: App, booking: Booking) -> Venue:
    return await app.part(BookedServers).venue(booking) or Venue()


async def is_news_of_events(app: App, answer: Answer, venues: dict[Booking, Venue]) -> bool:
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
