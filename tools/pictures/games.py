"""One message of each way to play."""

import asyncio

from bot.demo.room import Room
from bot.discord_app.messages.activity import IDLE_AFTER
from bot.screens.screen import Verb
from games.boggle.game import ROUND_SECONDS
from tests.demo.browser.visitor import Visitor
from tools.pictures.camera import save_message


async def chinesepoker(alex: Visitor, room: Room) -> None:
    await alex.start("Chinese Poker")
    for _move in range(2):
        await alex.press(alex.offered(Verb.MOVE))
    await save_message("chinesepoker", alex.message_with(Verb.MOVE))


async def puzzle(alex: Visitor, room: Room) -> None:
    await alex.start("A puzzle")
    await save_message("puzzle", alex.private.last)


async def challenge(alex: Visitor, room: Room) -> None:
    """The card, once three guests have had their three minutes."""
    room.guests.invite(3, room.people[0].locale)
    await alex.send("/challenge")
    await asyncio.sleep(ROUND_SECONDS + 20)
    await save_message("challenge", alex.public.filter(has_text="challenges everyone"))


async def slow(alex: Visitor, room: Room) -> None:
    """The ping for a turn, which comes once Alex has been quiet for a while."""
    room.guests.invite(2, room.people[0].locale)
    await alex.send("/chinesepoker pace:slow")
    await alex.press(alex.offered(Verb.HAND))
    await alex.press(alex.offered(Verb.MOVE))
    await asyncio.sleep(IDLE_AFTER + 5)
    await save_message("slow", alex.public_with(Verb.HAND))


async def review(alex: Visitor, room: Room) -> None:
    """A round with two guests in it, and then its review."""
    room.guests.invite(2, room.people[0].locale)
    await alex.send("/boggle seconds:50")
    await alex.reply_to_grid(" ".join((await alex.words())[2:5]))
    await asyncio.sleep(38)
    await alex.review_a_word()
    await save_message("review", alex.private.last)
