"""Whatever is pressed and whatever fails, the screens end up true and hands stay hidden."""

import pytest

from tests.faults.monkey import Monkey
from tests.faults.together import Scenarios

scenarios = Scenarios()
PLACES = ("server", "server", "DM", "group DM", "user install", "commands only")


@scenarios.add(*enumerate(PLACES))
async def the_screens_end_up_true(scene, case):
    seed, place = case
    scene.move_to(place)
    assert await Monkey(scene, seed).play(seconds=15), "No card was seen, so none could leak"


test_on_a_slow_network = pytest.mark.slow(scenarios.as_tests())
