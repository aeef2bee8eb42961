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
    "words",
    [
        "max maxed maxes sec secs cyber rec abs prelim prelims",
        "bestie besties chatbot chatbots barcode barcodes rebrand rebranded rebranding",
        "pesto naan gamer gamers quinoa hoodie hoodies upload uploads uploaded uploading",
    ],
    ids=["clipped", "new", "everyday"],
)
def test_a_word_and_its_ordinary_forms_may_be_said_together(words):
    assert [word for word in words.split() if not builtin().is_sayable(word)] == []


@pytest.mark.parametrize("word", ["tyreo", "analyticalally", "symmetricly", "acumens", "wifes"])
def test_non_words_that_scored_still_score_but_are_not_familiar(word):
    assert word in builtin()
    assert not builtin().is_familiar(word)


@pytest.mark.parametrize("name", ["obama", "youtube", "sarah", "ikea", "pokemon"])
def test_frequent_names_stay_out(name):
    assert name not in builtin()


@pytest.mark.parametrize("word", ["james", "jordan", "boston", "shaw", "alberts"])
def test_a_rare_word_is_not_made_familiar_by_a_namesake(word):
    assert word in builtin()
    assert not builtin().is_familiar(word)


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
    "word",
    [
        *("paleface", "midgets", "crippled", "oriental", "mongolism", "bitchiest", "gypsies"),
        *("coloreds", "coloureds", "aboriginals", "spinsters", "madmen", "mongoloid", "lesbos"),
    ],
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
        ("LICENSE-wordnet.txt", "Princeton University"),
        ("LICENSE-dictionary-es.txt", "MPL"),
        ("LICENSE-dictionary-fr.txt", "Mozilla Public License"),
        ("LICENSE-dictionary-pt.txt", "Mozilla Public License"),
        ("LICENSE-an-array-of-spanish-words.txt", "MIT License"),
        ("LICENSE-an-array-of-french-words.txt", "MIT License"),
        ("NOTICE.txt", "CC BY-SA 4.0"),
    ],
)
def test_the_notices_ship_beside_the_words(name, line):
    assert line in (files("games.boggle") / "data" / name).read_text(encoding="utf-8")
