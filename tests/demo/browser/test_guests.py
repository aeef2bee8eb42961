"""One person, and guests for company."""

import asyncio

from playwright.async_api import expect

from bot.screens.screen import Verb
from tests.demo.browser.visitor import PHONE

GUESTS = ("Maya", "Theo", "Priya", "Omar")


async def test_a_short_night_is_played_to_its_end_and_the_guests_stay_for_another(visit):
    alex = await visit(PHONE)
    await alex.send("/gamenight rounds:2 seconds:30")
    await alex.page.get_by_role("button", name="Invite guests").tap()
    await alex.sees_on(Verb.NIGHT_START, *GUESTS)
    await alex.press(alex.offered(Verb.NIGHT_START))

    await alex.reply_to_grid((await alex.words())[0])
    await expect(alex.said_by(*GUESTS).locator(".reactions span").first).to_be_attached()
    await alex.offered(Verb.NIGHT_NEXT).tap(timeout=60_000)
    await asyncio.wait_for(alex.play_until(Verb.NIGHT_AGAIN), 420)
    await alex.sees_on(Verb.NIGHT_AGAIN, "Alex", *GUESTS)

    await alex.press(alex.offered(Verb.NIGHT_AGAIN))
    await alex.sees_on(Verb.NIGHT_START, *GUESTS)
    await alex.page.locator("#me").tap()
    await alex.page.get_by_role("button", name="Send home").tap()
    for guest in GUESTS:
        await expect(alex.message_with(Verb.NIGHT_START)).not_to_contain_text(guest)


async def test_a_guest_takes_the_seat_at_an_open_table(visit):
    alex = await visit()
    await alex.page.get_by_role("button", name="Invite a guest").click()
    await alex.send("/tictactoe open:true")
    await asyncio.wait_for(alex.play_until(Verb.AGAIN), 120)
    await alex.sees_on(Verb.AGAIN, "Alex", "Maya")
