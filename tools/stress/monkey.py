"""Have people press every button they have ever seen, over a slow network that fails.

    python -m tools.stress.monkey [--first 0] [--seeds 60] [--seconds 20]

Once all is quiet, every message must equal a fresh drawing of its stored table, and no hidden
card may have reached anyone else. Needs the `test` extra.
"""

import argparse
import asyncio
import tempfile
import traceback
from pathlib import Path

from tests.faults.monkey import Monkey
from tests.faults.together import Scenarios

PLACES = ("server", "server", "server with a short clock", "DM", "group DM", "commands only")


async def _play(seeds, seconds):
    scenarios = Scenarios()

    @scenarios.add(*seeds)
    async def seed(scene, number):
        place, short_clock, _ = PLACES[number % len(PLACES)].partition(" with a short clock")
        scene.move_to(place)
        if short_clock:
            scene.set_turn_seconds(3)
        await Monkey(scene, number).play(seconds)

    with tempfile.TemporaryDirectory() as folder:
        await scenarios.play(Path(folder))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--seeds", type=int, default=60)
    parser.add_argument("--seconds", type=int, default=20)
    options = parser.parse_args()
    seeds, failures = range(options.first, options.first + options.seeds), 0
    for at in range(0, len(seeds), len(PLACES)):
        try:
            asyncio.run(_play(seeds[at : at + len(PLACES)], options.seconds))
        except* Exception as group:
            failures += len(group.exceptions)
            traceback.print_exception(group, limit=-1)
    print(f"{len(seeds)} seeds, {failures} failures.")
    raise SystemExit(bool(failures))


if __name__ == "__main__":
    main()
