"""Who sits with whom: people near each other in the standings, who have not met yet."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, product

Group = tuple[int, ...]

MOST_TRIES = 3000
"""The search for fewer repeats stops after this many tables, so as not to hold up other clicks."""


def seated(
    ranked: Sequence[int], seats: int, earlier: Sequence[Group], with_computers: Sequence[int]
) -> list[Group]:
    """Group people, who are given best first, into tables. Only the last can be short of people.

    `earlier` holds the night's tables so far. `with_computers` holds the people who sat at its
    short tables, in the order in which they did.
    """
    last_turn = {player: turn for turn, player in enumerate(with_computers)}
    waiting = sorted(ranked, key=lambda player: (last_turn.get(player, -1), -ranked.index(player)))
    short = tuple(waiting[: len(ranked) % seats])
    search = _Search(seats, earlier)
    search.extend([], [player for player in ranked if player not in short], 0)
    tables = search.mended()
    if short:
        tables.append(short)
    return tables


class _Search:
    """Seats the best person left with the nearest strangers, and backtracks to avoid repeats."""

    def __init__(self, seats: int, earlier: Sequence[Group]) -> None:
        self._seats = seats
        self._met = Counter(frozenset(pair) for group in earlier for pair in combinations(group, 2))
        self._tries = 0
        self._fewest = float("inf")
        self._best: list[Group] = []

    def extend(self, tables: list[Group], unseated: list[int], repeats: int) -> None:
        if not unseated:
            self._best, self._fewest = tables, repeats
            return
        first, *others = unseated
        groups = [(first, *company) for company in combinations(others, self._seats - 1)]
        self._tries += len(groups)
        for group in sorted(groups, key=self._repeats):
            total = repeats + self._repeats(group)
            if total >= self._fewest or (self._best and self._tries > MOST_TRIES):
                return
            self.extend([*tables, group], [each for each in others if each not in group], total)

    def mended(self) -> list[Group]:
        """Return the best tables found, swapping people to undo repeats that the search left."""
        tables = list(self._best)
        pairs = sorted(combinations(range(len(tables)), 2), key=lambda pair: pair[1] - pair[0])
        for (one, other), (mine, theirs) in product(pairs, product(range(self._seats), repeat=2)):
            if repeats := self._repeats(tables[one]) + self._repeats(tables[other]):
                first, second = list(tables[one]), list(tables[other])
                first[mine], second[theirs] = second[theirs], first[mine]
                if self._repeats(first) + self._repeats(second) < repeats:
                    tables[one], tables[other] = tuple(first), tuple(second)
        return tables

    def _repeats(self, group: Sequence[int]) -> int:
        return sum(self._met[frozenset(pair)] for pair in combinations(group, 2))
