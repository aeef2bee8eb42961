"""The Change button on a booking's page, and all that follows it."""

import asyncio

from bot.discord_app import custom_ids
from bot.discord_app.app import App
from bot.discord_app.messages.answer import Answer
from bot.features.bookings.handlers import access, pages, typed
from bot.features.bookings.model import LONGEST_TYPED, Booking, Changes, Draft, Role
from bot.features.bookings.queries import bookings as stored
from bot.features.bookings.screens import changing as screens
from bot.features.bookings.screens import questions
from bot.features.bookings.service import BookingService
from bot.features.bookings.steps import changes as steps
from bot.features.bookings.times import hours
from bot.features.bookings.times.slot import WEEK
from bot.features.bookings.verbs import Part
from bot.screens.screen import Action, Screen
from bot.tables.refusals import Refused
from games.wording import _


async def ask(app: App, answer: Answer, action: Action) -> None:
    booking = await access.managed(app, answer, action.table_id)
    if action.detail == Part.TIME:
        await answer.form(screens.time_form(booking, action.turn % WEEK))
    elif action.detail == Part.ZONE:
        await answer.form(screens.zone_form(booking))
    elif action.detail == Part.ROLE:
        await answer.update(screens.which_role(booking, _roles(answer, booking)))
    else:
        await answer.update_at_foot(screens.choices(booking, action.detail))


async def take_typed(app: App, answer: Answer, action: Action) -> None:
    booking = await access.managed(app, answer, action.table_id)
    slot, text = booking.options.slot, answer.typed[:LONGEST_TYPED]
    if not text.strip():
        return await pages.show_page(app, answer, booking)
    if action.detail == Part.TIME:
        weekday, time, place = action.turn % WEEK, text, None
    else:
        weekday, time, place = slot.weekday, hours.unmistakable(slot.time), text
    blank = Draft(Changes(), booking_id=booking.id)
    draft = await typed.with_slot(blank, weekday, time, place, slot.zone, app.clock.now())
    if isinstance(draft, Screen):
        return await answer.update(draft)
    return await _go_on(app, answer, booking, draft)


async def take_choice(app: App, answer: Answer, action: Action) -> None:
    booking = await access.managed(app, answer, action.table_id)
    draft = Draft(typed.changes_in(action), 0, min(action.turn, 2), booking.id)
    await _go_on(app, answer, booking, draft)


async def take_role(app: App, answer: Answer, action: Action) -> None:
    booking = await access.managed(app, answer, action.table_id)
    role_id = custom_ids.detail(action, int)
    role = access.chosen_role(answer, role_id, is_private=booking.is_private)
    change = await app.part(BookingService).revise(
        booking.id, lambda latest, _: steps.with_role(latest, role)
    )
    await _show(app, answer, *change)


async def apply(
    app: App, answer: Answer, booking: Booking, changes: Changes, role: Role | None = None
) -> None:
    """Change what was given, and say what that was. The caller holds the channel's `lock`."""

    def step(latest: Booking, now: float) -> Booking:
        return steps.changed(steps.with_role(latest, role or latest.role), changes, now)

    old, new = booking.options, changes.applied_to(booking.options)
    if (new.slot, new.weeks) != (old.slot, old.weeks) and role is None:
        access.require_own_role(answer, booking)
    if new.slot != old.slot:
        others = [it for it in await running_in(app, booking.channel_id) if it.id != booking.id]
        if any(each.options.slot.agrees_with(new.slot) for each in others):
            raise Refused(_("That channel already has a booking at that time."))
    change = await app.part(BookingService).revise(booking.id, step)
    if changes.slot:
        await app.store.write(stored.remember_zone, booking.guild_id, changes.slot.zone)
    await _show(app, answer, *change)


def lock(app: App, channel_id: int) -> asyncio.Lock:
    """Return the lock that keeps two taps from putting two bookings on one slot."""
    return app.locks[Booking, channel_id]


async def running_in(app: App, channel_id: int) -> list[Booking]:
    every = await app.part(BookingService).in_channel(channel_id)
    return [each for each in every if not each.stopped]


async def _go_on(app: App, answer: Answer, booking: Booking, draft: Draft) -> None:
    if draft.half_days_in_doubt and draft.changes.slot:
        return await answer.update(questions.which_hour(draft))
    async with lock(app, booking.channel_id):
        return await apply(app, answer, booking, draft.changes)


async def _show(app: App, answer: Answer, before: Booking, after: Booking) -> None:
    night = await app.part(BookingService).night(before.next_night_id)
    news = screens.what_changed(before, after, had_sign_up=night is not None)
    await pages.show_page(app, answer, after, *news)


def _roles(answer: Answer, booking: Booking) -> dict[int, str]:
    """Name the roles that this person may choose, those open to all first."""
    every = answer.interaction.guild.roles if answer.interaction.guild else ()
    roles = [
        role
        for role in every
        if access.may_ping(answer, role) and not role.managed
        if role.is_default() or not booking.is_private
    ]
    roles.sort(key=lambda role: (not (role.mentionable or role.is_default()), -role.position))
    return {role.id: role.name for role in roles}
