"""What someone who is solving an ending is told: the reply, a hint, or the whole solution."""

from typing import NamedTuple

from games.chinese_poker import endings, rules
from games.chinese_poker.plays import Play
from games.chinese_poker.rules import State
from games.chinese_poker.solver import YOU, Solver
from games.chinese_poker.tactics import going_out
from games.chinese_poker.themes import Theme, theme_of


class Step(NamedTuple):
    """One right move."""

    state: State
    move: Play
    theme: Theme | None
    """A move that cannot go wrong has no theme."""


def reply(state: State, move: Play) -> tuple[Play, ...]:
    """Return your move and all that follows, up to your next choice.

    A move that loses is played out to the end, to show that it does.
    """
    solver, moved = Solver(), endings.after(state, move)
    if solver.wins(moved):
        reached = endings.defended(solver, moved)
    else:
        *_, reached = endings.played_out(solver, moved, endings.plain_move)
    return tuple(turn.play for turn in reached.history[len(state.history) :])


def hint(state: State) -> Step:
    return _step(Solver(), state)


def solution(state: State) -> list[Step]:
    solver = Solver()
    *line, _end = endings.played_out(solver, state)
    return [_step(solver, each) for each in line]


def _step(solver: Solver, state: State) -> Step:
    move = endings.best_move(solver, state)
    is_safe = endings.winning_moves(solver, state) == endings.moves(state)
    is_plain = is_safe or going_out(rules.view(state, YOU))
    return Step(state, move, None if is_plain else theme_of(state, move))
