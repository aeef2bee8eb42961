"""Every screen of the gallery, in every language."""

import re

import pytest

from bot import locales
from bot.screens.screen import note
from games.wording import _
from tests.gallery import Exhibit, gallery, scenes
from tests.gallery.reading import Pseudo, key_of, text_of
from tests.limits import assert_fits
from tools.translate.extracting import extracted

# Mentions, times and links, which Discord words itself; commands; and the names of the players.
NOT_OURS = re.compile(rf"<[^ >]+>|/[a-z]+|\b(?:Qu|{'|'.join(scenes.NAMES)})\b")


@pytest.fixture
def pseudo(monkeypatch):
    catalogue = Pseudo()
    monkeypatch.setattr(locales, "catalogue", lambda language: catalogue)
    return catalogue


def english_in(exhibit):
    text = NOT_OURS.sub("", text_of(exhibit.screen, "pseudo"))
    return {word for word in re.findall("[A-Za-z]{2,}", text) if word.lower() not in exhibit.data}


@pytest.mark.parametrize("language", locales.languages())
def test_every_screen_fits(language):
    for exhibit in gallery(language):
        try:
            assert_fits(exhibit.screen, language)
        except AssertionError as error:
            error.add_note(f"{exhibit.name}\n{text_of(exhibit.screen, language)}")
            raise


def test_all_text_is_in_messages_that_translators_are_given(pseudo):
    left = {
        (each.name, *sorted(words)) for each in gallery("pseudo") if (words := english_in(each))
    }
    assert left == set()
    assert pseudo.asked_for - set(map(key_of, extracted())) == set()


def test_text_that_is_pasted_together_is_caught(pseudo):
    assert english_in(Exhibit("whole", note(_("Your turn.")))) == set()
    assert english_in(Exhibit("pasted", note(_("Your turn.") + "!"))) == {"Your", "turn"}
