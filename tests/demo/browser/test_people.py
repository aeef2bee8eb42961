"""Several people, in one tab or one each."""

import asyncio

from playwright.async_api import expect

from bot.screens.screen import Verb

MARKUP = "<img src=x> **b** `c`"


async def test_two_tabs_play_each_other_and_neither_sees_the_others_hand(visit):
    alex = await visit()
    await alex.add_person("Bea")
    bea = await visit(
        query=await alex.page.get_by_label("Be Bea in a new tab").get_attribute("href")
    )
    await alex.send("/blackjack opponent:Bea")
    await expect(bea.messages.locator(".mention").first).to_have_text("@Bea")
    await expect(bea.page.get_by_role("button", name="Invite guests")).to_have_count(0)
    await bea.press(bea.offered(Verb.JOIN))
    await alex.press(alex.offered(Verb.HAND))

    hands = [each.private.filter(has_text="Total:").last for each in (alex, bea)]
    for hand, other in zip(hands, (bea, alex), strict=True):
        await expect(hand).to_contain_text("Only you can see this")
        assert await hand.get_attribute("data-id") not in await other.page.content()
    await asyncio.wait_for(
        asyncio.gather(alex.play_until(Verb.AGAIN), bea.play_until(Verb.AGAIN)), 60
    )
    await expect(bea.public.filter(has_text="Alex").last).to_contain_text("Bea")


async def test_a_tab_changes_person_and_language_and_a_reload_keeps_it_all(visit):
    tab = await visit()
    await tab.send("/help")
    await expect(tab.private).to_have_count(1)
    await tab.add_person(MARKUP)
    await tab.page.get_by_role("button", name=MARKUP).click()
    await expect(tab.private).to_have_count(0)
    await expect(tab.page.get_by_label("Name", exact=True)).to_have_value(MARKUP)
    await tab.send(MARKUP)
    await tab.send("/tictactoe")
    await expect(tab.public).to_have_count(2)
    await tab.page.get_by_label("Language").select_option(label="Español")
    await tab.press(tab.offered(Verb.QUIT))

    await tab.page.reload()
    await expect(tab.private).to_contain_text("Sí")
    chat, table = tab.public.first, tab.public.last
    for part in (chat.locator(".author"), chat.locator(".body"), table.locator(".body")):
        await expect(part).to_contain_text(MARKUP)
    await expect(tab.page.locator('img[src="x"]')).to_have_count(0)

    await tab.private.get_by_role("button", name="Dismiss").click()
    await expect(tab.private).to_have_count(0)
