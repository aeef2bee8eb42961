from contextlib import suppress
from string import ascii_lowercase

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.boggle.notation import MOST_TILES, Reading, UnreadableBoard, read_board

seeded = settings(derandomize=True, deadline=None)


@pytest.mark.parametrize(
    "text",
    [
        "pers/latg/sine/teqs",
        "PERS/LATG/SINE/TEQS/",
        "pers latg sine teqs",
        "pers, latg, sine, tequs",
        "Pers / Latg / Sine / TeQus",
        "P E R S\nL A T G\nS I N E\nT E Qu S\n",
        "p,e,r,s;l,a,t,g;s,i,n,e;t,e,qu,s",
        "p e r s l a t g s i n e t e qu s",
        "perslatgsineteqs",
        "PERSLATGSINETEQUS",
        " “pers|latg|sine|teqs” ",
    ],
)
def test_ways_to_write_one_board(text):
    assert read_board(text) == Reading(("pers", "latg", "sine", "teqs"))


@pytest.mark.parametrize("text", ["quit/abcd/efgh/ijkl", "Quit/Abcd/Efgh/Ijkl", "quitabcdefghijkl"])
def test_the_shape_tells_a_qu_tile_before_a_u(text):
    assert read_board(text).board == ("quit", "abcd", "efgh", "ijkl")


def test_spelling_settles_a_qu_that_the_shape_cannot():
    assert read_board("Qua/Qub").board == ("qa", "qb")
    assert read_board("q u a/q u b").board == ("qua", "qub")


def test_one_row_is_assumed_only_when_nothing_marks_it():
    assert read_board("cats") == Reading(("cats",), assumed_one_row=True)
    assert read_board("a" * 16 + "/") == Reading(("a" * 16,))
    assert read_board("a" * 25) == Reading(("aaaaa",) * 5)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "empty"),
        (" / ", "empty"),
        ("ab/c4", "'4' is not a tile"),
        ("abcd/efg/hijk", "these have 4, 3, 4"),
        ("qua/qub", "ambiguous: 'qu'"),
        ("abcdefghi", "ambiguous: 9 tiles could be 3x3"),
        pytest.param("a" * (MOST_TILES + 1), "at most 2,500 tiles", id="too many tiles"),
        pytest.param(" " * 30_000, "20,000 characters", id="too long"),
    ],
)
def test_an_unreadable_board_says_why(text, reason):
    with pytest.raises(UnreadableBoard, match=reason):
        read_board(text)


@seeded
@given(
    st.integers(1, 6).flatmap(
        lambda width: st.lists(st.text("abqu", min_size=width, max_size=width), min_size=1)
    ),
    st.sampled_from([" ", ",", ", "]),
    st.sampled_from(["q", "Qu"]),
)
def test_a_board_written_tile_by_tile_reads_back(rows, gap, qu):
    text = "".join(gap.join(row).replace("q", qu) + "/" for row in rows)
    assert read_board(text) == Reading(tuple(rows))


@seeded
@given(st.text() | st.text("aquQU /,;\né🙂"))
def test_any_text_is_a_rectangle_of_tiles_or_refused(text):
    with suppress(UnreadableBoard):
        board = read_board(text).board
        assert {len(row) for row in board} == {len(board[0])} != {0}
        assert set("".join(board)) <= set(ascii_lowercase)
