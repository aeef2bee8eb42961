"""Scenarios that mostly wait, played at the same time by one test."""

import asyncio
from collections.abc import Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass
from functools import partial
from itertools import count

from tests.faults.scene import running
from tests.loopback import SLOW

_APART = 0.15
"""Seconds between beginnings, so that no first answer is late for the crush."""


@dataclass(eq=False)
class Scenario:
    play: Callable
    case: tuple
    own_bot: dict | None

    def __str__(self):
        return " ".join(map(str, (self.play.__name__, *self.case, self.own_bot or "")))


class Scenarios(list):
    """Each is a coroutine function that takes a Scene, and one of its `cases` if it has any."""

    def add(self, *cases, own_bot=None):
        """One that troubles the whole process needs its `own_bot`: the arguments of `running`."""

        def register(play):
            each_case = [(case,) for case in cases] or [()]
            self.extend(Scenario(play, case, own_bot) for case in each_case)
            return play

        return register

    async def play(self, folder, round_trip=SLOW, *, check_spec=False):
        """Checking every request against Discord's spec costs more than the rest together."""
        async with AsyncExitStack() as stack:
            scenes = await self._set_up(stack, folder, check_spec)
            for scene in scenes:
                scene.discord.network.round_trip = round_trip
            await together(
                {
                    each: partial(each.play, scene, *each.case)
                    for each, scene in zip(self, scenes, strict=True)
                }
            )

    async def _set_up(self, stack, folder, check_spec):
        scenes, shared = [], None
        for number, scenario in enumerate(self):
            if scenario.own_bot is None:
                shared = shared or await stack.enter_async_context(
                    running(folder, settings={"LOG_LEVEL": "DEBUG"}, check_spec=check_spec)
                )
                scenes.append(shared.another())
            else:
                (own := folder / str(number)).mkdir()
                scenes.append(
                    await stack.enter_async_context(
                        running(own, check_spec=check_spec, **scenario.own_bot)
                    )
                )
        return scenes


async def together(jobs):
    """Run coroutine functions, given by their names. Raises the failures of all."""
    outcomes = await asyncio.gather(*map(_failure, jobs.items(), count()))
    if failures := [each for each in outcomes if each]:
        raise ExceptionGroup(f"{len(failures)} of {len(jobs)} failed", failures)


async def _failure(job, number):
    name, play = job
    await asyncio.sleep(number * _APART)
    try:
        await play()
    except Exception as error:
        error.add_note(f"In: {name}")
        return error
    return None
