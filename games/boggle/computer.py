"""The computer's sheet: which words it finds, and when."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate, islice
from random import Random
from typing import NamedTuple

from games.boggle.dictionary import SAYABLE, Tier, builtin
from games.boggle.rules import Plan, View
from games.boggle.solver import words_on
from games.core import Level


class Skill(NamedTuple):
    vocabulary: frozenset[Tier]
    words_a_minute: float
    letter_appeal: float
    """How much each extra letter multiplies a word's chance of being noticed."""


SKILLS = {
    Level.EASY: Skill(frozenset({Tier.EVERYDAY}), 7 / 3, 0.35),
    Level.NORMAL: Skill(frozenset({Tier.EVERYDAY, Tier.COMMON}), 16 / 3, 0.7),
    Level.HARD: Skill(SAYABLE, 38 / 3, 1.4),
}
_FORM = (0.75, 1.25)
"""The pace of a bad round and of a good one."""
_MOST_FOUND = 0.9
"""However long the round, some of the words it knows escape it."""
_FOLLOW_UP_CHANCE = 0.6
_FOLLOW_UP_EFFORT = 0.3
"""A related word takes this share of the time that a fresh word takes."""


def choose(view: View, level: Level, rng: Random) -> Plan:
    skill, seconds = SKILLS[level], view.ends_at - view.starts_at
    tier = builtin(view.language).tier
    words = words_on(view.board, view.language)
    known = sorted(word for word in words if tier(word) in skill.vocabulary)
    pace = skill.words_a_minute * rng.triangular(*_FORM)
    count = min(round(pace * seconds / 60), round(len(known) * _MOST_FOUND))
    finds = list(islice(_search(known, skill, rng), count))
    *times, end = accumulate([*(effort for effort, _ in finds), rng.uniform(0.2, 1)])
    return Plan(
        tuple(
            (round(seconds * time / end, 2), word)
            for time, (_, word) in zip(times, finds, strict=True)
        )
    )


def _search(known: list[str], skill: Skill, rng: Random) -> Iterator[tuple[float, str]]:
    """Yield every known word in the order noticed, each with the effort that it took."""
    by_appeal = sorted(known, key=lambda word: rng.expovariate(skill.letter_appeal ** len(word)))
    families = defaultdict(list)
    for word in by_appeal:
        for family in _families(word):
            families[family].append(word)
    unfound = dict.fromkeys(by_appeal)
    related: list[str] = []
    while unfound:
        if related and rng.random() < _FOLLOW_UP_CHANCE:
            effort, word = _FOLLOW_UP_EFFORT, related[0]
        else:
            effort, word = 1.0, next(iter(unfound))
        yield effort * rng.uniform(0.5, 1.5), word
        del unfound[word]
        related = [kin for family in _families(word) for kin in families[family] if kin in unfound]


def _families(word: str) -> tuple[str, str, str]:
    """Words are related by their start (rate, rats), end (rate, late) or letters (rate, tear)."""
    return f"{word[:3]}-", f"-{word[-3:]}", "".join(sorted(word))
