"""Make the puzzles, or add to them: `python -m tools.puzzles.make [--count N] [--seed S]`.

Those already in the file stay as they are. Delete the file to make them all again.
"""

import argparse
import csv
from collections import Counter
from collections.abc import Iterator
from itertools import chain, count, cycle, islice, zip_longest
from random import Random

from games.cards import DECK, JOKERS, Card, Cards, shuffled
from games.chinese_poker import computer, endings, puzzles, rules
from games.chinese_poker.endings import Ending
from games.chinese_poker.plays import Play, plays_in
from games.chinese_poker.puzzles import CYCLE, LESSONS, Puzzle
from games.chinese_poker.rules import State
from games.chinese_poker.solver import YOU, Solver
from games.chinese_poker.themes import Theme
from tools.puzzles.rating import choices, rated
from tools.puzzles.variety import FEWEST_MOVES, rules_that_find

MOST_IN_A_HAND = 10
MOST_BY_ONE_RULE, MOST_OF_ONE_THEME = 0.3, 0.3
MOST_RATED_BELOW = {850: 0.2, 1100: 0.25, 1350: 0.3}
"""Easy puzzles are far the commonest, so each band of ratings has a largest share too."""
_SLACK = 30
"""Without some room to begin with, the first few puzzles would use up every share."""
_LEADS = 0.35
_SMALL, _LESSON_POOL = 14, 8000
_SOURCES = (None, *[7, 8, 8, 9] * 3, MOST_IN_A_HAND)
"""These are the largest hands to deal, in turn. None stands for a real game."""
_THURSDAY = 3
"""Day 0 was a Thursday."""


def from_a_game(rng: Random) -> list[Ending]:
    """Return the last turns of a game between computers."""
    state, found = rules.deal(rng), []
    while (seat := rules.to_move(state)) is not None:
        if max(map(len, state.hands)) <= MOST_IN_A_HAND:
            found.append(Ending.of(state, seat))
        state = rules.play(state, seat, computer.choose_at(rules.view(state, seat), 0.5, rng))
    return rng.sample(found, len(found))


def dealt(rng: Random, most: int = MOST_IN_A_HAND) -> list[Ending]:
    """Deal whole sets, which are much more common in a real ending than in a short random hand."""
    deck = list(shuffled(DECK + JOKERS, rng))

    def hand(size: int, sets: tuple[int, ...]) -> Cards:
        held: list[Card] = []
        while len(held) < size:
            held += [card for card in deck if card.rank is deck[0].rank][: rng.choice(sets)]
            deck[:] = (card for card in deck if card not in held)
        return tuple(held[:size])

    yours = hand(rng.randint(4, most), (1, 1, 1, 2, 2, 3, 4))
    theirs = [hand(rng.randint(1, most - 2), (1, 1, 1, 1, 2, 2, 3)) for _ in range(2)]
    ending = Ending.of(State((yours, *theirs), YOU), YOU)
    if rng.random() < _LEADS:
        return [ending]
    top = rng.choice(plays_in(hand(rng.choice((1, 1, 2)), (2,))))
    return [ending._replace(to_beat=endings.written(top.ranks), passes=rng.randrange(2))]


def answer_to(ending: Ending) -> Play | None:
    """Return the only win, if this is worth asking: playing without thought must lose."""
    if len(endings.moves(ending.state)) < FEWEST_MOVES or not (win := endings.only_win(ending)):
        return None
    *_, end = endings.played_out(Solver(), ending.state, endings.plain_move)
    return win if end.hands[YOU] else None


def found(sources: Iterator[list[Ending]]) -> Iterator[tuple[Puzzle, Play]]:
    """Yield at most one puzzle from each source, since a game's endings resemble each other."""
    for source in sources:
        for ending in source:
            if (win := answer_to(ending)) and choices(Solver(), ending):
                yield rated(ending), win
                break


def lessons(rng: Random) -> list[Puzzle]:
    """Find small puzzles with one idea, and put the easiest in rounds of every theme."""
    pool = {puzzle for puzzle, _ in islice(found(dealt(rng, 7) for _ in count()), _LESSON_POOL)}
    simple = [
        puzzle
        for puzzle in sorted(pool, key=lambda puzzle: (puzzle.rating, puzzle.ending))
        if len(puzzle.themes) == 1 and sum(map(len, puzzle.ending.state.hands)) <= _SMALL
    ]
    by_theme = [[puzzle for puzzle in simple if puzzle.themes == (theme,)] for theme in Theme]
    return list(islice(filter(None, chain(*zip_longest(*by_theme))), LESSONS))


def more(have: list[Puzzle], wanted: int, rng: Random) -> list[Puzzle]:
    """Add puzzles, refusing those that would let one rule of thumb, theme or rating prevail."""
    made, shares = {each.ending: each for each in have}, Counter[str]()
    sources = (dealt(rng, most) if most else from_a_game(rng) for most in cycle(_SOURCES))
    for puzzle, win in found(sources):
        if len(made) >= wanted:
            break
        most = dict.fromkeys(rules_that_find(puzzle.ending, win), MOST_BY_ONE_RULE)
        most[f"theme {puzzle.themes[0]}"] = MOST_OF_ONE_THEME
        if band := next((top for top in MOST_RATED_BELOW if puzzle.rating < top), None):
            most[f"below {band}"] = MOST_RATED_BELOW[band]
        added = len(made) - len(have) + _SLACK
        if puzzle.ending not in made and all(shares[it] <= most[it] * added for it in most):
            made[puzzle.ending] = puzzle
            shares.update(most.keys())
    return list(made.values())


def with_days(made: list[Puzzle], rng: Random) -> list[Puzzle]:
    """Give each weekday a seventh of some puzzles, from Monday's easiest to Sunday's hardest."""
    chosen = sorted(rng.sample(made[LESSONS:], CYCLE), key=lambda puzzle: puzzle.rating)
    days = sorted(rng.sample(range(CYCLE), CYCLE), key=lambda day: (day + _THURSDAY) % 7)
    day_of = dict(zip(chosen, days, strict=True))
    return [puzzle._replace(day=day_of.get(puzzle)) for puzzle in made]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=3000)
    parser.add_argument("--seed", default="2026")
    args = parser.parse_args()
    rng = Random(args.seed)
    if puzzles.FILE.exists():
        made = more(list(puzzles.shipped().values()), args.count, rng)
    else:
        made = with_days(more(lessons(rng), args.count, rng), rng)
    with puzzles.FILE.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, delimiter="\t", lineterminator="\n")
        writer.writerow(puzzles.COLUMNS)
        writer.writerows((*it.ending, it.rating, " ".join(it.themes), it.day) for it in made)
    print(f"{puzzles.FILE.name} holds {len(made):,} puzzles.")


if __name__ == "__main__":
    main()
