"""Scenarios that mostly wait, played at the same time and reported one by one."""

import asyncio
from collections.abc import Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass
from functools import partial
from itertools import count

import pytest

from tests.faults.scene import running
from tests.loopback import SLOW

_APART = 0.15
"""Seconds between beginnings, so that no first answer is late for the crush."""
_CONDUCT = "the_shared_bot_answers_all_breaks_no_rule_and_logs_no_error"


@dataclass(eq=False)
class Scenario:
    play: Callable
    case: tuple
    own_bot: dict | None

    def __str__(self):
        return " ".join(map(str, (self.play.__name__, *self.case, self.own_bot or ""))).strip()


class Scenarios(list):
    """Each is a coroutine function that takes a Scene, and one of its `cases` if it has any."""

    def add(self, *cases, own_bot=None):
        """One that troubles the whole process needs its `own_bot`: the arguments of `running`."""

        def register(play):
            each_case = [(case,) for case in cases] or [()]
            self.extend(Scenario(play, case, own_bot) for case in each_case)
            return play

        return register

    def as_tests(self, round_trip=SLOW, *, check_spec=False):
        """A test for each. The first to run plays all that were selected, and the rest report.

        They must therefore run in one process, which `--dist loadfile` sees to. Checking every
        request against Discord's spec costs more than the rest together.
        """
        outcomes = {}
        shares_a_bot = any(each.own_bot is None for each in self)

        @pytest.mark.parametrize("scenario", [*self, _CONDUCT] if shares_a_bot else self, ids=str)
        async def test(scenario, request, tmp_path):
            selected = _selected(request)
            if not outcomes:
                playing = self if _CONDUCT in selected else Scenarios(selected)
                try:
                    outcomes.update(await playing._outcomes(tmp_path, round_trip, check_spec))
                except Exception as error:  # such as a bot that does not start
                    outcomes.update(dict.fromkeys(selected, error))
            if error := outcomes[scenario]:
                raise error
            if _CONDUCT not in selected and (error := outcomes.get(_CONDUCT)):
                raise error

        return test

    async def play(self, folder):
        """Outside pytest. Raises the failures of all."""
        _raise_failures(await self._outcomes(folder, SLOW, check_spec=False))

    async def _outcomes(self, folder, round_trip, check_spec):
        async with AsyncExitStack() as stack:
            scenes, bots = await self._set_up(stack, folder, check_spec)
            for scene in scenes.values():
                scene.discord.network.round_trip = round_trip
            outcomes = await _attempt_all(
                {each: partial(each.play, scene, *each.case) for each, scene in scenes.items()}
            )
            for owner, bot in bots.items():
                misconduct = await _attempt(owner, bot.aclose)
                outcomes[owner] = outcomes.get(owner) or misconduct
        return outcomes

    async def _set_up(self, stack, folder, check_spec):
        """Each scenario's scene, and each bot by the test that answers for its conduct."""
        scenes, bots, shared = {}, {}, None

        async def start(owner, **arguments):
            (own := folder / str(len(bots))).mkdir()
            bot = bots[owner] = await stack.enter_async_context(AsyncExitStack())
            return await bot.enter_async_context(running(own, check_spec=check_spec, **arguments))

        for scenario in self:
            if scenario.own_bot is None:
                shared = shared or await start(_CONDUCT, settings={"LOG_LEVEL": "DEBUG"})
                scenes[scenario] = shared.another()
            else:
                scenes[scenario] = await start(scenario, **scenario.own_bot)
        return scenes, bots


def _selected(request):
    """The cases of the running test that the command line has asked for."""
    name = request.node.nodeid.partition("[")[0]
    siblings = (each for each in request.session.items if each.nodeid.startswith(f"{name}["))
    return [each.callspec.params["scenario"] for each in siblings]


async def together(jobs):
    """Run coroutine functions, given by their names. Raises the failures of all."""
    _raise_failures(await _attempt_all(jobs))


def _raise_failures(outcomes):
    if failures := [each for each in outcomes.values() if each]:
        raise ExceptionGroup(f"{len(failures)} of {len(outcomes)} failed", failures)


async def _attempt_all(jobs):
    errors = await asyncio.gather(*map(_attempt, jobs, jobs.values(), count(0, _APART)))
    return dict(zip(jobs, errors, strict=True))


async def _attempt(name, job, delay=0):
    """What it raised, or None."""
    await asyncio.sleep(delay)
    try:
        await job()
    except Exception as error:
        error.add_note(f"In: {name}")
        return error
    return None
