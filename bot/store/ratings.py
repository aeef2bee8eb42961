"""Ratings: OpenSkill's Plackett-Luce model, with each computer level held fixed."""

from collections.abc import Sequence

from openskill.models import PlackettLuce

from games.core import Level

Skill = tuple[float, float]

_MODEL = PlackettLuce()
NEWCOMER: Skill = (_MODEL.mu, _MODEL.sigma)
COMPUTERS: dict[Level, Skill] = {
    Level.EASY: (5.0, 1.0),
    Level.NORMAL: (22.0, 1.0),
    Level.HARD: (32.0, 1.0),
}
_WEAK = (COMPUTERS[Level.EASY], COMPUTERS[Level.NORMAL])


def updated(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    """The skills after a game. Weak computers alone lift nobody who already outranks them."""
    teams = [[_MODEL.rating(mu, sigma)] for mu, sigma in skills]
    rated = _MODEL.rate(teams, ranks=[float(place) for place in places])
    after = [(player.mu, player.sigma) for (player,) in rated]
    # Left to the model, enough wins over a weak level would lift a rating without limit.
    weak = [skill for skill in skills if skill in _WEAK]
    if len(weak) < len(skills) - 1:
        return after
    return [
        old if rating(weak[0]) <= rating(old) <= rating(new) else new
        for old, new in zip(skills, after, strict=True)
    ]


def rating(skill: Skill) -> int:
    """A cautious estimate, three deviations under the mean. A newcomer stands at 1,000."""
    mu, sigma = skill
    return round(1000 + 40 * (mu - 3 * sigma))
