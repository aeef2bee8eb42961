"""One person, and guests for company."""

import asyncio

from playwright.async_api import expect

from bot.features.nights.verbs import NightVerb
from bot.screens.screen import Verb
from tests.demo.browser.visitor import PHONE

GUESTS = ("Maya", "Theo", "Priya", "Omar")


async def test_a_short_night_is_played_to_its_end_and_the_guests_stay_for_another(visit):
    alex = await visit(PHONE)
    # Guests find words at random. In 30 seconds, those who reply often find none.
    await alex.send("/gamenight rounds:2 seconds:75")
    await alex.page.get_by_role("button", name="Invite guests").tap()
    await alex.sees_on(NightVerb.START, *GUESTS)
    await alex.press(alex.offered(NightVerb.START))

    await alex.reply_to_grid((await alex.words())[0])
    reaction = alex.said_by(*GUESTS).locator(".reactions span").first
    await expect(reaction).to_be_attached(timeout=75_000)
    await alex.offered(NightVerb.NEXT).tap(timeout=105_000)
    await asyncio.wait_for(alex.play_until(NightVerb.AGAIN), 420)
    await alex.sees_on(NightVerb.AGAIN, "Alex", *GUESTS)

    await alex.press(alex.offered(NightVerb.AGAIN))
    await alex.sees_on(NightVerb.START, *GUESTS)
    await alex.page.locator("#me").tap()
    await alex.page.get_by_role("button", name="Send home").tap()
    for guest in GUESTS:
        await expect(alex.message_with(NightVerb.START)).not_to_contain_text(guest)


async def test_a_guest_takes_the_seat_at_an_open_table(visit):
    alex = await visit()
    await alex.page.get_by_role("button", name="Invite a guest").click()
    await alex.send("/tictactoe open:true")
    await asyncio.wait_for(alex.play_until(Verb.AGAIN), 120)
    await alex.sees_on(Verb.AGAIN, "Alex", "Maya")
