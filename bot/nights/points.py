"""What rounds are worth, and the standings that follow from them."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.nights.night import Match, Night

ROUND_POINTS = 10


class Standing(NamedTuple):
    place: int
    player: int
    points: int
    by_round: tuple[int | None, ...]
    """None for a round in which they had no seat."""

    @property
    def has_played(self) -> bool:
        return any(points is not None for points in self.by_round)


class Finish(NamedTuple):
    """How the best two people at a table finished."""

    round: int
    players: tuple[int, int]
    scores: tuple[int, int]


def share(score: int, others: Sequence[int]) -> int:
    """The points for the share of the others who were beaten. A tie is half; halves round up."""
    if not others:
        return ROUND_POINTS
    halves = sum((score > other) + (score >= other) for other in others)
    return (ROUND_POINTS * halves + len(others)) // (2 * len(others))


def earned(match: Match) -> dict[int, int]:
    """By player."""
    scores = match.scores
    return {
        player: 0 if player in match.absent else share(scores[at], scores[:at] + scores[at + 1 :])
        for at, player in enumerate(match.people)
    }


def standings(night: Night) -> list[Standing]:
    """Everyone, best first. Equal points go to the higher total in the rounds that all share."""
    rounds = [
        {player: points for match in matches for player, points in earned(match).items()}
        for matches in night.rounds
    ]
    tie_break = _shared_totals(night)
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
        )
        for player, merit in enumerate(merits)
    )


def _shared_totals(night: Night) -> list[int]:
    totals = [0] * len(night.players)
    for item, (match, *_) in zip(night.programme, night.rounds, strict=False):
        if item.is_for_all:
            for player, score in zip(match.people, match.scores, strict=False):
                totals[player] += score
    return totals


def champions(table: Sequence[Standing]) -> list[int]:
    """Several share the title. Nobody takes it without a point."""
    return [each.player for each in table if each.place == 1 and each.points]


def closest_finish(night: Night) -> Finish | None:
    """The narrowest win of one person over another, in proportion to its score."""
    finishes = []
    for number, matches in enumerate(night.rounds):
        for match in matches:
            placed = sorted(zip(match.scores, match.people, strict=False), reverse=True)
            placed = [(score, player) for score, player in placed if player not in match.absent]
            if len(placed) > 1 and placed[0][0] > placed[1][0] > 0:
                (best, winner), (second, runner_up) = placed[:2]
                finishes.append(Finish(number, (winner, runner_up), (best, second)))
    return max(finishes, key=lambda finish: finish.scores[1] / finish.scores[0], default=None)
