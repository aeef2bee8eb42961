"""One message of each game."""

import asyncio

from bot.demo.room import Room
from bot.screens.screen import Verb
from tests.demo.browser.visitor import Visitor
from tools.pictures.camera import save_message


async def blackjack(alex: Visitor, room: Room) -> None:
    await alex.start("Blackjack")
    await save_message("blackjack", alex.message_with(Verb.MOVE))


async def chinesepoker(alex: Visitor, room: Room) -> None:
    await alex.start("Chinese Poker")
    for _move in range(2):
        await alex.press(alex.offered(Verb.MOVE))
    await save_message("chinesepoker", alex.message_with(Verb.MOVE))


async def tictactoe(alex: Visitor, room: Room) -> None:
    await alex.start("Tic Tac Toe")
    await alex.press(alex.offered(Verb.MOVE))
    await save_message("tictactoe", alex.message_with(Verb.MOVE))


async def boggle(alex: Visitor, room: Room) -> None:
    """A round with two guests in it, and then its review."""
    room.guests.invite(2, room.people[0].locale)
    await alex.send("/boggle seconds:50")
    await alex.reply_to_grid(" ".join((await alex.words())[2:5]))
    await asyncio.sleep(38)
    await save_message("boggle", alex.grid)
    await alex.review_a_word()
    await save_message("review", alex.private.last)
