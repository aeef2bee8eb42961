from importlib.resources import files

import pytest

from games.boggle.dictionary import builtin


@pytest.mark.parametrize(
    "word", ["green", "greet", "quit", "app", "email", "emoji", "colour", "color", "cafe", "noobs"]
)
def test_ordinary_words_count_and_may_be_said(word):
    assert word in builtin()
    assert builtin().is_sayable(word)


@pytest.mark.parametrize(
    "text", ["", "at", "london", "kcal", "gree1", "can't", "Quit", "Qat", "qit", "quuit", "é"]
)
def test_names_abbreviations_and_junk_do_not_count(text):
    assert text not in builtin()


@pytest.mark.parametrize(
    ("word", "common", "familiar", "sayable"),
    [
        ("green", True, True, True),
        ("abaft", False, True, True),
        ("qat", False, False, False),
        ("damn", True, True, False),
    ],
)
def test_tiers(word, common, familiar, sayable):
    words = builtin()
    assert word in words
    assert (words.is_common(word), words.is_familiar(word)) == (common, familiar)
    assert words.is_sayable(word) == sayable


@pytest.mark.parametrize(
    "word", ["paleface", "midgets", "crippled", "oriental", "mongolism", "bitchiest", "gypsies"]
)
def test_slurs_and_their_inflections_score_but_are_never_said(word):
    assert word in builtin()
    assert not builtin().is_sayable(word)


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("NOTICE.txt", "modified version"),
        ("LICENSE-scowl.txt", "Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved."),
        ("LICENSE-cuss.txt", "MIT License"),
        ("LICENSE-naughty-words.txt", "Attribution 4.0"),
    ],
)
def test_the_notices_ship_beside_the_words(name, line):
    assert line in (files("games.boggle") / "data" / name).read_text(encoding="utf-8")
