"""A database that is locked, full, away, damaged, or from a later release."""

import sys
from contextlib import contextmanager

import pytest

from bot.store.connection import open_database
from tests.databases import empty_database, eventually, needs_postgres
from tests.faults.scene import free_square, marks, running, shares_a_bot, table_id
from tests.loopback import Discord

pytestmark = shares_a_bot


@contextmanager
def disk_full(bot):
    """Every write that the process makes to a file fails meanwhile."""
    if sys.platform != "linux":
        pytest.skip("only Linux can limit a running process")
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
        assert "/blackjack" in await scene.told(scene.cat.slash(scene.channel, "help"))
        for interaction in (click, command):
            assert "database is unavailable" in await scene.told(interaction)

    assert (scene.saved(table), marks(table)) == (before, 0)
    assert scene.database.claims(scene.channel.id) == [before.id]
    await scene.ann.click(table, free_square(table))
    assert marks(table) == scene.saved(table).turn == 2


async def test_a_locked_database_is_outlasted(scene):
    await is_outlasted(scene, scene.database.locked())


async def test_a_full_disk_is_outlasted(scene):
    await is_outlasted(scene, disk_full(scene.bot))


@needs_postgres
async def test_postgresql_going_away_is_outlasted(tmp_path):
    async with running(tmp_path, kind="postgresql") as scene:
        await is_outlasted(scene, scene.database.away())


async def test_a_clock_goes_on_after_an_outage_and_times_nobody_out_for_it(scene):
    scene.set_turn_seconds(3)
    table = await scene.duel("tictactoe")
    deadline = scene.saved(table).clock.deadline
    with disk_full(scene.bot):
        await one_more_failure(scene)

    await scene.until(lambda: "Ann ran out of time" in table.content)
    # The outage met the half-time reminder, and a whole turn is counted from there.
    assert scene.saved(table).touched_at >= deadline + 1.5
    await scene.bob.click(table, "Quit")


async def test_a_reminder_that_cannot_be_recorded_is_not_sent_again(scene):
    await scene.duel("blackjack")
    anns, bobs = await scene.hand(scene.ann), await scene.hand(scene.bob)
    await scene.caught_up()
    bobs.delete()  # with no hand to refresh, he is reminded at once
    reminder = scene.faults.stall("POST", f"/{bobs.interaction.token}$")
    await scene.ann.click(anns, "Stand")
    await scene.until(lambda: reminder.hits)
    with disk_full(scene.bot):
        reminder.release()
        await one_more_failure(scene)

    await eventually(lambda: scene.saved(anns).reminder)
    assert sum("it is your turn" in each.content for each in scene.channel.messages) == 1


async def test_an_unreadable_table_closes_and_the_rest_go_on(tmp_path):
    async with running(tmp_path) as scene:
        clicked, due = await scene.start("blackjack"), await scene.start("chinesepoker")
        sound = await scene.start("tictactoe")
        await scene.hand(scene.ann)
        await scene.caught_up()
        await scene.bot.kill()
        damage = "UPDATE tables SET data = :data, due_at = due_at * :keep WHERE id = :id"
        scene.database.run(damage, data='{"id": 1, "se', keep=1, id=table_id(clicked))
        scene.database.run(damage, data="[]", keep=0, id=table_id(due))

        async with scene.bot:
            assert "damaged" in await scene.told(scene.ann.click(clicked, "My hand"))
            await eventually(lambda: scene.database.claims(scene.channel.id) == [table_id(sound)])
            await scene.ann.click(sound, free_square(sound))
            assert marks(sound) == 2
            assert "My hand" in (await scene.start("blackjack")).labels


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
