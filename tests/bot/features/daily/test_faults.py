"""The daily board, its post and the records, on the real process."""

import asyncio

import pytest

from bot.tables.steps.deadlines import DAY
from tests.databases import eventually
from tests.faults.scene import running
from tests.loopback import SLOW, Permission

pytestmark = pytest.mark.slow


def next_morning(discord):
    discord.skip(DAY - discord.clock.now() % DAY + 3600)


async def turn_on(scene):
    manager = scene.discord.user("Meg", permissions=Permission.MANAGE_GUILD)
    await scene.caught_up()
    return await scene.told(manager.slash(scene.channel, "settings", daily_channel=scene.channel))


async def test_a_post_that_arrived_as_the_bot_died_is_not_posted_again(tmp_path):
    async with running(tmp_path) as scene:
        discord, channel = scene.discord, scene.channel
        await turn_on(scene)
        async with scene.bot_down():
            next_morning(discord)
            scene.faults.fail("POST", f"/channels/{channel.id}/messages", 503, applied=True)
        await scene.until(lambda: channel.messages)
        async with scene.bot_down():
            discord.skip(3600)
            channel.by_nonce.clear()  # as Discord does after a few minutes
        due = "SELECT due_at FROM jobs WHERE kind = 'daily post'"
        await eventually(lambda: scene.database.column(due)[0] > discord.clock.now() + 3600)
        assert [message.labels[0] for message in channel.messages] == ["Play today's board"]


async def test_of_two_copies_that_start_together_one_runs_and_posts_once(tmp_path):
    async with running(tmp_path) as first:
        scenes = [first.another() for _ in range(8)]
        for scene in scenes:
            await turn_on(scene)
        await first.bot.kill()
        next_morning(first.discord)
        first.discord.network.round_trip = SLOW
        second = first.discord.bot(tmp_path, DATABASE_URL=first.database.url)
        await asyncio.gather(first.bot.start(), second.start())
        await first.until(lambda: {first.bot.status, second.status} == {None, 1})
        await first.until(lambda: all(scene.channel.messages for scene in scenes))
        await first.discord.quiet(2)
        posts = [each for each in first.discord.requests if each.path.endswith("/messages")]
        assert len(posts) == len(scenes)


async def test_a_channel_that_the_bot_cannot_post_in_is_refused(tmp_path):
    async with running(tmp_path) as scene:
        scene.channel.deny(Permission.SEND_MESSAGES)
        assert "can't post" in await turn_on(scene)
        scene.move_to("commands only")
        assert "can't post" in await turn_on(scene)
        assert scene.database.run("SELECT * FROM jobs WHERE kind = 'daily post'") == []


async def test_each_place_keeps_its_own_records(tmp_path):
    async with running(tmp_path) as first:
        discord, ann, bob = first.discord, first.ann, first.bob
        ann.has_app = bob.has_app = True
        together, group = (
            discord.private_channel(ann, bob),
            discord.private_channel(ann, bob, first.cat),
        )
        await first.caught_up()
        for person, place in ((ann, together), (bob, together), (first.cat, first.cat.dm)):
            offer = await first.reply(person.slash(place, "daily"))
            await person.click(offer, "Start")
            await first.until(lambda offer=offer: "Enter words" in offer.labels)
        await first.time_passes(200)
        await eventually(
            lambda: None not in first.database.column("SELECT score FROM daily_attempts")
        )

        async def seen(person, place):
            today = await first.told(person.slash(place, "daily"))
            month = await first.told(person.slash(place, "leaderboard", game="daily"))
            return {name for name in ("Ann", "Bob", "Cat") if name in today + month}

        assert await seen(ann, together) == {"Ann", "Bob"}
        assert await seen(first.cat, first.cat.dm) == {"Cat"}
        for elsewhere in (group, ann.dm, first.channel):
            assert await seen(ann, elsewhere) == set()
        board = await first.reply(bob.slash(together, "leaderboard", game="daily"))
        await bob.click(board, "Share")
        await first.until(lambda: together.messages)
        assert "Shared by Bob" in together.messages[0].content
        assert not [each for each in discord.requests if each.path.startswith("/channels/")]
