"""One deal that several people each play from the first seat, against the same computers."""

from collections.abc import Sequence
from random import Random

from games.chinese_poker import computer, rules
from games.chinese_poker.rules import State, Turn
from games.core import Level

SEAT = 0
OPPONENTS = Level.NORMAL
"""This level uses no luck, so the same moves always get the same replies."""
CHANCES = (0.25, 0.75)
OUT = 100
"""Going out scores this much, which is more than any number of cards."""
_TRIES = 24
_TRIED_STRENGTH = 0.45


def score(state: State) -> int:
    """Place a game: a win by the most cards left to the others, and any other by its own fewest."""
    own = len(state.hands[SEAT])
    return -own if own else OUT + sum(map(len, state.hands))


def deal(rng: Random) -> tuple[State, int]:
    """Return a deal that can be won or lost, and what `hard` scores on it."""
    from games.chinese_poker import estimates  # loads numpy, which the bot itself does without

    while True:
        state = rules.deal(rng)
        (chance,) = estimates.chances([rules.view(state, SEAT)])
        if CHANCES[0] <= chance <= CHANCES[1] and _goes_both_ways(state, rng):
            return state, score(_played(state, computer.STRENGTHS[Level.HARD], rng))


def _goes_both_ways(state: State, rng: Random) -> bool:
    """Check against the real cards, as the chance is judged from one hand alone."""
    seen = set()
    for _ in range(_TRIES):
        seen.add(score(_played(state, _TRIED_STRENGTH, rng)) > 0)
        if len(seen) == 2:
            return True
    return False


def _played(state: State, strength: float, rng: Random) -> State:
    while (seat := rules.to_move(state)) is not None:
        view = rules.view(state, seat)
        if seat == SEAT:
            state = rules.play(state, seat, computer.choose_at(view, strength, rng))
        else:
            state = rules.play(state, seat, computer.choose(view, OPPONENTS, rng))
    return state


def parting(one: Sequence[Turn], other: Sequence[Turn]) -> int | None:
    """Return the first turn on which two games of a deal differ, if there is one."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((turn for turn, (ours, theirs) in pairs if ours != theirs), None)
