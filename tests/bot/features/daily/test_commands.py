"""/daily, and the daily post. The simulation begins at midnight, UTC."""

import re
import sqlite3
from contextlib import closing
from random import Random

import pytest

from bot.discord_app import custom_ids
from bot.tables.steps.deadlines import DAY
from games.boggle.board import points
from games.boggle.solver import words_on
from tests.databases import Database
from tests.simulated import Server, board_of, buttons, code_block, labels, said, words_of

PUZZLE = "🧩 Today's puzzle"


async def begin(server, player):
    offer = (await server.start(player, "daily")).response.message
    await server.press(player, offer, "Start")
    return server.hand(player)


async def attempt(server, player, words, also=""):
    """Send that many of the best words, and let the time run out."""
    screen = await begin(server, player)
    best = words_of(screen)
    await server.enter(player, screen, " ".join([*best[:words], also]))
    await server.wait(182)
    return server.hand(player), best


async def test_only_start_shows_the_board_and_uses_the_attempt(server):
    early = (await server.start(server.ann, "daily")).response.message
    assert "Join touching tiles" in early.content
    assert "No streak yet" in early.content
    assert "```" not in early.content
    await server.wait(600)

    running = await begin(server, server.ann)
    assert "Enter words" in labels(running)
    await server.press(server.ann, early, "Start")
    assert server.hand(server.ann).content == running.content, "a second Start gives no more time"
    form = await server.press(server.ann, server.hand(server.ann), "Enter words")
    assert code_block(running) in form.modal["components"][0]["content"]


async def test_everyone_gets_the_same_board_once_and_privately(server):
    first, best = await attempt(server, server.ann, 1)
    second, _ = await attempt(server, server.bob, 3)
    assert code_block(first) == code_block(second)
    assert re.search(r"#1 Bob: .*\n#2 Ann: .*\nYour place: #1 of 2", second.content)
    assert "Streak: 1 day." in second.content
    par = re.search(r"on hard scores (\d+)\.", first.content)
    assert 0 < int(par[1]) < sum(map(points, words_on(board_of(first))))
    assert par[0] in second.content
    assert best[1] not in first.content
    assert server.public() == []

    again = await server.start(server.ann, "daily")
    assert "#2 of 2" in said(again)
    assert labels(again.response.message) == ["Share", "Keep going", PUZZLE]
    in_a_dm = said(await server.ann.user.slash("daily"))
    assert "from 1 word" in in_a_dm
    assert "Bob" not in in_a_dm


async def test_an_attempt_that_ends_elsewhere_shows_nothing_of_the_server_where_it_began(server):
    await attempt(server, server.bob, 1)
    await begin(server, server.ann)
    other = server.env.create_guild()
    there, ann = other.create_text_channel("games"), other.add_member(server.ann.user)
    await server.wait(0.01)
    await ann.slash(there, "daily")
    await server.wait(182)
    result = server.hand(ann, there).content
    assert "only counts in the server" in result
    assert "Bob" not in result


async def test_a_shared_result_spoils_nothing_and_invites_the_others(server):
    result, best = await attempt(server, server.ann, 3)
    await server.press(server.ann, result, "Share")
    (shared,) = server.public()
    assert f"daily 2026-01-01: {sum(map(points, best[:3]))} points, 3 words" in shared.content
    assert not set(best[:3]) & set(re.findall(r"\w+", shared.content))
    assert "```" not in shared.content

    offer = await server.press(server.bob, shared, "Play today's board")
    assert (offer.ephemeral, labels(offer.response.message)) == (True, ["Start", PUZZLE])
    await server.forge(server.bob, shared, result.components[0].children[0].custom_id)
    assert [each.content for each in server.public()] == [shared.content]


async def test_a_pasted_list_is_not_ranked(server):
    junk = " ".join(f"zz{one}{other}" for one in "bcdfghj" for other in "bcdfghj")
    result, _ = await attempt(server, server.ann, 9, junk)
    assert "Not ranked" in result.content
    assert "#1 of 1" in (await attempt(server, server.bob, 1))[0].content
    assert "Ann" not in said(await server.start(server.bob, "leaderboard", game="daily"))


@pytest.mark.slow
async def test_the_next_day_has_yesterdays_words_the_streak_and_the_months_totals(server):
    first, best = await attempt(server, server.ann, 1)
    await server.restart(down_for=DAY)
    offer = (await server.start(server.ann, "daily")).response.message
    assert "Streak: 1 day." in offer.content
    assert labels(offer) == ["Start", "Review last board", PUZZLE]
    second, next_best = await attempt(server, server.ann, 1)
    assert code_block(first) != code_block(second)
    assert f"Yesterday's best words: {', '.join(best[:5])}." in second.content
    assert "Streak: 2 days." in second.content
    total = points(best[0]) + points(next_best[0])
    assert f"#1 Ann: {total} points" in said(
        await server.start(server.bob, "leaderboard", game="daily")
    )
    await server.restart(down_for=2 * DAY)
    assert "played 2" in await server.stats(server.ann)
    assert "Streak: 3 days." in (await attempt(server, server.ann, 1))[0].content
    await server.restart(down_for=3 * DAY)
    assert "Your best is 3 days." in said(await server.start(server.ann, "daily"))
    await server.restart(down_for=25 * DAY)
    assert "Nobody here" in said(await server.start(server.bob, "leaderboard", game="daily"))


async def test_an_attempt_runs_on_over_midnight_and_a_restart(server):
    await server.restart(down_for=DAY - 60)
    screen = await begin(server, server.ann)
    await server.restart(down_for=90)
    paused = (await server.start(server.ann, "daily")).response.message
    await server.press(server.ann, paused, "Continue")
    resumed = server.hand(server.ann)
    assert code_block(resumed) == code_block(screen)
    assert "Accepted" in said(await server.enter(server.ann, resumed, words_of(screen)[0]))
    await server.wait(185)
    await server.press(server.ann, server.hand(server.ann), "Share")
    assert "daily 2026-01-01" in server.table().content
    assert code_block(await begin(server, server.ann)) != code_block(screen)


async def test_deleting_your_data_gives_no_second_attempt(server, tmp_path):
    def stored():
        with closing(sqlite3.connect(tmp_path / "games.db")) as database:
            marks = database.execute("SELECT count(*) FROM marks").fetchone()[0]
            return marks, str(server.ann.id) in "".join(database.iterdump())

    await server.restart(down_for=DAY - 600)
    offer = (await server.start(server.ann, "daily")).response.message
    await attempt(server, server.ann, 1)
    for _ in range(2):
        confirm = await server.ask_to_delete(server.ann)
        assert "only remember" in said(
            await server.press(server.ann, confirm, "Yes, delete everything")
        )
    assert "had today's try" in said(await server.start(server.ann, "daily"))
    assert "had today's try" in said(await server.press(server.ann, offer, "Start"))
    assert stored() == (1, False)
    await server.wait(600)
    assert stored() == (0, False)
    assert "Enter words" in labels(await begin(server, server.ann))


async def test_the_board_does_not_follow_from_the_date(tmp_path):
    boards = set()
    for seed in (1, 2):
        server = Server(f"sqlite:///{tmp_path}/{seed}.db")
        server.rng = Random(seed)
        async with server:
            boards.add(code_block(await begin(server, server.ann)))
    assert len(boards) == 2


async def posting_to(server):
    manager, news = (
        server.member("Meg", manage_guild=True),
        server.guild.create_text_channel("news"),
    )
    await server.wait(0.01)
    assert f"<#{news.id}>" in said(await server.start(manager, "settings", daily_channel=news))
    return manager, news


async def test_a_post_a_day_tells_of_yesterday_once_its_last_attempt_is_over(server):
    manager, news = await posting_to(server)
    await attempt(server, server.ann, 1)
    await server.restart(down_for=DAY - 200)
    _, best = await attempt(server, server.bob, 3)
    assert server.public(news) == []
    await server.wait(60)
    (post,) = server.public(news)
    assert re.search(r"2 players:\n#1 Bob: .*\n#2 Ann: ", post.content)
    assert f"Best word: {best[0]}, by Bob" in post.content
    assert "streak: 1 day" in post.content
    assert labels(post) == ["Play today's board", PUZZLE, "A board for us all"]

    await server.restart(down_for=600)
    settings = (await server.start(manager, "settings")).response.message
    assert "Daily post: off" in said(
        await server.press(manager, settings, "Turn off the daily post")
    )
    await server.start(manager, "settings", daily_channel=news)
    await server.wait(300)
    await server.press(manager, settings, "Turn off the daily post")
    await server.restart(down_for=DAY)
    await server.wait(5)
    assert len(server.public(news)) == 1


async def test_a_post_is_late_after_downtime_and_stops_while_nobody_plays(server):
    _, news = await posting_to(server)

    async def posts_after(down_for):
        await server.restart(down_for=down_for)
        await server.wait(5)
        return len(server.public(news))

    assert await posts_after(2 * DAY + 60) == 0, "the missed day's is dropped, and today's not due"
    assert [await posts_after(each) for each in (3600, DAY, DAY)] == [1, 2, 2]
    await attempt(server, server.ann, 1)
    assert await posts_after(DAY) == 3


async def test_an_attempt_takes_no_hint_no_guest_and_no_second_go(server):
    screen = await begin(server, server.ann)
    table_id = custom_ids.decode(buttons(screen)[0].custom_id).table_id
    offer = (await server.start(server.bob, "daily")).response.message
    assert "not in this game" in said(
        await server.forge(server.bob, offer, f"form:{table_id:x}:0:")
    )
    assert "Hints are only" in said(await server.forge(server.ann, screen, f"hint:{table_id:x}:0:"))
    await server.wait(182)
    screen = server.hand(server.ann)
    assert "don't know" in said(await server.forge(server.ann, screen, f"again:{table_id:x}:0:"))


async def test_an_attempt_stays_on_record_when_its_table_is_removed(server, database_url):
    await attempt(server, server.ann, 1)
    await server.wait(30)
    await server.restart(down_for=31 * DAY)
    await server.wait(10)
    assert Database(database_url).column("SELECT id FROM tables") == []
    assert "Daily board: played 1" in await server.stats(server.ann)


async def test_a_word_in_chat_gets_a_warning_and_a_result_is_shared_only_once(server):
    screen = await begin(server, server.ann)
    await server.ann.send(server.channel, words_of(screen)[0])
    await server.wait(4)
    assert "words there don't count" in server.hand(server.ann).content
    await server.wait(182)
    result = server.hand(server.ann)
    await server.press(server.ann, result, "Share")
    assert "already shared" in said(await server.press(server.ann, result, "Share"))
    assert len(server.public()) == 1


async def test_an_attempt_whose_player_deletes_their_data_shows_no_place(server):
    await begin(server, server.ann)
    await server.press(server.ann, await server.ask_to_delete(server.ann), "Yes, delete everything")
    await server.wait(182)
    assert not any("of 0" in each.content for each in server.private(server.ann))
