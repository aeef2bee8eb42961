"""What some games came to. Tallies add up, in any order."""

from dataclasses import dataclass
from operator import add
from typing import Self


@dataclass
class Tally:
    """Each list has one entry for each player. A tie is nobody's win."""

    wins: list[int]
    moves: list[int]
    cpu_seconds: list[float]
    ties: int = 0

    @classmethod
    def empty(cls, players: int) -> Self:
        return cls([0] * players, [0] * players, [0.0] * players)

    @property
    def games(self) -> int:
        return sum(self.wins) + self.ties

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            list(map(add, self.wins, other.wins)),
            list(map(add, self.moves, other.moves)),
            list(map(add, self.cpu_seconds, other.cpu_seconds)),
            self.ties + other.ties,
        )
