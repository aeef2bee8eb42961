import csv
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.boggle import solver, trie
from games.boggle.board import points
from games.boggle.notation import read_board
from games.boggle.solver import TooManyPaths, solve

PRINCETON = Path(__file__).parents[4] / "shared" / "boggle" / "princeton"


def can_trace(board, word):
    tiles = {
        (y, x): tile.replace("q", "qu") for y, row in enumerate(board) for x, tile in enumerate(row)
    }

    def spells(rest, path):
        return not rest or any(
            spells(rest.removeprefix(letters), [*path, (y, x)])
            for (y, x), letters in tiles.items()
            if rest.startswith(letters)
            and (y, x) not in path
            and (not path or max(abs(y - path[-1][0]), abs(x - path[-1][1])) == 1)
        )

    return spells(word, [])


boards = st.integers(1, 3).flatmap(
    lambda width: st.lists(st.text("azqu", min_size=width, max_size=width), min_size=1, max_size=3)
)


@settings(derandomize=True, deadline=None)
@given(boards, st.lists(st.text("azqu", min_size=1, max_size=8), max_size=40))
def test_it_agrees_with_tracing_each_word(rows, words):
    expected = {word for word in words if len(word) >= 3 and can_trace(rows, word)}
    assert solve(tuple(rows), trie.from_words(words)) == expected


def test_long_paths_through_equal_tiles_lose_no_word():
    words = ["a" * before + "z" + "a" * after for before in range(2, 10) for after in range(8)]
    expected = {word for word in words if len(word) <= 9}
    assert solve(("zaa", "aaa", "aaa"), trie.from_words(words)) == expected


def test_a_search_that_would_not_end_is_stopped(monkeypatch):
    monkeypatch.setattr(solver, "MOST_LONG_PATHS", 1000)
    with pytest.raises(TooManyPaths):
        solve(("a" * 9,) * 9, trie.from_words(["a" * 60]))


@pytest.mark.skipif(not PRINCETON.is_dir(), reason="needs ../shared/boggle beside the checkout")
def test_all_the_princeton_boards_score_as_expected():
    @cache
    def word_list(name):
        return trie.from_words((PRINCETON / name).read_text().lower().split())

    expected, results = {}, {}
    for case in csv.DictReader(
        (PRINCETON / "expected.tsv").read_text().splitlines(), delimiter="\t"
    ):
        _size, *rows = (PRINCETON / case["board"]).read_text().splitlines()
        words = solve(read_board("/".join(rows) + "/").board, word_list(case["dictionary"]))
        results[case["board"]] = (sum(map(points, words)), len(words))
        expected[case["board"]] = (int(case["score"]), int(case["words"]))
    assert len(results) == 41
    assert results == expected
