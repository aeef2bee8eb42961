"""Skipping a night, taking that back, and cancelling a booking."""

from msgspec.structs import replace

from bot.discord_app.app import App
from bot.discord_app.messages.answer import Answer
from bot.features.bookings.handlers import access, pages
from bot.features.bookings.screens import page, questions
from bot.features.bookings.service import BookingService
from bot.features.bookings.steps import changes
from bot.features.bookings.verbs import BookingVerb
from bot.screens.screen import Action


async def skip(app: App, answer: Answer, action: Action) -> None:
    """Skip a night. A second in a row is asked about, since a double tap lands on the next page."""
    booking, day = await access.managed(app, answer, action.table_id), action.turn
    if not booking.options.weeks:
        return await answer.update(questions.confirm_cancelling(booking))
    is_second = day == booking.day and changes.skips_to_come(booking, app.clock.now())
    if is_second and action.verb == BookingVerb.SKIP:
        return await answer.update(questions.confirm_skipping(booking))
    _, after = await app.part(BookingService).revise(
        booking.id, lambda latest, now: changes.skipped(latest, day, now)
    )
    return await pages.show_page(app, answer, after, "" if day in after.skipped else page.PASSED)


async def undo(app: App, answer: Answer, action: Action) -> None:
    booking, day = await access.managed(app, answer, action.table_id), action.turn
    if day in booking.skipped and replace(booking, day=day).opens_at <= app.clock.now():
        access.require_own_role(answer, booking)  # its sign-up would ping the role again
    _, after = await app.part(BookingService).revise(
        booking.id, lambda latest, now: changes.unskipped(latest, day, now)
    )
    await pages.show_page(app, answer, after, page.BACK_ON if after.day == day else page.NO_UNDO)


async def ask_to_cancel(app: App, answer: Answer, action: Action) -> None:
    booking = await access.managed(app, answer, action.table_id)
    await answer.update(questions.confirm_cancelling(booking))


async def cancel(app: App, answer: Answer, action: Action) -> None:
    booking = await access.managed(app, answer, action.table_id)
    await app.part(BookingService).revise(booking.id, changes.cancelled)
    await pages.show_list(app, answer, page.CANCELLED)
