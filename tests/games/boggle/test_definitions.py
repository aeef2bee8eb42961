import re
from random import Random

import pytest

from games.boggle import dice
from games.boggle.definitions import define
from games.boggle.dictionary import builtin
from games.boggle.solver import words_on


@pytest.mark.parametrize(
    ("word", "part"),
    [
        ("taco", "tortilla"),
        ("are", "from be"),
        ("his", "belonging to him"),
        ("kale", "cabbage"),
        ("mice", "from mouse"),
        ("ran", "from run"),
        ("number", "(noun)"),
        ("chatbots", "from chatbot"),
    ],
)
def test_a_word_gets_its_usual_sense(word, part):
    assert part in define(word)


@pytest.mark.parametrize("word", ["", "x", "qzqz", "../x", "damn", "qat", "tyreo", "niño"])
def test_what_the_bot_may_not_spell_has_no_definition(word):
    assert define(word) is None


def test_most_printable_words_are_defined_and_no_definition_holds_a_muted_word():
    rng, words = Random(1), builtin()
    on_boards = {word for _ in range(12) for word in words_on(dice.roll(4, rng))}
    printable = list(filter(words.is_sayable, on_boards))
    definitions = list(filter(None, map(define, printable)))
    assert len(definitions) >= 0.9 * len(printable)
    used = set(re.findall("[a-z]+", " ".join(definitions).lower()))
    assert [word for word in used if words.is_familiar(word) and not words.is_sayable(word)] == []
