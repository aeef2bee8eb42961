"""A whole night as a short animation: the opening moments of each round, and the ending."""

import asyncio
from random import Random

from bot.demo.guests import Guest
from bot.demo.room import Room
from bot.features.nights.verbs import NightVerb
from bot.screens.screen import Verb
from tests.demo.browser.visitor import Visitor
from tools.pictures.camera import Frame, save_animation, shoot

FRAMES_A_ROUND = 4
_HOST_PACE = (3.0, 4.0)
_SETTLE = 0.7
_TO_READ, _TO_GLANCE = 2.5, 1.5


async def film(alex: Visitor, room: Room) -> None:
    frames = [(await shoot(alex.page), _TO_GLANCE)]
    await alex.start("A game night")
    await alex.offered(NightVerb.START).wait_for()
    await alex.sees_on(NightVerb.START, *(each.name for each in room.guests.present))
    frames.append((await shoot(alex.page), _TO_READ))
    await alex.press(alex.offered(NightVerb.START))

    # The host's moves are a guest's too; only the host's own buttons are pressed on the page.
    host = Guest(room.people[0], room.channel, Random(), _HOST_PACE)
    playing = asyncio.create_task(host.attend())
    while True:
        frames += await _round(alex)
        if await alex.offered(NightVerb.AGAIN).count():
            break
        await asyncio.sleep(2 * _SETTLE)
        frames.append((await shoot(alex.page), _TO_READ))
        await alex.press(alex.offered(NightVerb.NEXT))
        await alex.offered(NightVerb.NEXT).wait_for(state="detached")
    playing.cancel()
    room.guests.stop()

    ending = alex.public_with(NightVerb.AGAIN)
    await ending.locator(".pictures img").wait_for()
    await ending.evaluate("message => message.scrollIntoView()")
    frames.append((await shoot(alex.page), 2 * _TO_READ))
    save_animation("night", frames)


async def _round(alex: Visitor) -> list[Frame]:
    """Until the break or the end. A frame is due at each turn, and as Boggle's words are marked."""
    frames: list[Frame] = []
    shown = None
    while True:
        await asyncio.sleep(_SETTLE)
        if await alex.offered(NightVerb.NEXT).or_(alex.offered(NightVerb.AGAIN)).count():
            return frames
        if await alex.grid.count():
            moment = await alex.page.locator(".reactions span").count() // 2
        else:
            moment = await alex.offered(Verb.MOVE).evaluate_all("it => it[0]?.dataset.customId")
        if len(frames) < FRAMES_A_ROUND and moment not in (None, shown):
            shown = moment
            frames.append((await shoot(alex.page), _TO_GLANCE))
