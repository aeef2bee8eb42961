"""/daily. The simulation begins at midnight, UTC."""

from random import Random

from bot.tables.steps.deadlines import DAY
from tests.simulated import Server, code_block, labels, said, words_of


async def attempt(night, player, words):
    """Send that many of the best words, and let the time run out."""
    screen = (await night.start(player, "daily")).response.message
    best = words_of(screen)
    await night.enter(player, screen, " ".join(best[:words]))
    await night.wait(182)
    return night.hand(player), best


async def test_everyone_gets_the_same_board_once_and_privately(night):
    first, best = await attempt(night, night.ann, 1)
    second, _ = await attempt(night, night.bob, 3)
    assert code_block(first) == code_block(second)
    assert "#1 of 2" in second.content
    assert "Streak: 1 day." in second.content
    share = second.content.split("Share it:\n")[1].splitlines()[0]
    assert share.startswith("Game Night daily 2026-01-01: ")
    assert share.endswith("3 words")
    assert best[1] not in first.content
    assert night.public() == []

    again = await night.start(night.ann, "daily")
    assert "#2 of 2" in said(again)
    assert labels(again.response.message) == []
    in_a_dm = await night.ann.user.slash("daily")
    assert "Share it" in said(in_a_dm)
    assert "Rank" not in said(in_a_dm)


async def test_the_form_shows_the_grid(night):
    screen = (await night.start(night.ann, "daily")).response.message
    form = await night.press(night.ann, screen, "Enter words")
    assert code_block(screen) in form.modal["components"][0]["content"]


async def test_the_next_day_shows_yesterdays_best_words_and_the_streak(night):
    first, best = await attempt(night, night.ann, 1)
    await night.wait(DAY)
    second, _ = await attempt(night, night.ann, 1)
    assert code_block(first) != code_block(second)
    assert f"Yesterday's best words: {', '.join(best[:5])}." in second.content
    assert "Streak: 2 days." in second.content
    await night.wait(2 * DAY)
    assert "played 2" in await night.stats(night.ann)
    assert "Streak: 1 day." in (await attempt(night, night.ann, 1))[0].content


async def test_an_attempt_runs_on_over_midnight_and_a_restart(night):
    await night.wait(DAY - 60)
    screen = (await night.start(night.ann, "daily")).response.message
    await night.restart(down_for=90)
    resumed = (await night.start(night.ann, "daily")).response.message
    assert code_block(resumed) == code_block(screen)
    assert "Accepted" in said(await night.enter(night.ann, resumed, words_of(screen)[0]))
    await night.wait(95)
    assert "daily 2026-01-01" in night.hand(night.ann).content
    today = (await night.start(night.ann, "daily")).response.message
    assert labels(today) == ["Enter words"]
    assert code_block(today) != code_block(screen)


async def test_the_board_does_not_follow_from_the_date(tmp_path):
    boards = set()
    for seed in (1, 2):
        night = Server(f"sqlite:///{tmp_path}/{seed}.db")
        night.rng = Random(seed)
        async with night:
            boards.add(code_block((await night.start(night.ann, "daily")).response.message))
    assert len(boards) == 2
