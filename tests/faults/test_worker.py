"""The process in which the computer thinks about Chinese Poker on hard."""

import asyncio
import os
import re
import signal
import sys
from pathlib import Path

import pytest

from bot.tables.computer_pool import LONGEST_QUEUE
from tests.databases import eventually
from tests.faults.scene import Scene, shares_a_bot

pytestmark = [
    shares_a_bot,
    pytest.mark.skipif(sys.platform != "linux", reason="workers are found through /proc"),
]

WORKER = re.compile(rb"spawn_main|bot\.tables\.worker")


def workers(bot):
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        try:
            in_group = os.getpgid(int(process.name)) == bot.pid
            if in_group and WORKER.search((process / "cmdline").read_bytes()):
                found.append(int(process.name))
        except OSError:  # it has just ended
            continue
    return found


async def anns_turn(scene):
    hand = await scene.hand(scene.ann)
    await scene.until(lambda: "Your turn" in hand.content)
    return hand


async def play_a_turn(scene):
    """Ann moves, and both computers reply. Nobody can go out in the first few turns."""
    hand = await anns_turn(scene)
    move = next(each for each in hand.buttons if each.label != "Hint" and not each.disabled)
    turn = scene.saved(hand).turn
    await scene.ann.click(hand, move)
    await eventually(lambda: scene.saved(hand).turn == turn + 3)
    await scene.until(lambda: move not in hand.buttons and "Your turn" in hand.content)


async def with_a_worker(scene):
    await scene.start("chinesepoker", level="hard")
    hand = await anns_turn(scene)
    while not (found := workers(scene.bot)):
        await scene.ann.click(hand, "Hint")
    return found[0]


@pytest.mark.parametrize("fate", ["SIGKILL", "SIGSTOP"])
async def test_the_computer_moves_though_its_worker_dies_or_hangs(scene, fate):
    worker = await with_a_worker(scene)
    os.kill(worker, getattr(signal, fate))
    await play_a_turn(scene)
    assert worker not in workers(scene.bot)


async def test_every_computer_moves_when_the_worker_is_overloaded(scene):
    crowd = [Scene(scene.discord, scene.bot, scene.database) for _ in range(LONGEST_QUEUE + 5)]
    worker = await with_a_worker(scene)
    os.kill(worker, signal.SIGSTOP)  # so that the queue overflows however fast this machine is

    async def play(each):
        await each.ann.slash(each.channel, "chinesepoker", level="hard")
        await play_a_turn(each)

    await asyncio.gather(*map(play, crowd))


async def test_no_worker_outlives_a_bot_that_is_killed(scene):
    await with_a_worker(scene)
    await scene.bot.crash()
    assert workers(scene.bot) == []
    await scene.bot.start()
    await scene.bot.ready()
