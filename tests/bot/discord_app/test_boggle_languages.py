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
async def test_a_round_shows_real_spellings_and_names_its_language(server, language):
    await server.start(server.ann, "boggle", language=language, seconds=30, level="easy")
    grid = server.table()
    assert f"· {NAMES[language]}" in grid.content
    words = accented(grid, language)
    first, spelling = next(iter(words.items()))

    await server.enter(server.ann, grid, " ".join([*words, first]))
    verdicts = server.private(server.ann)[-1].content
    assert f"{spelling} +" in verdicts
    assert f"You already have: {spelling}" in verdicts
    await server.wait(32)
    end = server.table()
    assert is_over(end)
    assert spelling in end.content
    assert f"Language: {NAMES[language]}" in end.content
    assert f"longest word: {spelling} ({NAMES[language]})" in await server.stats(server.ann)

    await server.press(server.ann, end, "Play again")
    assert f"· {NAMES[language]}" in server.table().content


async def test_the_daily_board_is_in_the_servers_language(server):
    await server.start(server.member("Boss", manage_guild=True), "settings", language="es")
    offer = (await server.start(server.ann, "daily")).response.message
    assert "Language: Spanish" in offer.content
    await server.press(server.ann, offer, "Start")
    plain, spelling = next(iter(accented(server.hand(server.ann), "es").items()))
    await server.enter(server.ann, server.hand(server.ann), plain)
    await server.wait(182)
    result = server.hand(server.ann).content
    assert f"{spelling} +" in result
    assert "Language: Spanish" in result
