"""The computers' moves and hints. Levels that search think outside the event loop."""

import os
from random import Random
from typing import Any

from bot.tables.table import Computer
from bot.workers import TooBusy, Worker
from games.core import AnyGame, Level

MOST_WORKERS = 8
"""Each worker takes memory, and one process cannot answer enough clicks to keep more busy."""
SHORT_QUEUE = 5
"""A worker gets through this many moves sooner than another worker could start."""
LONGEST_QUEUE = 20
PATIENCE = 2.0
"""Seconds to wait for a move, the worker's start included, before using a quicker level."""


class ComputerPool:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        cores = min(os.cpu_count() or 1, MOST_WORKERS)
        self._workers = [
            Worker(patience=PATIENCE, longest_queue=LONGEST_QUEUE) for _ in range(cores)
        ]

    @property
    def queued(self) -> int:
        return sum(worker.queued for worker in self._workers)

    def _worker(self) -> Worker:
        """Return the first worker with a short queue, so that others start only when needed."""
        return min(self._workers, key=lambda worker: max(worker.queued, SHORT_QUEUE - 1))

    async def choose(self, game: AnyGame, view: Any, computer: Computer) -> tuple[Any, Level]:
        """Return a move and the level that chose it, which is lower if the workers are busy."""
        try:
            move = await self._worker().run(computer.choose, game, view, self._own_luck())
            return move, computer.level
        except TooBusy:
            quick = [each for each in Level if each not in game.slow_levels]
            return game.choose(view, quick[-1], self._rng), quick[-1]

    async def hint(self, game: AnyGame, view: Any) -> object:
        """Return a hint. Raise TooBusy rather than pass a weaker move off as the best."""
        luck = Random(str(view))  # the same position gives the same hint
        if Level.HARD in game.slow_levels:
            return await self._worker().run(game.hint, view, luck)
        return game.hint(view, luck)

    def _own_luck(self) -> Random:
        return Random(self._rng.getrandbits(64))

    def stop(self) -> None:
        for worker in self._workers:
            worker.stop()
