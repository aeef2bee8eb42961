"""How often what a player should do now is in view on a phone."""

import asyncio
import os
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import NamedTuple

from tools.bench.evenings import virtual_time
from tools.bench.sights import phone, scenes
from tools.bench.sights.player import Sight
from tools.bench.sights.tasks import Kind


class Look(NamedTuple):
    scene: scenes.Scene
    sight: Sight
    is_in_view: bool


async def run(*, seeds: int = 3, width: int = 390, height: int = 720) -> None:
    looks = await look_at(scenes.scenes(range(seeds)), width, height)
    for chat in scenes.CHAT:
        theirs = [each for each in looks if each.scene.chat == chat]
        steps = [each for each in theirs if not each.sight.is_late]
        print(f"{chat}: {_share(steps)} of steps")
        print(f"  endings: {_share([each for each in steps if each.sight.kind is Kind.ENDING])}")
        print(f"  after thinking: {_share([each for each in theirs if each.sight.is_late])}")


async def look_at(played: list[scenes.Scene], width: int, height: int) -> list[Look]:
    os.environ["PYTHONHASHSEED"] = "0"  # so that a seed gives the same games again
    loop, looks = asyncio.get_running_loop(), []
    # Virtual time must begin before the bot is imported, so the scenes have their own processes.
    with ProcessPoolExecutor(2, get_context("spawn"), virtual_time.install) as pool:
        jobs = [loop.run_in_executor(pool, scenes.play, scene) for scene in played]
        async with phone.phone(width, height) as page:
            for scene, job in zip(played, jobs, strict=True):
                verdicts = await phone.in_view(page, sights := await job)
                looks += (Look(scene, *each) for each in zip(sights, verdicts, strict=True))
    return looks


def _share(looks: list[Look]) -> str:
    seen = sum(each.is_in_view for each in looks)
    return f"{seen / len(looks):.1%} ({seen} of {len(looks)})"
