"""The process itself: how it starts, how it stops, and being killed."""

import os
import signal

import pytest

from tests.faults.scene import free_square, marks, running, table_id
from tools.stress.crash_test import crash_repeatedly

COMMANDS = {
    *("blackjack", "boggle", "chinesepoker", "tictactoe"),
    *(
        "daily",
        "gamenight",
        "help",
        "leaderboard",
        "manage",
        "puzzle",
        "challenge",
        "schedule",
        "settings",
        "stats",
    ),
}


@pytest.mark.slow
async def test_a_start_says_what_an_operator_needs_and_registers_each_command_once(tmp_path):
    async with running(tmp_path) as scene:
        discord, guild = scene.discord, scene.guild
        name, invite, add, data, words = scene.bot.stdout.splitlines()
        assert "starting as Game Night" in name
        assert f"client_id={discord.me.id}" in invite
        assert "integration_type=1" in add
        assert str(tmp_path / "gamenight.db") in data
        assert "replies to the grid only" in words
        assert (set(discord.commands), set(guild.commands)) == (COMMANDS, set())
        await scene.bot.kill()

        async with discord.bot(tmp_path, DISCORD_GUILD_ID=guild.id):
            await discord.until(lambda: set(guild.commands) == COMMANDS and not discord.commands)
        async with scene.bot:
            await discord.until(lambda: set(discord.commands) == COMMANDS and not guild.commands)


@pytest.mark.slow
async def test_the_message_content_intent_is_found_and_then_plain_chat_counts(tmp_path):
    async with running(tmp_path, message_content=True) as scene:
        assert "plain chat too, since" in scene.bot.stdout
        grid = await scene.start("boggle")
        chatter = scene.ann.say(scene.channel, "oh zzzzz")
        word = scene.ann.say(scene.channel, scene.words(grid)[0])
        assert await scene.until(lambda: word.reactions) == ["✅"]
        assert chatter.reactions == []


@pytest.mark.slow
async def test_sigterm_lets_the_work_in_hand_finish(tmp_path):
    async with running(tmp_path) as scene:
        table, gateway = await scene.start("tictactoe"), scene.discord.gateway
        with scene.database.locked():
            click = scene.ann.click(table, free_square(table))
            await scene.caught_up()
            os.kill(scene.bot.pid, signal.SIGTERM)
            await scene.until(lambda: not gateway.sessions)

        assert await scene.bot.wait(within=5) == 0
        await click
        assert marks(table) == scene.saved(table).turn == 2
        assert "Traceback" not in scene.bot.stderr


@pytest.mark.slow
async def test_sigterm_ends_the_bot_in_five_seconds_though_everything_is_stuck(tmp_path):
    async with running(tmp_path) as scene:
        table = await scene.start("tictactoe")
        stall = scene.faults.stall("POST", f"/channels/{scene.channel.id}/messages")
        table.delete()
        await scene.until(lambda: stall.hits)
        with scene.database.locked():
            command = scene.bob.slash(scene.channel, "blackjack")
            await scene.caught_up()
            assert await scene.bot.terminate(within=5) == 0
        await command


async def test_a_game_goes_on_after_kill_9_and_a_restart(tmp_path):
    async with running(tmp_path) as scene:
        table = await scene.start("tictactoe")
        await scene.square(scene.ann, table)
        killed, before = scene.bot.pid, scene.saved(table).state
        async with scene.bot_down():
            assert scene.bot.status != 0
        assert scene.bot.pid != killed
        assert (scene.saved(table).state, marks(table)) == (before, 2)

        while "Play again" not in table.labels:
            await scene.square(scene.ann, table)
        assert marks(table) == scene.saved(table).turn
        assert len(scene.database.results(table_id(table))) == 1


@pytest.mark.slow
async def test_kills_at_random_moments_lose_nothing(tmp_path):
    games, _ = await crash_repeatedly(tmp_path, kills=3, seed=1)
    assert games


@pytest.mark.slow
async def test_help_has_tappable_commands_and_the_applications_links(tmp_path):
    async with running(tmp_path) as scene:
        await scene.discord.quiet(1)
        page = await scene.told(scene.ann.slash(scene.channel, "help"))
        assert "</gamenight:" in page
        assert "integration_type=1" in page


@pytest.mark.slow
async def test_a_private_bots_help_has_its_support_link_and_no_invite(tmp_path):
    async with running(tmp_path, settings={"SUPPORT_URL": "https://example.invalid/help"}) as scene:
        scene.discord.portal.is_public = False
        async with scene.bot_down():
            pass
        page = await scene.told(scene.ann.slash(scene.channel, "help"))
        assert "[Report a problem](<https://example.invalid/help>)" in page
        assert "scope=bot" not in page
