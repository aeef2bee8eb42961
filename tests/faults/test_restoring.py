"""After a restore, the bot posts nothing that fell due before it."""

from pathlib import Path

import pytest

from bot.features.bookings.model import SIGN_UP_SECONDS
from bot.features.records.months import month_after, month_of
from bot.store import copying
from bot.store.address import file_at, parse
from bot.store.connection import open_database
from bot.tables.steps.deadlines import DAY
from tests import histories
from tests.bot.features.bookings.test_faults import HOUR, WEEK, Club
from tests.bot.features.daily.test_faults import turn_on
from tests.databases import KINDS
from tests.faults.scene import running

pytestmark = pytest.mark.slow


def database_file(scene):
    return file_at(parse(scene.database.url))


def back_up(scene):
    backup = database_file(scene).with_name("backup.db")
    copying.back_up(parse(scene.database.url), backup)
    return backup


def shown(channel):
    return [(message.id, message.content) for message in channel.posted]


async def test_the_month_and_the_day_are_not_announced_again(tmp_path):
    async with running(tmp_path) as scene:
        discord, channel = scene.discord, scene.channel
        next_month = month_after(month_of(int(discord.clock.now() // DAY) + 1))
        async with scene.bot_down():
            discord.skip(next_month * DAY - DAY / 2 - discord.clock.now())
        await turn_on(scene)
        with open_database(scene.database.url).begin() as connection:
            place = (scene.guild.id, channel.id, discord.clock.now())
            histories.night(connection, *place, scene.ann, scene.bob)
        backup = back_up(scene)
        await scene.time_passes(DAY)
        await scene.until(lambda: len(channel.messages) == 2)

        before = shown(channel)
        async with scene.bot_down():
            channel.by_nonce.clear()  # as Discord does after a few minutes
            copying.restore(backup, database_file(scene))
        await discord.quiet(3)
        assert shown(channel) == before

        await scene.time_passes(DAY)
        await scene.until(lambda: len(channel.messages) == 3)
        assert channel.messages[-1].labels[0] == "Play today's board"


@pytest.mark.parametrize("has_sign_up", [False, True])
async def test_a_night_since_the_backup_gets_no_apology_and_the_next_is_held(tmp_path, has_sign_up):
    async with running(tmp_path) as scene:
        club = Club(scene)
        await club.book(0.25 if has_sign_up else 2)
        await scene.until(lambda: scene.guild.events and bool(club.sign_ups) == has_sign_up)
        await scene.settled()
        backup = back_up(scene)
        async with scene.bot_down():
            club.skip_to(club.starts_at + 2 * HOUR)
        next_week = club.starts_at + WEEK
        await club.at_rest()
        await scene.settled()

        before, events = shown(scene.channel), list(scene.guild.all_events)
        assert len(events) == 2
        async with scene.bot_down():
            club.skip_to(club.starts_at + 3 * HOUR)
            copying.restore(backup, database_file(scene))
        await club.at_rest()
        await scene.discord.quiet(3)
        assert (shown(scene.channel), scene.guild.all_events) == (before, events)
        assert "offline" not in await club.list()

        async with scene.bot_down():
            club.skip_to(next_week - SIGN_UP_SECONDS)
        await scene.until(lambda: club.sign_ups)


@pytest.mark.parametrize("kind", KINDS)
async def test_the_manuals_line_marks_a_restore_that_another_program_made(tmp_path, kind):
    line = "CREATE TABLE IF NOT EXISTS restored (unused int)"
    assert line in (Path(__file__).parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8")
    async with running(tmp_path, kind=kind) as scene:
        await turn_on(scene)
        async with scene.bot_down():
            scene.discord.skip(1.5 * DAY - scene.discord.clock.now() % DAY)  # to tomorrow's noon
            scene.database.run(line)
        await scene.discord.quiet(3)
        assert scene.channel.messages == []
        await scene.time_passes(DAY)
        await scene.until(lambda: scene.channel.messages)
