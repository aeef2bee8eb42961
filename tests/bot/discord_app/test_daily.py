"""/daily, and the daily post. The simulation begins at midnight, UTC."""

import re
import sqlite3
from contextlib import closing
from random import Random

from bot.tables.steps.deadlines import DAY
from games.boggle.board import points
from games.boggle.solver import words_on
from tests.simulated import Server, board_of, code_block, labels, said, words_of


async def begin(night, player):
    offer = (await night.start(player, "daily")).response.message
    await night.press(player, offer, "Start")
    return night.hand(player)


async def attempt(night, player, words, also=""):
    """Send that many of the best words, and let the time run out."""
    screen = await begin(night, player)
    best = words_of(screen)
    await night.enter(player, screen, " ".join([*best[:words], also]))
    await night.wait(182)
    return night.hand(player), best


async def test_only_start_shows_the_board_and_uses_the_attempt(night):
    early = (await night.start(night.ann, "daily")).response.message
    assert "Join touching tiles" in early.content
    assert "No streak yet" in early.content
    assert "```" not in early.content
    await night.wait(600)

    running = await begin(night, night.ann)
    assert "Enter words" in labels(running)
    await night.press(night.ann, early, "Start")
    assert night.hand(night.ann).content == running.content, "a second Start gives no more time"
    form = await night.press(night.ann, night.hand(night.ann), "Enter words")
    assert code_block(running) in form.modal["components"][0]["content"]


async def test_everyone_gets_the_same_board_once_and_privately(night):
    first, best = await attempt(night, night.ann, 1)
    second, _ = await attempt(night, night.bob, 3)
    assert code_block(first) == code_block(second)
    assert re.search(r"#1 Bob: .*\n#2 Ann: .*\nYour place: #1 of 2", second.content)
    assert "Streak: 1 day." in second.content
    par = re.search(r"on hard scores (\d+). The best possible is (\d+)", first.content)
    assert 0 < int(par[1]) < int(par[2]) == sum(map(points, words_on(board_of(first))))
    assert par[0] in second.content
    assert best[1] not in first.content
    assert night.public() == []

    again = await night.start(night.ann, "daily")
    assert "#2 of 2" in said(again)
    assert labels(again.response.message) == ["Share"]
    in_a_dm = said(await night.ann.user.slash("daily"))
    assert "from 1 word" in in_a_dm
    assert "Bob" not in in_a_dm


async def test_an_attempt_that_ends_elsewhere_shows_nothing_of_the_server_where_it_began(night):
    await attempt(night, night.bob, 1)
    await begin(night, night.ann)
    other = night.env.create_guild()
    there, ann = other.create_text_channel("games"), other.add_member(night.ann.user)
    await night.wait(0.01)
    await ann.slash(there, "daily")
    await night.wait(182)
    result = night.hand(ann, there).content
    assert "counts only where you began it" in result
    assert "Bob" not in result


async def test_a_shared_result_spoils_nothing_and_invites_the_others(night):
    result, best = await attempt(night, night.ann, 3)
    await night.press(night.ann, result, "Share")
    (shared,) = night.public()
    assert f"daily 2026-01-01: {sum(map(points, best[:3]))} points, 3 words" in shared.content
    assert not set(best[:3]) & set(re.findall(r"\w+", shared.content))
    assert "```" not in shared.content

    offer = await night.press(night.bob, shared, "Play today's board")
    assert (offer.ephemeral, labels(offer.response.message)) == (True, ["Start"])
    await night.forge(night.bob, shared, result.components[0].children[0].custom_id)
    assert [each.content for each in night.public()] == [shared.content]


async def test_a_pasted_list_is_not_ranked(night):
    junk = " ".join(f"zz{one}{other}" for one in "bcdfghj" for other in "bcdfghj")
    result, _ = await attempt(night, night.ann, 9, junk)
    assert "Not ranked" in result.content
    assert "#1 of 1" in (await attempt(night, night.bob, 1))[0].content
    assert "Ann" not in said(await night.start(night.bob, "leaderboard", game="daily"))


async def test_the_next_day_has_yesterdays_words_the_streak_and_the_months_totals(night):
    first, best = await attempt(night, night.ann, 1)
    await night.restart(down_for=DAY)
    offer = (await night.start(night.ann, "daily")).response.message
    assert "Streak: 1 day." in offer.content
    assert labels(offer) == ["Start", "Review last board"]
    second, next_best = await attempt(night, night.ann, 1)
    assert code_block(first) != code_block(second)
    assert f"Yesterday's best words: {', '.join(best[:5])}." in second.content
    assert "Streak: 2 days." in second.content
    total = points(best[0]) + points(next_best[0])
    assert f"#1 Ann: {total} points" in said(
        await night.start(night.bob, "leaderboard", game="daily")
    )
    await night.restart(down_for=2 * DAY)
    assert "played 2" in await night.stats(night.ann)
    assert "Streak: 1 day." in (await attempt(night, night.ann, 1))[0].content
    await night.restart(down_for=28 * DAY)
    assert "Nobody here" in said(await night.start(night.bob, "leaderboard", game="daily"))


async def test_an_attempt_runs_on_over_midnight_and_a_restart(night):
    await night.restart(down_for=DAY - 60)
    screen = await begin(night, night.ann)
    await night.restart(down_for=90)
    resumed = (await night.start(night.ann, "daily")).response.message
    assert code_block(resumed) == code_block(screen)
    assert "Accepted" in said(await night.enter(night.ann, resumed, words_of(screen)[0]))
    await night.wait(95)
    await night.press(night.ann, night.hand(night.ann), "Share")
    assert "daily 2026-01-01" in night.table().content
    assert code_block(await begin(night, night.ann)) != code_block(screen)


async def test_deleting_your_data_gives_no_second_attempt(night, tmp_path):
    def stored():
        with closing(sqlite3.connect(tmp_path / "games.db")) as database:
            marks = database.execute("SELECT count(*) FROM daily_marks").fetchone()[0]
            return marks, str(night.ann.id) in "".join(database.iterdump())

    await night.restart(down_for=DAY - 600)
    offer = (await night.start(night.ann, "daily")).response.message
    await attempt(night, night.ann, 1)
    for _ in range(2):
        stats = (await night.start(night.ann, "stats")).response.message
        confirm = (await night.press(night.ann, stats, "Delete my data")).response.message
        assert "One mark" in said(await night.press(night.ann, confirm, "Yes, delete everything"))
    assert "have used today's attempt" in said(await night.start(night.ann, "daily"))
    assert "have used today's attempt" in said(await night.press(night.ann, offer, "Start"))
    assert stored() == (1, False)
    await night.wait(600)
    assert stored() == (0, False)
    assert "Enter words" in labels(await begin(night, night.ann))


async def test_the_board_does_not_follow_from_the_date(tmp_path):
    boards = set()
    for seed in (1, 2):
        night = Server(f"sqlite:///{tmp_path}/{seed}.db")
        night.rng = Random(seed)
        async with night:
            boards.add(code_block(await begin(night, night.ann)))
    assert len(boards) == 2


async def posting_to(night):
    manager, news = night.member("Meg", manage_guild=True), night.guild.create_text_channel("news")
    await night.wait(0.01)
    assert f"<#{news.id}>" in said(await night.start(manager, "settings", daily_channel=news))
    return manager, news


async def test_a_post_a_day_tells_of_yesterday_once_its_last_attempt_is_over(night):
    manager, news = await posting_to(night)
    await attempt(night, night.ann, 1)
    await night.restart(down_for=DAY - 200)
    _, best = await attempt(night, night.bob, 3)
    assert night.public(news) == []
    await night.wait(60)
    (post,) = night.public(news)
    assert re.search(r"2 players:\n#1 Bob: .*\n#2 Ann: ", post.content)
    assert f"Best word: {best[0]}, by Bob" in post.content
    assert "streak: 1 day" in post.content
    assert labels(post) == ["Play today's board"]

    await night.restart(down_for=600)
    settings = (await night.start(manager, "settings")).response.message
    assert "Daily post: off" in said(
        await night.press(manager, settings, "Turn off the daily post")
    )
    await night.start(manager, "settings", daily_channel=news)
    await night.wait(300)
    await night.press(manager, settings, "Turn off the daily post")
    await night.restart(down_for=DAY)
    await night.wait(5)
    assert len(night.public(news)) == 1


async def test_a_post_is_late_after_downtime_and_stops_while_nobody_plays(night):
    _, news = await posting_to(night)

    async def posts_after(down_for):
        await night.restart(down_for=down_for)
        await night.wait(5)
        return len(night.public(news))

    assert await posts_after(2 * DAY + 60) == 0, "the missed day's is dropped, and today's not due"
    assert [await posts_after(each) for each in (3600, DAY, DAY)] == [1, 2, 2]
    await attempt(night, night.ann, 1)
    assert await posts_after(DAY) == 3
