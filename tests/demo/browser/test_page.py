"""The page itself, with the test speaking for the bot or a small one that has every feature."""

import socket
from pathlib import Path

import pytest
from playwright.async_api import expect

from bot.demo import site
from bot.demo.room import Room
from bot.demo.stand_in.messages import post
from tests import loopback

SAMPLE_BOT = Path(loopback.__file__).with_name("sample_bot.py")
BUTTONS = [{"type": 1, "components": [{"type": 2, "style": 1, "label": "Go", "custom_id": "go"}]}]


@pytest.fixture
async def room():
    async with loopback.Discord(rate_limits=False) as discord:
        yield Room(discord)
        assert discord.violations == []


@pytest.fixture
async def url(room):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        async with site.serving(room, listener):
            yield f"http://127.0.0.1:{listener.getsockname()[1]}/"


async def test_by_keyboard_alone_with_autocomplete_a_menu_and_a_form(room, visit, tmp_path):
    async with room.discord.bot(tmp_path, script=SAMPLE_BOT):
        alex = await visit()
        keys, picked = alex.page.keyboard, alex.page.locator("[aria-selected=true]")
        await keys.type("/pa")
        await expect(picked).to_contain_text("/pack")
        await keys.press("Enter")
        await expect(picked).to_contain_text("city")
        await keys.press("Enter")
        await keys.type("Li")
        await expect(alex.page.locator("#suggestions b")).to_have_text(["Lima", "Lisbon"])
        for key in ("ArrowDown", "ArrowDown", "Enter", "Enter"):
            await keys.press(key)
        await expect(alex.messages.get_by_role("heading")).to_have_text("Europe/Lisbon")

        for key in ("Shift+Tab", "Shift+Tab", "Enter"):
            await keys.press(key)
        done = alex.dialog.get_by_role("button", name="Done")
        await expect(done).to_be_disabled()
        for key in ("Space", "Tab", "Tab", "Space", "Enter"):
            await keys.press(key)
        await expect(alex.messages.locator(".subtext")).to_have_text("hat map")

        await alex.send("/greet")
        await expect(alex.page.locator("#messages")).not_to_have_attribute("aria-busy", "true")
        await alex.page.get_by_role("button", name="Form").press("Enter")
        field = alex.dialog.get_by_label("Your words")
        await expect(field).to_be_focused()
        await keys.type("ca")
        room.channel.messages[-1].edit({"content": "Edited behind the form"})
        await expect(alex.messages.last).to_contain_text("Edited behind the form")
        await keys.type("b\n")
        await expect(alex.private.locator(".body")).to_have_text("cab")


async def test_an_edit_disturbs_neither_the_focus_nor_typing_nor_a_press(room, visit):
    alex, message = await visit(), post(room.channel, {"content": "One", "components": BUTTONS})
    go = alex.page.get_by_role("button", name="Go", exact=True)

    async def edit(text):
        message.edit({"content": text})
        await expect(alex.messages).to_contain_text(text)

    await alex.composer.press_sequentially("hal")
    await edit("Two")
    await alex.page.keyboard.type("f")
    await expect(alex.composer).to_have_value("half")

    await go.hover()
    await alex.page.mouse.down()
    await edit("Three")
    await alex.page.mouse.up()
    await expect(alex.messages).to_contain_text("This interaction failed")  # as no bot is running
    await expect(go).to_be_focused()

    message.delete()
    room.discord.changed()
    await expect(alex.messages).to_have_count(0)


async def test_it_follows_new_messages_unless_the_reader_has_scrolled_back(room, visit):
    alex = await visit()
    for number in range(40):
        post(room.channel, {"content": f"Message {number}"})
    await expect(alex.page.get_by_text("Message 39")).to_be_in_viewport()
    room.channel.messages[-1].edit({"content": "Taller\n" * 9 + "The foot"})
    await expect(alex.page.get_by_text("The foot")).to_be_in_viewport()

    # As when a hand moves to the foot: the browser scrolls up by itself, and the height stays.
    for number in range(3):
        room.channel.messages[0].delete()
        post(room.channel, {"content": f"Moved {number}"})
        await expect(alex.page.get_by_text(f"Moved {number}")).to_be_in_viewport()

    await alex.messages.last.hover()
    await alex.page.mouse.wheel(0, -9000)
    await expect(alex.page.get_by_text("Pull up a chair")).to_be_in_viewport()
    post(room.channel, {"content": "Newest"})
    await expect(alex.page.get_by_text("Newest")).to_be_attached()
    await expect(alex.page.get_by_text("Pull up a chair")).to_be_in_viewport()
    await alex.page.get_by_role("button", name="New messages").click()
    await expect(alex.page.get_by_text("Newest")).to_be_in_viewport()
