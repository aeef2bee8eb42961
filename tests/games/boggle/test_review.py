from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from games.boggle import dice, rules
from games.boggle.board import to_letters
from games.boggle.dictionary import builtin
from games.boggle.languages import LANGUAGES
from games.boggle.review import Haul, review
from games.boggle.solver import words_on
from games.boggle.typed import plain

BOARD = ("qiet", "shit", "rane", "dogs")


def finished(*sheets, board=BOARD, **changes):
    sheets = tuple(rules.Sheet(tuple(words.split()), joined=True) for words in sheets)
    return replace(rules.start(board, 60, 0, computer=True), sheets=sheets, over=True, **changes)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("size", [4, 5])
def test_every_printable_word_is_listed_best_first_with_a_true_path(language, size):
    board, dictionary = dice.roll(size, Random(1), language), builtin(language)
    words = review(finished("", board=board, language=language), 0).words
    printable = filter(dictionary.is_sayable, words_on(board, language))
    assert {word.spelling for word in words} == set(map(dictionary.spelling, printable))
    assert all(one.points >= other.points for one, other in pairwise(words))
    for word in words:
        traced = to_letters("".join(board[at // size][at % size] for at in word.path))
        assert traced == plain(word.spelling, language)
        assert len(set(word.path)) == len(word.path)
        for one, other in pairwise(word.path):
            assert max(abs(one // size - other // size), abs(one % size - other % size)) == 1


def test_a_muted_word_counts_for_its_finder_but_is_not_listed():
    facts = review(finished("shit quiet", ""), 0)
    assert "shit" not in repr(facts.words)
    assert facts.own_familiar == Haul(2, 3)
    assert facts.familiar.words > len(facts.words)
    assert facts.familiar.words + facts.rare.words == len(words_on(BOARD))


@pytest.mark.parametrize(("paper", "points"), [(False, 3), (True, 1)])
def test_a_word_that_two_found_scores_only_in_a_race(paper, points):
    facts = review(finished("quiet dog", "quiet", paper=paper), 0)
    quiet = next(word for word in facts.words if word.spelling == "quiet")
    assert (quiet.finders, quiet.cancelled, facts.own_familiar) == ((0, 1), paper, Haul(2, points))


def test_an_onlooker_has_no_share():
    assert review(finished("dog", ""), 2).own_familiar is None
