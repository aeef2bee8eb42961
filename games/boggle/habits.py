"""The kind of word that a player most often leaves on the board, right beside one they found."""

from collections import Counter
from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from games.boggle import rules
from games.boggle.board import points
from games.boggle.dictionary import builtin
from games.boggle.rules import State
from games.boggle.solver import words_on

_LONGEST_ENDING = 3


class Kind(Enum):
    ENDINGS = auto()
    INSIDE = auto()
    ANAGRAMS = auto()
    NEIGHBOURS = auto()


_LEADS_TO: dict[Kind, Callable[[str, str], bool]] = {
    Kind.ENDINGS: lambda found, missed: (
        missed.startswith(found) and len(missed) <= len(found) + _LONGEST_ENDING
    ),
    Kind.INSIDE: lambda found, missed: missed in found,
    Kind.ANAGRAMS: lambda found, missed: sorted(found) == sorted(missed),
    Kind.NEIGHBOURS: lambda found, missed: found[1:] == missed[1:],
}
"""A missed word is of the first kind that a found word leads to."""


class Miss(NamedTuple):
    kind: Kind
    found: str
    missed: str


class Habit(NamedTuple):
    example: Miss
    """The example is from the latest round, and is spelled with its accents."""
    points: int
    rounds: int
    points_in_all: int
    """The words of this kind were worth so much in all the rounds together."""


def habit(played: Sequence[tuple[State, int]]) -> Habit | None:
    """Name the costliest habit that shows in the first of these rounds, which is the latest."""
    latest, *earlier = (_misses(state, seat) for state, seat in played)
    if not latest:
        return None
    now = _worth(latest)
    in_all = sum(map(_worth, earlier), now)
    kind = max(now, key=in_all.__getitem__)
    best = max((each for each in latest if each.kind is kind), key=lambda each: len(each.missed))
    spelling = builtin(played[0][0].language).spelling
    example = Miss(kind, spelling(best.found), spelling(best.missed))
    return Habit(example, now[kind], len(played), in_all[kind])


def _worth(misses: list[Miss]) -> Counter[Kind]:
    worth = Counter[Kind]()
    for each in misses:
        worth[each.kind] += points(each.missed)
    return worth


def _misses(state: State, seat: int) -> list[Miss]:
    """List the common words that were still to be had, and were one step from a found one."""
    dictionary, own = builtin(state.language), rules.sheet_of(state, seat).words
    people = (sheet for at, sheet in enumerate(state.sheets) if at != state.computer)
    is_race = not (state.paper or state.party)
    gone = {word for sheet in people for word in sheet.words} if is_race else set(own)
    found = list(filter(dictionary.is_sayable, own))
    misses = []
    for missed in sorted(words_on(state.board, state.language) - gone):
        if dictionary.is_common(missed) and dictionary.is_sayable(missed):
            steps = ((kind, word) for kind in Kind for word in found)
            if step := next((each for each in steps if _LEADS_TO[each[0]](each[1], missed)), None):
                misses.append(Miss(*step, missed))
    return misses
