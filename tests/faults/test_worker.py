"""The process in which the computer thinks about Chinese Poker on hard."""

import asyncio
import os
import re
import signal
import sys
from pathlib import Path

import pytest

from bot.tables.computer_pool import LONGEST_QUEUE
from tests.faults.together import Scenarios

scenarios = Scenarios()

WORKER = re.compile(rb"spawn_main")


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


async def with_a_worker(scene):
    await scene.start("chinesepoker", level="hard")
    hand = await scene.hand(scene.ann)
    hand = await scene.until_turn(hand)
    while not (found := workers(scene.bot)):
        await scene.ann.click(hand, "Hint")
    await scene.settled()
    return found[0]


@scenarios.add("SIGKILL", "SIGSTOP", own_bot={})
async def the_computer_moves_though_its_worker_dies_or_hangs(scene, fate):
    worker = await with_a_worker(scene)
    os.kill(worker, getattr(signal, fate))
    await scene.play_against_hard()
    assert worker not in workers(scene.bot)


@scenarios.add(own_bot={})
async def every_computer_moves_when_the_worker_is_overloaded(scene):
    crowd = [scene.another() for _ in range(LONGEST_QUEUE + 5)]
    worker = await with_a_worker(scene)
    os.kill(worker, signal.SIGSTOP)  # so that the queue overflows however fast this machine is

    async def play(each):
        await each.ann.slash(each.channel, "chinesepoker", level="hard")
        await each.play_against_hard()

    await asyncio.gather(*map(play, crowd))


@scenarios.add(own_bot={})
async def no_worker_outlives_a_bot_that_is_killed(scene):
    await with_a_worker(scene)
    await scene.bot.crash()
    assert workers(scene.bot) == []


needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="workers are found through /proc")
test_on_a_slow_network = pytest.mark.slow(needs_linux(scenarios.as_tests()))
