"""The computer's sheet: which words it finds, and when."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate, islice
from random import Random
from typing import NamedTuple

from games.boggle.board import points
from games.boggle.dictionary import SAYABLE, Tier, builtin
from games.boggle.ranks import common_points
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
STRENGTHS = {Level.EASY: 0.11, Level.NORMAL: 0.27, Level.HARD: 0.77}
"""A strength is the part of _MOST_FOUND that is found on a 4x4 board in three minutes."""
_USUAL_SECONDS = 180
_ON_A_BIG_BOARD = 0.65
"""The same effort finds less of a 5x5 board, which holds more."""
_SPREAD = 0.2
"""A matched computer's effort varies by about this share from round to round."""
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
    return _spread_over(seconds, list(islice(_search(known, skill.letter_appeal, rng), count)), rng)


def choose_at(view: View, strength: float, rng: Random) -> Plan:
    """Find a share of the board's common points, in words that suit the strength."""
    share = _MOST_FOUND * _after(strength, _effort(view) * rng.lognormvariate(0, _SPREAD))
    wanted = share * common_points(view.board, view.language)
    tier, words = builtin(view.language).tier, sorted(words_on(view.board, view.language))
    known = [word for word in words if tier(word) is Tier.EVERYDAY]
    if strength > STRENGTHS[Level.EASY] or sum(map(points, known)) < 2 * wanted:
        known = [word for word in words if tier(word) in SKILLS[Level.NORMAL].vocabulary]
    finds: list[tuple[float, str]] = []
    for effort, word in _search(known, _letter_appeal(strength), rng):
        if finds and wanted < points(word) / 2:
            break
        finds.append((effort, word))
        wanted -= points(word)
    return _spread_over(view.ends_at - view.starts_at, finds, rng)


def strength_shown(view: View, score: int) -> float:
    """Return the strength at which the computer would stay below this score half of the time."""
    points_below = max(0, score - 0.5)  # low scores often tie, and a tie is not a win
    found = min(1, points_below / common_points(view.board, view.language) / _MOST_FOUND)
    return _after(found, 1 / _effort(view))


def _effort(view: View) -> float:
    """Compare a round with three minutes on a 4x4 board."""
    is_big = len(view.board) > 4
    return (view.ends_at - view.starts_at) / _USUAL_SECONDS * (_ON_A_BIG_BOARD if is_big else 1)


def _after(found: float, effort: float) -> float:
    """Scale a share that is found by an effort. Each word is harder to find than the last."""
    return found * effort / (1 - found + found * effort)


def _letter_appeal(strength: float) -> float:
    weak, strong = SKILLS[Level.EASY].letter_appeal, SKILLS[Level.HARD].letter_appeal
    return min(weak + (strong - weak) * max(0, strength - STRENGTHS[Level.EASY]) * 2, 1)


def _spread_over(seconds: float, finds: list[tuple[float, str]], rng: Random) -> Plan:
    *times, end = accumulate([*(effort for effort, _ in finds), rng.uniform(0.2, 1)])
    return Plan(
        tuple(
            (round(seconds * time / end, 2), word)
            for time, (_, word) in zip(times, finds, strict=True)
        )
    )


def _search(known: list[str], letter_appeal: float, rng: Random) -> Iterator[tuple[float, str]]:
    """Yield every known word in the order noticed, each with the effort that it took."""
    by_appeal = sorted(known, key=lambda word: rng.expovariate(letter_appeal ** len(word)))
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
