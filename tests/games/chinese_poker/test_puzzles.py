from collections import Counter
from datetime import UTC, datetime
from random import Random
from statistics import mean

import pytest

from games.chinese_poker import coach, endings, puzzles, rules
from games.chinese_poker.endings import Ending, written
from games.chinese_poker.solver import YOU, Solver, TooHard
from games.chinese_poker.themes import Theme, theme_of
from tools.puzzles import make
from tools.puzzles.prove import proved, surely_wins
from tools.puzzles.rating import rated
from tools.puzzles.variety import rules_that_find

EXAMPLES = {
    Ending("5 5 5 5 bj", "6 6 8", "A A"): ("5 5 5 5", Theme.BOMB),
    Ending("3 2 2 rj", "J", "6 6 K", "Q"): ("rj", Theme.BLOCK),
    Ending("3 3 5 10 K K K rj", "9 10 J J Q Q", "3 3 8 2"): ("10", Theme.BAIT),
    Ending("7 8 8 9 9 9 J", "6 8 8 K", "4 7 rj", "K"): ("", Theme.PASS),
}


def shipped():
    return list(puzzles.shipped().values())


@pytest.mark.parametrize("ending", EXAMPLES)
def test_a_worked_example_has_its_one_win(ending):
    [win] = endings.winning_moves(Solver(), ending.state)
    assert written(win.ranks) == EXAMPLES[ending][0]
    assert coach.hint(ending.state).move == win


@pytest.mark.parametrize("ending", [list(EXAMPLES)[at] for at in (0, 2, 3)])
def test_a_theme_comes_from_the_winning_move(ending):
    assert theme_of(ending.state, coach.hint(ending.state).move) is EXAMPLES[ending][1]


def test_the_solver_agrees_with_a_plain_search():
    rng, verdicts = Random(1), Counter()
    for _ in range(150):
        [ending], solver, known = make.dealt(rng, 6), Solver(), {}
        for move in endings.moves(ending.state):
            state = endings.after(ending.state, move)
            assert solver.wins(state) == surely_wins(state, known), (ending, move)
            verdicts[solver.wins(state)] += 1
    assert min(verdicts[True], verdicts[False]) > 100


def test_the_solver_stops_at_its_bound():
    solver = Solver(most_positions=500)
    with pytest.raises(TooHard):
        solver.wins(rules.State(rules.deal(Random(1)).hands, YOU))
    assert solver.positions == 501


def test_a_seeded_sample_is_proved_and_rated_as_the_file_says():
    small = [each for each in shipped() if sum(map(len, each.ending.state.hands)) <= 16]
    for puzzle in Random(1).sample(small, 15):
        assert proved(puzzle) == coach.solution(puzzle.ending.state)[0].move
        assert rated(puzzle.ending) == puzzle._replace(day=None)


def test_every_wrong_move_is_beaten_and_every_right_one_leaves_a_win():
    for puzzle in Random(2).sample(shipped(), 15):
        for state, _, _ in coach.solution(puzzle.ending.state):
            for move in endings.moves(state):
                reached = endings.after(state, *coach.reply(state, move))
                if Solver().wins(endings.after(state, move)):
                    assert Solver().wins(reached)
                    assert not reached.hands[YOU] or endings.moves(reached)[0].ranks
                else:
                    assert rules.winners(reached) in ((1,), (2,))


def test_the_defence_leaves_you_the_least_to_luck():
    chosen_from_several = 0
    for puzzle in Random(3).sample(shipped(), 30):
        solver, state = Solver(), puzzle.ending.state
        first, *answers = coach.reply(state, coach.hint(state).move)
        state = endings.after(state, first)
        lucks = {move: solver.luck(endings.after(state, move)) for move in endings.moves(state)}
        assert lucks[answers[0]] == min(lucks.values())
        chosen_from_several += len(set(lucks.values())) > 1
    assert chosen_from_several


@pytest.mark.slow
def test_no_rule_of_thumb_answers_a_third_and_some_answers_are_a_pass():
    answers = {each.ending: endings.only_win(each.ending) for each in shipped()}
    found = Counter(rule for each in answers.items() for rule in rules_that_find(*each))
    assert max(found.values()) <= len(answers) / 3
    assert found["pass"] >= 20


def test_the_file_has_enough_different_puzzles_and_begins_with_lessons():
    assert len(shipped()) == len(puzzles.FILE.read_text().splitlines()) - 1 >= 2000
    assert all(len(each.themes) == 1 for each in shipped()[: puzzles.LESSONS])
    assert len({each.themes for each in shipped()[: len(Theme)]}) >= len(Theme) - 1


def test_a_puzzle_is_named_by_its_position_alone():
    assert puzzles.identity(Ending("5 5 5 5 bj", "6 6 8", "A A")) == 0x9F792048239DD5


def test_adding_puzzles_leaves_the_others_as_they_were():
    have = shipped()[:5]
    grown = make.more(have, 7, Random(1))
    assert (grown[:5], len(grown)) == (have, 7)


def test_a_week_goes_from_easy_to_hard():
    monday = int(datetime(2027, 1, 4, tzinfo=UTC).timestamp()) // 86400
    for start in (monday, monday + 7 * 200):
        week = [puzzles.of_day(start + day).rating for day in range(7)]
        assert week == sorted(week)
        assert week[-1] > week[0] + 400


def test_the_next_puzzle_is_unseen_and_near_the_rating():
    rng, seen = Random(1), set()
    for rating in (1100, 1300, 1600):
        chosen = []
        for _ in range(10):
            chosen.append(puzzle := puzzles.next_for(rating, seen, rng))
            assert puzzle.day is None
            assert puzzles.identity(puzzle.ending) not in seen
            seen.add(puzzles.identity(puzzle.ending))
        assert mean(abs(each.rating - rating) for each in chosen) < 40
    assert abs(puzzles.next_for(1300, puzzles.shipped(), rng).rating - 1300) < 40


def test_a_missed_win_is_found_unless_the_table_made_the_move():
    start = Ending("5 5 5 5 bj", "6 6 8", "A A").state
    wrong, *_, right = endings.moves(start)
    lost, won = (endings.after(start, *coach.reply(start, move)) for move in (wrong, right))
    assert endings.missed_win(lost, YOU) == 0
    assert endings.missed_win(lost, YOU, frozenset({0})) is None
    assert endings.missed_win(won, YOU) is None
