"""The duel's equilibrium, as tools/training/solve_blackjack.py writes it."""

from functools import cache
from importlib.resources import files

import msgspec

from games.blackjack.rules import Rules

MANY_CARDS = 7
"""An opponent with more cards than this is played as if they had this many."""
HARD_TOTALS = range(4, 22)
SOFT_TOTALS = range(12, 22)
"""The totals of a hand with an ace that counts 11."""


class Situation(msgspec.Struct, frozen=True):
    """All that is public and matters when a seat is to move."""

    seat: int
    opponent_cards: int
    opponent_stood: bool


class Policy(msgspec.Struct, frozen=True):
    """How often to make each move, in percent."""

    hit_hard: tuple[int, ...]
    """There is one percentage for each of HARD_TOTALS."""
    hit_soft: tuple[int, ...]
    """There is one percentage for each of SOFT_TOTALS."""
    stand_on_eleven: int
    """How often a soft 21 that does not hit counts its ace as 1."""

    def hit_percent(self, total: int, *, soft: bool) -> int:
        if soft:
            return self.hit_soft[SOFT_TOTALS.index(total)]
        return self.hit_hard[HARD_TOTALS.index(total)] if total in HARD_TOTALS else 0


def policy(rules: Rules, seat: int, opponent_cards: int, opponent_stood: bool) -> Policy:
    return _table(rules)[Situation(seat, min(opponent_cards, MANY_CARDS), opponent_stood)]


@cache
def _table(rules: Rules) -> dict[Situation, Policy]:
    data = (files("games.blackjack") / "data" / f"{rules}.json").read_bytes()
    return dict(msgspec.json.decode(data, type=list[tuple[Situation, Policy]]))
