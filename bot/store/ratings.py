"""Ratings: Elo's scale and update, for a table of any size. docs/records.md has the reasons."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from bot.store.rows import Entrant, Finish, Outcome, Stake
from games.core import Level


class Skill(NamedTuple):
    points: float = 1000.0
    games: int = 0
    """How many have been rated. With none, no rating is shown."""
    owed: float = 0.0
    """What unrated losses would have cost. It is taken from the next gains."""


class Placed(NamedTuple):
    """One side of a game."""

    skill: Skill
    outcome: Outcome
    place: int


NEWCOMER = Skill()
TENFOLD = 400
"""The lead in points that makes a player ten times as likely to win as another."""
WIDEST_GAP = 300
"""A level that never loses to the one below would otherwise be infinitely far above it."""
HEADROOM = 100
FITTED = Path(__file__).with_name("computer_ratings.json")
COMPUTERS = {Level.EASY: Skill(1000), Level.NORMAL: Skill(1100), Level.HARD: Skill(1200)}
"""For a game that tools/training/fit_ratings.py has not measured."""


@cache
def computers(game: str) -> dict[Level, Skill]:
    fitted = json.loads(FITTED.read_text(encoding="utf-8")).get(game, {})
    return COMPUTERS | {Level(level): Skill(points) for level, points in fitted.items()}


def ceiling(game: str, level: Level) -> float:
    """The most that playing this level alone can reach: the next level, or a little above this.

    Across the widest gap the next level is in truth much further off, and so is not reached.
    """
    if (above := dict(pairwise(Level)).get(level)) is None:
        return float("inf")
    own = computers(game)[level].points
    gap = computers(game)[above].points - own
    return own + (gap if HEADROOM < gap < WIDEST_GAP else HEADROOM)


def after(finish: Finish, skills: Mapping[int, Skill]) -> dict[int, Skill]:
    """The new skill of each person for whom the game had any consequence."""

    def placed(entrant: Entrant) -> Placed:
        if entrant.user_id is not None:
            return Placed(skills.get(entrant.user_id, NEWCOMER), entrant.outcome, entrant.place)
        assert finish.level, "a computer plays at a level"
        return Placed(computers(finish.game)[finish.level], entrant.outcome, entrant.place)

    if not finish.rated:
        return {}
    field = [each for each in finish.entrants if each.stake is not Stake.DISQUALIFIED]
    alone = sum(each.user_id is not None for each in field) == 1
    most = ceiling(finish.game, finish.level) if alone and finish.level else float("inf")
    weight, new = finish.weight, {}
    for each, change in zip(field, changes([placed(each) for each in field]), strict=True):
        is_rated = change < 0 if each.stake is Stake.HINTED else each.stake is not Stake.UNRATED
        if each.user_id is not None and is_rated and len(field) > 1:
            skill = placed(each).skill
            room = max(most - skill.points, 0) if each.stake is Stake.FULL else 0
            new[each.user_id] = _moved(skill, min(weight * change, room))
    # Otherwise a pasted list would be a way out of any loss.
    for each in finish.entrants:
        if each.user_id is not None and each.stake is Stake.DISQUALIFIED:
            own = placed(each)
            if (change := changes([own, *map(placed, field)])[0]) < 0:
                new[each.user_id] = own.skill._replace(owed=own.skill.owed - weight * change)
    return new


def changes(field: Sequence[Placed]) -> list[float]:
    """Each side's share of the win, less the share that its rating led one to expect."""
    strengths = [10 ** (each.skill.points / TENFOLD) for each in field]
    total = sum(strengths)
    lost_places = [each.place for each in field if each.outcome is Outcome.LOSS]
    surprises = [
        -strength / total * _weight(each.place, lost_places)
        if each.outcome is Outcome.LOSS
        else 1 / (len(field) - len(lost_places)) - strength / total
        for each, strength in zip(field, strengths, strict=True)
    ]
    return [_step(each.skill) * surprise for each, surprise in zip(field, surprises, strict=True)]


def _weight(place: int, lost_places: Sequence[int]) -> float:
    """From near 0 for the best of the losers to near 2 for the last. The mean is 1."""
    ahead = sum(other < place for other in lost_places)
    return (2 * ahead + lost_places.count(place) + 1) / (len(lost_places) + 1)


def _step(skill: Skill) -> float:
    """A newcomer's rating moves quickly, and a regular's slowly."""
    return 10 + 90 / (1 + skill.games / 10)


def _moved(skill: Skill, change: float) -> Skill:
    repaid = min(max(change, 0), skill.owed)
    return Skill(skill.points + change - repaid, skill.games + 1, skill.owed - repaid)


def overall(before: Skill, old: Skill, new: Skill) -> Skill:
    """The rating for all games moves by as much as that for any one of those that it is made of."""
    return Skill(before.points + new.points - old.points, before.games + new.games - old.games)


def rating(skill: Skill) -> int:
    """As it is shown."""
    return round(skill.points)
