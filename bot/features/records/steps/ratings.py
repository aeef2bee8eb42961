"""Ratings: Elo's scale and update, for a table of any size. docs/records.md has the reasons."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from bot.features.records.model import Entrant, GameResult, Outcome, Stake
from games.core import Level


class Skill(NamedTuple):
    points: float = 1000.0
    games: int = 0
    """Only rated games are counted. With none, no rating is shown."""
    owed: float = 0.0
    """This is what unrated losses would have cost. It is taken out of the next gains."""


class Placed(NamedTuple):
    """One side of a game."""

    skill: Skill
    outcome: Outcome
    place: int


NEWCOMER = Skill()
TENFOLD = 400
"""A lead of this many points makes a player ten times as likely to win as another."""
WIDEST_GAP = 300
"""Without this limit, a level that never loses to the one below would be infinitely above it."""
HEADROOM = 100
FITTED = Path(__file__).with_name("computer_ratings.json")
UNMEASURED = {Level.EASY: Skill(1000), Level.NORMAL: Skill(1100), Level.HARD: Skill(1200)}
"""These ratings are used for a game that tools/training/fit_ratings.py has not measured."""


@cache
def computers(game: str) -> dict[Level, Skill]:
    fitted = json.loads(FITTED.read_text(encoding="utf-8")).get(game, {})
    return UNMEASURED | {Level(level): Skill(points) for level, points in fitted.items()}


def ceiling(game: str, level: Level) -> float:
    """Return the highest rating that someone can reach by playing alone against this level.

    That is the next level's rating, and at least HEADROOM above this one's. If the gap is
    WIDEST_GAP, the next level is really much further off, so only HEADROOM is allowed.
    """
    if (above := dict(pairwise(Level)).get(level)) is None:
        return float("inf")
    own = computers(game)[level].points
    gap = computers(game)[above].points - own
    return own + (gap if HEADROOM < gap < WIDEST_GAP else HEADROOM)


def after(result: GameResult, skills: Mapping[int, Skill]) -> dict[int, Skill]:
    """Return the new skill of each person for whom the game had any consequence."""

    def placed(entrant: Entrant) -> Placed:
        if entrant.user_id is not None:
            return Placed(skills.get(entrant.user_id, NEWCOMER), entrant.outcome, entrant.place)
        if result.matched_at is not None:
            return Placed(Skill(result.matched_at), entrant.outcome, entrant.place)
        assert result.level, "a computer plays at a level"
        return Placed(computers(result.game)[result.level], entrant.outcome, entrant.place)

    field = [each for each in result.entrants if each.stake is not Stake.DISQUALIFIED]
    alone = sum(each.user_id is not None for each in field) == 1
    most = float("inf")
    if alone and result.level and result.matched_at is None:
        most = ceiling(result.game, result.level)
    weight, new = result.weight, {}
    for each, change in zip(field, changes([placed(each) for each in field]), strict=True):
        is_rated = change < 0 if each.stake is Stake.HINTED else each.stake is not Stake.UNRATED
        if each.user_id is not None and is_rated and len(field) > 1:
            skill = placed(each).skill
            room = max(most - skill.points, 0) if each.stake is Stake.FULL else 0
            new[each.user_id] = _moved(skill, min(weight * change, room))
    # A disqualified player owes what they lost, or pasting a list would be a way out of any loss.
    for each in result.entrants:
        if each.user_id is not None and each.stake is Stake.DISQUALIFIED:
            own = placed(each)
            if (change := changes([own, *map(placed, field)])[0]) < 0:
                new[each.user_id] = own.skill._replace(owed=own.skill.owed - weight * change)
    return new


def changes(field: Sequence[Placed]) -> list[float]:
    """Return each side's change of rating, from its share of the win less the share expected."""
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
    """Weigh a loss, from near 0 for the best loser to near 2 for the last. The mean is 1."""
    ahead = sum(other < place for other in lost_places)
    return (2 * ahead + lost_places.count(place) + 1) / (len(lost_places) + 1)


def _step(skill: Skill) -> float:
    """A newcomer's rating moves quickly, and a regular's slowly."""
    return 10 + 90 / (1 + skill.games / 10)


def _moved(skill: Skill, change: float) -> Skill:
    repaid = min(max(change, 0), skill.owed)
    return Skill(skill.points + change - repaid, skill.games + 1, skill.owed - repaid)


def overall(before: Skill, old: Skill, new: Skill) -> Skill:
    """Move the overall rating by as much as one game's rating moved from `old` to `new`."""
    return Skill(before.points + new.points - old.points, before.games + new.games - old.games)


def rating(skill: Skill) -> int:
    """Return the rating as it is shown."""
    return round(skill.points)
