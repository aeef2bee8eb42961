"""A puzzle's themes and estimated rating, from its solution."""

from math import log

from games.chinese_poker import endings, rules
from games.chinese_poker.endings import Ending
from games.chinese_poker.plays import Play
from games.chinese_poker.puzzles import Puzzle
from games.chinese_poker.rules import State
from games.chinese_poker.solver import YOU, Solver
from games.chinese_poker.tactics import going_out, whole_plays
from games.chinese_poker.themes import theme_of

_EASIEST, _PER_LOG_ODDS, _PER_CARD = 250, 220, 15


def choices(solver: Solver, ending: Ending) -> list[tuple[State, list[Play]]]:
    """Return each position of the solution in which you could go wrong, with its right moves."""
    *line, _end = endings.played_out(solver, ending.state)
    right = ((state, endings.winning_moves(solver, state)) for state in line)
    return [
        (state, moves)
        for state, moves in right
        if moves != endings.moves(state) and not going_out(rules.view(state, YOU))
    ]


def rated(ending: Ending) -> Puzzle:
    """Rate a puzzle by how seldom someone who follows their first impulse would solve it."""
    solver, chance, themes = Solver(), 1.0, []
    for state, right in choices(solver, ending):
        tempting = {move: _temptation(solver, state, move) for move in endings.moves(state)}
        chance *= sum(tempting[move] for move in right) / sum(tempting.values())
        if len(right) == 1:
            themes.append(theme_of(state, right[0]))
    cards = sum(map(len, ending.state.hands))
    rating = _EASIEST - _PER_LOG_ODDS * log(chance) + _PER_CARD * cards
    return Puzzle(ending, round(rating), tuple(dict.fromkeys(themes)))


def _temptation(solver: Solver, state: State, move: Play) -> float:
    """People like the obvious move best, then their strongest, then any that splits no set."""
    plays = [each for each in endings.moves(state) if each.ranks]
    is_obvious = move == endings.plain_move(solver, state)
    return 1 + 3 * is_obvious + (move == plays[-1]) + (move in whole_plays(rules.view(state, YOU)))
