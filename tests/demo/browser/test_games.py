"""The four games, each to its end."""

import asyncio

import pytest
from playwright.async_api import expect

from bot.screens.screen import Verb
from tests.demo.browser.visitor import PHONE


@pytest.mark.parametrize("game", ["Tic Tac Toe", "Blackjack", "Chinese Poker"])
async def test_one_tap_on_a_phone_starts_a_game_that_can_be_played_out(visit, game):
    alex = await visit(PHONE)
    await alex.start(game)
    await asyncio.wait_for(alex.play_until(Verb.AGAIN), 120)
    await expect(alex.message_with(Verb.AGAIN)).to_be_in_viewport()
    assert await alex.page.locator("#scroller").evaluate("it => it.scrollWidth") == 360


async def test_boggle_takes_words_by_reply_and_by_form_and_ends_in_a_review(visit):
    alex = await visit(PHONE)
    await alex.send("/boggle seconds:30 level:easy")
    *_, first, second = await alex.words()
    await alex.reply_to_grid(first)
    reply = alex.messages.filter(has=alex.page.locator(".reactions span"))
    await expect(reply.locator(".reactions")).to_have_text("✅")
    await expect(reply.locator(".context")).to_contain_text("Game Night")
    await expect(reply.locator(".context")).not_to_contain_text("#")

    await alex.offered(Verb.FORM).tap()
    await alex.dialog.get_by_role("textbox").fill(second)
    countdown = alex.dialog.get_by_role("timer")
    await expect(countdown).not_to_have_text(await countdown.inner_text())
    await alex.dialog.get_by_role("button", name="Submit").tap()
    await expect(alex.private.last).to_contain_text(f"{second} +")

    assert await (await alex.review_a_word()).get_attribute("alt")
