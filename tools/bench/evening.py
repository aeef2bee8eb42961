"""How good an evening a game night is for modelled people, on virtual time."""

import asyncio
import os
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from tools.bench.evenings import figures, night, virtual_time


async def run(*, people: tuple[int, ...] = (2, 7, 20, 30), seeds: int = 3) -> None:
    os.environ["PYTHONHASHSEED"] = "0"  # so that a seed gives the same night again
    loop, columns = asyncio.get_running_loop(), {}
    # A process for each night, as virtual time must begin before the bot is imported.
    with ProcessPoolExecutor(
        1, get_context("spawn"), virtual_time.install, max_tasks_per_child=1
    ) as pool:
        for count in people:
            nights = [
                await loop.run_in_executor(pool, night.play, count, seed) for seed in range(seeds)
            ]
            columns[f"{count} people"] = figures.column(nights)
    print(f"Nights of each size: {seeds}. Counts are of them all together.")
    print(figures.table(columns))
