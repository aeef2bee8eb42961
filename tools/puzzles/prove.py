"""Prove every shipped puzzle, and time its replies: `python -m tools.puzzles.prove`.

The proof uses a plain search that shares nothing with the solver but the rules.
"""

import gc
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import chain
from statistics import mean, quantiles
from time import process_time

from games.chinese_poker import coach, endings, puzzles, rules
from games.chinese_poker.plays import PASS, Play
from games.chinese_poker.puzzles import Puzzle
from games.chinese_poker.rules import State
from games.chinese_poker.solver import YOU
from tools.puzzles.variety import FEWEST_MOVES, rules_that_find


def surely_wins(state: State, known: dict[object, bool]) -> bool:
    """Try every move for everyone, and remember the positions seen."""
    if (mover := rules.to_move(state)) is None:
        return not state.hands[YOU]
    top = rules.view(state, mover).to_beat
    position = (state.hands, mover, top and (top.seat, top.play))
    if position not in known:
        moves = endings.moves(state)[::-1]
        outcomes = (surely_wins(endings.after(state, move), known) for move in moves)
        known[position] = any(outcomes) if mover == YOU else all(outcomes)
    return known[position]


def proved(puzzle: Puzzle) -> Play:
    """Return the one winning move. Raise ValueError if the puzzle is not as it should be."""
    state, known = puzzle.ending.state, dict[object, bool]()
    moves = endings.moves(state)
    winning = [move for move in moves if surely_wins(endings.after(state, move), known)]
    if len(moves) < FEWEST_MOVES or winning != [coach.hint(state).move]:
        raise ValueError(f"{puzzle.ending} has {len(moves)} moves, and these win: {winning}")
    return winning[0]


def reply_times(puzzle: Puzzle) -> Iterator[float]:
    """Time the solution, and at each of its steps a hint and the reply to every legal move."""
    start = puzzle.ending.state
    works: list[partial[object]] = [partial(coach.solution, start)]
    for state, _move, _theme in coach.solution(start):
        works.append(partial(coach.hint, state))
        works += (partial(coach.reply, state, move) for move in endings.moves(state))
    for work in works:
        began = process_time()
        work()
        yield 1000 * (process_time() - began)


def main() -> None:
    began = process_time()
    shipped = list(puzzles.shipped().values())
    print(f"{len(shipped):,} puzzles load in {1000 * (process_time() - began):.0f} ms")
    gc.freeze()
    timed = [list(reply_times(puzzle)) for puzzle in shipped]
    for name, times in (
        ("every reply", list(chain(*timed))),
        ("each puzzle's slowest", list(map(max, timed))),
    ):
        cuts = quantiles(times, n=100)
        print(f"{name}: median {cuts[49]:.1f} ms, p99 {cuts[98]:.1f}, worst {max(times):.1f}")

    themes = Counter(puzzle.themes[0].value for puzzle in shipped)
    ratings = [puzzle.rating for puzzle in shipped]
    print("First themes:", dict(themes.most_common()))
    print("Ratings:", min(ratings), *map(round, quantiles(ratings, n=4)), max(ratings))
    week = (
        mean(puzzles.of_day(day).rating for day in range(at, puzzles.CYCLE, 7))
        for at in range(4, 11)
    )
    print("From Monday to Sunday:", *map(round, week), flush=True)

    answers = {puzzle.ending: proved(puzzle) for puzzle in shipped}
    print(f"All are proved, and {sum(move == PASS for move in answers.values())} begin with a pass")
    found = Counter(rule for each in answers.items() for rule in rules_that_find(*each))
    for rule, count in found.most_common():
        print(f"  {rule}: {count / len(shipped):.1%}")


if __name__ == "__main__":
    main()
