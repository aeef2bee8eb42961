"""Boggle and the daily board in Spanish, French and Portuguese."""

import pytest

from games.boggle.dictionary import builtin
from games.boggle.solver import words_on
from tests.simulated import board_of, is_over

NAMES = {"es": "Spanish", "fr": "French", "pt": "Portuguese"}


def accented(screen, language):
    """The printable words that have an accent, longest first: plain letters to spelling."""
    words = builtin(language)
    sayable = filter(words.is_sayable, words_on(board_of(screen), language))
    spellings = {word: words.spelling(word) for word in sorted(sayable, key=lambda w: (-len(w), w))}
    return {word: spelling for word, spelling in spellings.items() if word != spelling}


@pytest.mark.parametrize("language", NAMES)
async def test_a_round_shows_real_spellings_and_names_its_language(night, language):
    await night.start(night.ann, "boggle", language=language, seconds=30, level="easy")
    grid = night.table()
    assert f"Language: {NAMES[language]}." in grid.content
    words = accented(grid, language)
    first, spelling = next(iter(words.items()))

    await night.enter(night.ann, grid, " ".join([*words, first]))
    verdicts = night.private(night.ann)[-1].content
    assert f"{spelling} +" in verdicts
    assert f"You already have it: {spelling}" in verdicts
    await night.wait(32)
    end = night.table()
    assert is_over(end)
    assert spelling in end.content
    assert f"Language: {NAMES[language]}." in end.content
    assert f"longest word: {spelling} ({NAMES[language]})" in await night.stats(night.ann)

    await night.press(night.ann, end, "Play again")
    assert f"Language: {NAMES[language]}." in night.table().content


async def test_the_daily_board_is_in_the_servers_language(night):
    await night.start(night.member("Boss", manage_guild=True), "settings", language="es")
    offer = (await night.start(night.ann, "daily")).response.message
    assert "Language: Spanish." in offer.content
    await night.press(night.ann, offer, "Start")
    plain, spelling = next(iter(accented(night.hand(night.ann), "es").items()))
    await night.enter(night.ann, night.hand(night.ann), plain)
    await night.wait(182)
    result = night.hand(night.ann).content
    assert f"{spelling} +" in result
    assert "Language: Spanish." in result
