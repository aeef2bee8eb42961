"""An exact solver for endings: all hands are open, and two players work together against one.

The one is always in the first seat. Hands and plays are bits, as `packed` describes.
"""

from collections.abc import Iterator
from functools import cache
from math import inf

from games.chinese_poker import packed, rules
from games.chinese_poker.forced import runs_out
from games.chinese_poker.rules import SEATS, State

YOU = 0
_CHOICES_AHEAD = 2
"""Luck is counted over this many of your choices. All of them can take thirty times the work."""
_Position = tuple[tuple[int, ...], int, int, bool]
"""This holds the hands, the mover, the lowest code to play, and whether one player has passed."""


class TooHard(Exception):
    """The solver has looked at as many positions as it was allowed."""


class Solver:
    """It remembers what it has worked out, so use one solver for all of an ending's positions."""

    def __init__(self, most_positions: float = inf) -> None:
        self.positions = 0
        self._most_positions = most_positions
        self._won: dict[_Position, bool] = {}
        self._lucks: dict[tuple[_Position, int], float] = {}
        self._plays_in = cache(packed.plays_in)
        self._moves = cache(_moves)
        self._runs_out = cache(runs_out)

    def wins(self, state: State) -> bool:
        """Return whether you can go out first, whatever the other two do."""
        if (winners := rules.winners(state)) is not None:
            return winners == (YOU,)
        return self._wins(_packed(state))

    def luck(self, state: State) -> float:
        """Return how often random moves would keep your win, against the hardest defence."""
        if (winners := rules.winners(state)) is not None:
            return float(winners == (YOU,))
        return self._luck(_packed(state), _CHOICES_AHEAD)

    def _wins(self, position: _Position) -> bool:
        if (known := self._won.get(position)) is None:
            self._count()
            known = self._won[position] = self._search(position)
        return known

    def _search(self, position: _Position) -> bool:
        hands, mover, floor, _ = position
        is_yours = mover == YOU
        if not all(hands):
            return not hands[YOU]
        # An opponent's run need only get past you, since their partner lets it through.
        threats = self._plays_in(hands[YOU])
        if is_yours:
            threats = self._plays_in(hands[1]) | self._plays_in(hands[2])
        if self._runs_out(hands[mover], floor, threats.bit_length() - 1):
            return is_yours
        outcomes = map(self._wins, self._following(position))
        return any(outcomes) if is_yours else all(outcomes)

    def _luck(self, position: _Position, choices: int) -> float:
        hands, mover, *_ = position
        if not self._wins(position):
            return 0
        if not hands[YOU] or not choices:
            return 1
        if (known := self._lucks.get((position, choices))) is None:
            self._count()
            lucks = [
                self._luck(each, choices - (mover == YOU)) for each in self._following(position)
            ]
            known = sum(lucks) / len(lucks) if mover == YOU else min(lucks)
            self._lucks[position, choices] = known
        return known

    def _following(self, position: _Position) -> Iterator[_Position]:
        """Yield the position after each legal move."""
        hands, mover, floor, passed = position
        for code, kept in self._moves(hands[mover], floor):
            after = (*hands[:mover], kept, *hands[mover + 1 :])
            yield self._next_choice(after, mover, code + 1, False)
        if floor:
            yield self._next_choice(hands, mover, *packed.after(packed.PASS_CODE, floor, passed))

    def _next_choice(
        self, hands: tuple[int, ...], mover: int, floor: int, passed: bool
    ) -> _Position:
        """Move on to the next player who can do more than pass."""
        mover = (mover + 1) % SEATS
        while floor and not self._plays_in(hands[mover]) >> floor:
            mover = (mover + 1) % SEATS
            floor, passed = packed.after(packed.PASS_CODE, floor, passed)
        return hands, mover, floor, passed

    def _count(self) -> None:
        self.positions += 1
        if self.positions > self._most_positions:
            raise TooHard


def _moves(hand: int, floor: int) -> list[tuple[int, int]]:
    return list(packed.moves(hand, floor))


def _packed(state: State) -> _Position:
    view = rules.view(state, YOU)
    assert view.to_move is not None
    return tuple(map(packed.pack, state.hands)), view.to_move, *packed.trick_of(view)
