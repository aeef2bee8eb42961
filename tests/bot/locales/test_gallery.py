"""Every screen of the gallery, in every language."""

import re

import pytest

from bot import locales
from bot.screens.screen import Screen, note
from games.wording import _
from tests.gallery import Exhibit, gallery, scenes
from tests.gallery.reading import Pseudo, key_of, text_of
from tests.gallery.shape import assert_has_the_shape
from tests.limits import assert_fits
from tools.translate.extracting import extracted

# Mentions, times and links, which Discord words itself; commands; and the names of the players.
NOT_OURS = re.compile(rf"<[^ >]+>|</[^>]+>|/[a-z]+(?: remove)?|\b(?:Qu|{'|'.join(scenes.NAMES)})\b")
QUICK = ("en", "de")
SCROLLED = ("details", "rivalries")
"""Private lists that are looked up, and at their fullest are taller than a phone."""


@pytest.fixture
def pseudo(monkeypatch):
    catalogue = Pseudo()
    monkeypatch.setattr(locales, "catalogue", lambda language: catalogue)
    return catalogue


def english_in(exhibit):
    shown = NOT_OURS.sub("", text_of(exhibit.screen, "pseudo"))
    known = {*exhibit.data, "bolt", "pip"}  # the computers' names are the same in every language
    return {word for word in re.findall("[A-Za-z]{2,}", shown) if word.lower() not in known}


@pytest.mark.parametrize(
    "language",
    [
        pytest.param(each, marks=() if each in QUICK else pytest.mark.slow)
        for each in locales.languages()
    ],
)
def test_every_screen_fits(language):
    for exhibit in gallery(language):
        try:
            assert_fits(exhibit.screen, language)
            phones = 2 if exhibit.name.startswith(SCROLLED) else 1
            assert_has_the_shape(exhibit.screen, language, phones=phones)
        except AssertionError as error:
            error.add_note(f"{exhibit.name}\n{text_of(exhibit.screen, language)}")
            raise


@pytest.mark.parametrize(
    "screen",
    [
        Screen(board=("x" * 29,), heading="Too wide"),
        Screen(lines=("Too tall",) * 40, heading="Hello"),
        Screen(heading="A sentence."),
        Screen(lines=("A", "wall", "of", "lines")),
    ],
)
def test_a_misshapen_screen_is_caught(screen):
    with pytest.raises(AssertionError):
        assert_has_the_shape(screen, "en")


def test_all_text_is_in_messages_that_translators_are_given(pseudo):
    left = {
        (each.name, *sorted(words)) for each in gallery("pseudo") if (words := english_in(each))
    }
    assert left == set()
    assert pseudo.asked_for - set(map(key_of, extracted())) == set()


def test_text_that_is_pasted_together_is_caught(pseudo):
    assert english_in(Exhibit("whole", note(_("Your turn.")))) == set()
    assert english_in(Exhibit("pasted", note(_("Your turn.") + "!"))) == {"Your", "turn"}
