"""Looking for the most that a bot can take, when any one trial may be unlucky."""

_SMALLEST_STEP = 1.04


class Search:
    """Goes up after a trial that held and down after one that did not, by less at each turn."""

    def __init__(self, first: int, step: float) -> None:
        self.size = first
        self.most_held = 0
        self._step = step
        self._last_held: bool | None = None

    def record(self, held: bool) -> None:
        if held:
            self.most_held = max(self.most_held, self.size)
        if self._last_held is not None and held != self._last_held:
            self._step = max(self._step**0.5, _SMALLEST_STEP)
        self._last_held = held
        self.size = max(1, round(self.size * self._step if held else self.size / self._step))
