"""A database that is locked, full, away, damaged, or from a later release."""

import asyncio
import sys
from contextlib import contextmanager

import pytest

from bot.store.connection import open_database
from bot.tables.steps.lost_time import LEAST_LEFT
from tests.databases import empty_database, eventually, needs_postgres
from tests.faults.drawings import CardWatch, assert_all_fresh
from tests.faults.relay import Relay
from tests.faults.scene import Scene, free_square, marks, running, table_id
from tests.faults.together import Scenarios
from tests.loopback import SLOW, Discord

quick, long = Scenarios(), Scenarios()


@contextmanager
def disk_full(bot):
    """Every write that the process makes to a file fails meanwhile. Only Linux can do this."""
    import resource

    limits = resource.prlimit(bot.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, limits)


async def one_more_failure(scene):
    logged = len(scene.bot.stderr)
    await scene.until(lambda: "database is unavailable" in scene.bot.stderr[logged:])


async def is_outlasted(scene, outage):
    """A move is refused in private, changes nothing, and works afterwards."""
    table = await scene.start("tictactoe")
    before = scene.saved(table)
    with outage:
        click = scene.ann.click(table, free_square(table))
        command = scene.bob.slash(scene.channel, "blackjack")
        assert "/daily" in await scene.told(scene.cat.slash(scene.channel, "help"))
        for interaction in (click, command):
            assert "can't reach my database" in await scene.told(interaction)

    assert (scene.saved(table), marks(table)) == (before, 0)
    assert scene.database.claims(scene.channel.id) == [before.id]
    await scene.square(scene.ann, table)
    assert marks(table) == scene.saved(table).turn == 2


@long.add(own_bot={})
async def a_locked_database_is_outlasted(scene):
    await is_outlasted(scene, scene.database.locked())


@long.add(own_bot={})
async def a_full_disk_is_outlasted(scene):
    await is_outlasted(scene, disk_full(scene.bot))


@pytest.mark.slow
@needs_postgres
async def test_postgresql_going_away_is_outlasted(tmp_path):
    async with running(tmp_path, kind="postgresql") as scene:
        await is_outlasted(scene, scene.database.away())


@pytest.mark.slow
@needs_postgres
async def test_what_postgresql_saved_without_a_receipt_is_shown(tmp_path):
    with empty_database("postgresql", tmp_path) as database:
        relay = Relay(database.url)
        async with (
            relay.open() as url,
            Discord() as discord,
            discord.bot(tmp_path, DATABASE_URL=url) as bot,
        ):
            await discord.until(lambda: discord.commands)
            discord.network.round_trip = SLOW
            scene = Scene(discord, bot, database)
            for game in ("boggle", "tictactoe"):
                relay.lose_receipt_after("INSERT INTO tables")
                table = await scene.start(game)
            relay.lose_receipt_after("UPDATE tables SET version")
            await scene.square(scene.ann, table)

            await assert_all_fresh(scene)
            assert (relay.lost, len(scene.channel.messages), marks(table)) == (3, 2, 2)


@quick.add(False, own_bot={})
@long.add(True, own_bot={})
async def a_slow_command_whose_deferral_is_refused_shows_no_cards(scene, takes_effect):
    cards = CardWatch(scene)
    with scene.database.locked():
        command = scene.ann.slash(scene.channel, "chinesepoker")
        path = f"/{command.token}/callback"
        refusal = scene.faults.fail("POST", path, 400, applied=takes_effect)
        await scene.until(lambda: refusal.hits)

    await scene.settled(2)
    assert cards.leaks == []
    if command.response:  # unless its three seconds ran out
        await scene.hand(scene.ann)
        assert cards.own_cards_seen
    await assert_all_fresh(scene)
    assert cards.leaks == []


@long.add("kept", "dismissed", "unreceipted", own_bot={})
async def a_slow_answer_is_written_over_thinking(scene, placeholder):
    with scene.database.locked():
        command = scene.ann.slash(scene.channel, "blackjack")
        if placeholder == "unreceipted":
            scene.faults.fail("POST", f"/{command.token}/callback", 503, applied=True)
        await command
        assert command.message.loading
        if placeholder == "dismissed":
            command.message.delete()
    await scene.until(lambda: any(each.content for each in command.replies))
    requests = [each for each in scene.discord.requests if command.token in each.path]
    writes = [each.method for each in requests if "webhooks" in each.path and each.method != "GET"]
    assert writes[0] == "PATCH"
    assert command.message.deleted or command.message.content


@long.add(own_bot={})
async def words_sent_in_time_count_though_a_lock_outlasts_the_round(scene):
    grid = await scene.start("boggle", seconds=6, level="easy")
    words = sorted(scene.words(grid), key=len)[-5:]
    with scene.database.locked():
        for word in words:
            scene.ann.say(scene.channel, word, reply_to=grid)
        await asyncio.sleep(12)

    grid = await scene.until_over(grid)
    assert sorted(scene.saved(grid).state.sheets[0].words) == sorted(words)


@quick.add(own_bot={})
async def a_round_gets_one_notice_and_its_words_count(scene):
    grid = await scene.start("boggle", level="easy")
    words = sorted(scene.words(grid), key=len)[-3:]
    with scene.database.locked():
        replies = [scene.ann.say(scene.channel, word, reply_to=grid) for word in words]
        await scene.until(lambda: "can't reach my database" in scene.channel.messages[-1].content)
        await asyncio.sleep(1)

    await scene.until(lambda: all(each.reactions for each in replies))
    assert [each.reactions for each in replies] == [["✅"]] * 3
    assert sum(each.author.bot for each in scene.channel.messages) == 2


@long.add(own_bot={})
async def a_clock_goes_on_after_an_outage_and_times_nobody_out_for_it(scene):
    scene.set_turn_seconds(3)
    table = await scene.duel("tictactoe")
    deadline = scene.saved(table).clock.deadline
    with disk_full(scene.bot):
        await asyncio.sleep(deadline + 1 - scene.discord.clock.now())

    await scene.until(lambda: "Ann ran out of time" in scene.latest(table).content)
    assert scene.saved(table).touched_at >= deadline + LEAST_LEFT


@long.add(own_bot={})
async def a_reminder_that_cannot_be_recorded_is_not_sent_again(scene):
    await scene.duel("blackjack")
    anns, bobs = await scene.hand(scene.ann), await scene.hand(scene.bob)
    await scene.settled()
    bobs.delete()  # with no hand to refresh, he is reminded at once
    reminder = scene.faults.stall("POST", r"/webhooks/\d+/[^/]+$")
    await scene.ann.click(anns, "Stand")
    await scene.until(lambda: reminder.hits)
    with disk_full(scene.bot):
        reminder.release()
        await one_more_failure(scene)

    await eventually(lambda: scene.saved(anns).reminder)
    assert sum("it's your turn" in each.content for each in scene.channel.messages) == 1


@long.add(own_bot={})
async def an_unreadable_table_closes_and_the_rest_go_on(scene):
    clicked, due = [await scene.start(game, open=True) for game in ("blackjack", "chinesepoker")]
    sound = await scene.start("tictactoe")
    await scene.settled()
    async with scene.bot_down():
        damage = "UPDATE tables SET data = :data, due_at = due_at * :keep WHERE id = :id"
        scene.database.run(damage, data='{"id": 1, "se', keep=1, id=table_id(clicked))
        scene.database.run(damage, data="[]", keep=0, id=table_id(due))

    assert "damaged" in await scene.told(scene.ann.click(clicked, "Start"))
    await eventually(lambda: scene.database.claims(scene.channel.id) == [table_id(sound)])
    await scene.square(scene.ann, sound)
    assert "My hand" in (await scene.start("chinesepoker")).labels


test_on_a_slow_network = pytest.mark.slow(quick.as_tests())
needs_linux = pytest.mark.skipif(
    sys.platform != "linux", reason="only Linux can limit a running process"
)
test_the_long_ones = pytest.mark.slow(needs_linux(long.as_tests()))


@pytest.mark.slow
async def test_a_newer_schema_is_refused_with_the_data_untouched(tmp_path):
    with empty_database("sqlite", tmp_path) as database:
        open_database(database.url)
        database.run("UPDATE alembic_version SET version_num = '9999'")
        before = (tmp_path / "gamenight.db").read_bytes()
        async with Discord() as discord:
            bot = await discord.gamenight(tmp_path, "run")

    assert (bot.status, discord.requests) == (1, [])
    assert "written by a newer Game Night" in bot.stderr
    assert "Traceback" not in bot.stderr
    assert (tmp_path / "gamenight.db").read_bytes() == before
