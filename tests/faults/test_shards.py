"""Two processes, a shard each, on one database."""

import asyncio

import pytest

from tests.databases import POSTGRES_URL, empty_database
from tests.faults.scene import Scene, assert_conduct, table_id
from tests.loopback import Discord


@pytest.fixture(params=["postgresql" if POSTGRES_URL else "sqlite"])
async def scenes(request, tmp_path):
    """A server on each shard. The bots start together, on a database that does not exist yet."""
    with empty_database(request.param, tmp_path) as database:
        async with Discord() as discord:
            settings = {"DATABASE_URL": database.url, "SHARD_COUNT": 2}
            bots = [discord.bot(tmp_path, SHARD_IDS=shard, **settings) for shard in (0, 1)]
            scenes = [Scene(discord, bot, database, shard=shard) for shard, bot in enumerate(bots)]
            for bot in bots:
                await bot.start()
            for bot in bots:
                await bot.ready()
            await discord.until(lambda: discord.commands)
            yield scenes
            assert_conduct(discord)
            assert not any("Traceback" in bot.output for bot in bots)


@pytest.mark.slow
async def test_two_processes_share_the_daily_board_and_run_only_their_own_clocks(scenes):
    first, second = scenes
    database, ann = first.database, first.ann
    earlier, later = sorted(database.column("SELECT identify_at FROM processes"))
    assert later - earlier > 5
    assert sum(each.method == "PUT" for each in first.discord.requests) == 1

    for scene in scenes:
        scene.set_turn_seconds(1)
    offers = [await scene.reply(ann.slash(scene.channel, "daily")) for scene in scenes]
    await asyncio.gather(*(ann.click(offer, "Start") for offer in offers))
    (attempt,) = database.column("SELECT table_id FROM daily_attempts")
    for scene in scenes:
        sheet = (await ann.slash(scene.channel, "daily")).message
        assert table_id(sheet) == attempt
        form = (await ann.click(sheet, "Enter words")).form
        await ann.submit(form, scene.words(sheet)[scenes.index(scene)])
    assert len(database.table(attempt).state.sheets[0].words) == 2

    orphan = await second.duel("tictactoe")
    await second.bot.kill()
    as_left = second.saved(orphan)
    table = await first.duel("tictactoe")
    await first.until(lambda: "ran out of time" in first.latest(table).content)
    assert second.saved(orphan) == as_left


@pytest.mark.slow
async def test_one_process_runs_as_many_shards_as_discord_recommends(tmp_path):
    with empty_database("sqlite", tmp_path) as database:
        async with Discord(shards=2) as discord, discord.bot(tmp_path) as bot:
            await discord.until(lambda: discord.commands)
            for shard in (0, 1):
                scene = Scene(discord, bot, database, shard=shard)
                table = await scene.start("tictactoe")
                await scene.square(scene.ann, table)
            assert discord.gateway.identifies == 2
            assert_conduct(discord)
