"""What rounds are worth, and the standings that follow from them."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.features.nights.model import FEWEST_PEOPLE, Match, Night, PlannedRound

ROUND_POINTS = 10
CLOSE = 0.75
"""A finish is close if the runner-up had at least this share of the winner's score."""


class Standing(NamedTuple):
    place: int
    player: int
    points: int
    by_round: tuple[int | None, ...]
    """The points are None for a round in which the player had no seat."""
    tie_break: int
    """Ties are broken by the player's total score in the games for all."""
    took_part: bool
    """True if the player played any round themselves."""

    @property
    def had_a_seat(self) -> bool:
        return any(points is not None for points in self.by_round)


class CloseFinish(NamedTuple):
    """How the best two people at a table finished."""

    round: int
    players: tuple[int, int]
    scores: tuple[int, int]


def _rounded(halves: int, chances: int) -> int:
    """Return the points for winning `halves` half-wins out of `chances`. Half a point rounds up."""
    return (ROUND_POINTS * halves + chances) // (2 * chances)


def share(score: int, others: Sequence[int]) -> int:
    """Return the points for the share of the others that a score beats. A tie counts as half."""
    if not others:
        return ROUND_POINTS
    return _rounded(sum((score > other) + (score >= other) for other in others), len(others))


def awarded(match: Match, planned: PlannedRound, games: int) -> tuple[int, ...]:
    """Return each person's points, once `games` games have been played to their end."""
    scores = match.scores
    if planned.is_for_all:  # anyone who played beats someone who did not
        absent = [at for at, player in enumerate(match.people) if player in match.absent]
        return _by_place(match, [-1 if at in absent else each for at, each in enumerate(scores)])
    if len(scores) > 2 or match.cards_left or not games:
        return _by_place(match, scores)
    ties = games - sum(scores)
    return tuple(
        0 if player in match.absent else _rounded(2 * won + ties, games)
        for player, won in zip(match.people, scores, strict=False)
    )


def _by_place(match: Match, scores: Sequence[int]) -> tuple[int, ...]:
    return tuple(
        0 if player in match.absent else share(scores[at], [*scores[:at], *scores[at + 1 :]])
        for at, player in enumerate(match.people)
    )


def earned(match: Match) -> dict[int, int]:
    """Map each player to their points. Rows of earlier releases have none, so place decides."""
    return dict(zip(match.people, match.points or _by_place(match, match.scores), strict=True))


def standings(night: Night) -> list[Standing]:
    """Rank everyone, best first. A tie on points goes to the higher total in the games for all."""
    rounds = [
        {player: points for match in matches for player, points in earned(match).items()}
        for matches in night.rounds
    ]
    tie_break = _shared_totals(night)
    matches = [match for each in night.rounds for match in each]
    took_part = {each for match in matches for each in match.people if each not in match.absent}
    merits = [
        (sum(points.get(player, 0) for points in rounds), tie_break[player])
        for player in range(len(night.players))
    ]
    return sorted(
        Standing(
            place=1 + sum(other > merit for other in merits),
            player=player,
            points=merit[0],
            by_round=tuple(points.get(player) for points in rounds),
            tie_break=merit[1],
            took_part=player in took_part,
        )
        for player, merit in enumerate(merits)
    )


def _shared_totals(night: Night) -> list[int]:
    totals = [0] * len(night.players)
    for planned, (match, *_) in zip(night.programme, night.rounds, strict=False):
        if planned.is_for_all:
            for player, score in zip(match.people, match.scores, strict=False):
                totals[player] += score
    return totals


def champions(table: Sequence[Standing]) -> list[int]:
    """Return everyone in first place. Nobody is champion without a point, or without a rival."""
    if sum(each.took_part for each in table) < FEWEST_PEOPLE:
        return []
    return [each.player for each in table if each.place == 1 and each.points]


def closest_finish(night: Night) -> CloseFinish | None:
    """Find the narrowest win of one person over another, if any was close."""
    finishes = []
    for number, matches in enumerate(night.rounds):
        for match in matches:
            placed = sorted(zip(match.scores, match.people, strict=False), reverse=True)
            placed = [(score, player) for score, player in placed if player not in match.absent]
            if len(placed) > 1 and placed[0][0] > placed[1][0] >= CLOSE * placed[0][0] > 0:
                (best, winner), (second, runner_up) = placed[:2]
                finishes.append(CloseFinish(number, (winner, runner_up), (best, second)))
    return max(finishes, key=lambda finish: finish.scores[1] / finish.scores[0], default=None)
