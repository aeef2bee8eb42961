"""Ranks, milestones and the first screen of /stats."""

import re

import pytest

from bot.tables.steps.deadlines import DAY
from tests.bot.features.daily.test_commands import attempt
from tests.simulated import labels, said, words_of

RANK = r"(\w+): (\d+)% of this board\."


async def round_of(server, words, **options):
    await server.start(server.ann, "boggle", **options)
    await server.enter(server.ann, server.table(), " ".join(words_of(server.table())[:words]))
    await server.wait(200)
    return server.table().content


async def test_a_result_names_a_rank_and_a_milestone_only_when_it_is_new(server):
    first = await round_of(server, 1)
    assert re.search(RANK + r" \d+ more points? for \w+\.", first)
    assert "🌟" not in first
    assert "A new best rank for Ann: Genius!" in await round_of(server, 150, level="easy")
    assert "A first win against hard" in await round_of(server, 150, level="hard")
    assert "first win" not in await round_of(server, 150, level="hard")


async def test_a_shared_daily_carries_the_rank(server):
    result, _ = await attempt(server, server.ann, 3)
    await server.press(server.ann, result, "Share")
    assert re.search(RANK, result.content)[0] in server.public()[-1].content


async def test_after_days_away_the_best_streak_is_shown_and_the_rules_are_not(server):
    for _ in range(2):
        await attempt(server, server.ann, 1)
        await server.restart(down_for=DAY)
    await server.restart(down_for=3 * DAY)
    offer = said(await server.start(server.ann, "daily"))
    assert "Your best is 2 days." in offer
    assert "Join touching tiles" not in offer
    assert "streak 0 days (best 2)" in said(await server.start(server.ann, "stats"))


@pytest.mark.slow
async def test_stats_open_on_progress_with_the_detail_behind_a_button(server):
    for words, then in ((1, 1), (1, 1), (1, 35), (20, 1), (20, 1), (20, 0)):
        await attempt(server, server.ann, words)
        await server.restart(down_for=then * DAY)
    for _ in range(2):
        await round_of(server, 150)
    await server.start(server.ann, "stats")
    first = server.hand(server.ann)
    assert re.match(r"### Up \d+ points of the board since last month", first.content)
    assert re.search(r"Boggle: \d+ ▲\d+", first.content)
    assert "adds up gains in Boggle and Chinese Poker" in first.content
    assert "rating over time" in first.attachments[0].description
    assert labels(first) == ["Details", "Privacy"]

    await server.press(server.ann, first, "Details")
    details = server.hand(server.ann)
    assert (details.id, details.attachments) == (first.id, [])
    assert "best score" in details.content
    await server.press(server.ann, details, "Back")
    assert server.hand(server.ann).content == first.content
