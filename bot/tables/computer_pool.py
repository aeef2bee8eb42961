"""The computers' moves and hints. Levels that search think outside the event loop."""

from random import Random
from typing import Any

from bot.workers import TooBusy, Worker
from games.core import AnyGame, Level

LONGEST_QUEUE = 20
PATIENCE = 2.0
"""Seconds to wait for a move, the worker's start included, before settling for less."""


class ComputerPool:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._worker = Worker(patience=PATIENCE, longest_queue=LONGEST_QUEUE)

    @property
    def queued(self) -> int:
        return self._worker.queued

    async def choose(self, game: AnyGame, view: Any, level: Level) -> Any:
        try:
            return await self._worker.run(game.choose, view, level, self._own_luck())
        except TooBusy:
            quick = [each for each in Level if each not in game.slow_levels]
            return game.choose(view, quick[-1], self._rng)

    async def hint(self, game: AnyGame, view: Any) -> object:
        """Raises TooBusy rather than pass a weaker move off as the best."""
        luck = Random(str(view))  # the same position gives the same hint
        if Level.HARD in game.slow_levels:
            return await self._worker.run(game.hint, view, luck)
        return game.hint(view, luck)

    def _own_luck(self) -> Random:
        return Random(self._rng.getrandbits(64))

    def stop(self) -> None:
        self._worker.stop()
