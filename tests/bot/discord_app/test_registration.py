"""The real commands, registered with the loopback Discord by a client that only logs in."""

import asyncio
from types import SimpleNamespace

import discord
import pytest
from discord import app_commands

from bot.discord_app.commands import registration
from bot.discord_app.commands.listing import all_commands
from bot.features.installed import FEATURES
from bot.store.connection import open_database
from bot.store.store import Store
from tests.loopback import Discord, Install
from tests.loopback.application import Portal, add_entry_point

FOR_SERVERS = {"settings", "manage"}


class Shouting(app_commands.Translator):
    def __init__(self, ending):
        self.ending = ending

    async def translate(self, string, locale, context):
        is_wanted = context.location.name == "command_description" and locale.value == "de"
        return f"{string.message[:90]}{self.ending}" if is_wanted else None


APP = SimpleNamespace(parts=lambda kind: [each for each in FEATURES if isinstance(each, kind)])
"""All that the commands need of an app in order to be described."""


@pytest.fixture
async def server(monkeypatch):
    async with Discord() as server:
        monkeypatch.setattr(discord.http.Route, "BASE", f"http://{server.address}/api/v10")
        monkeypatch.setattr(registration, "FIRST_PAUSE", 0.01)
        server.path = f"/applications/{server.me.id}/commands"
        yield server
        assert server.violations == []


@pytest.fixture
def start(server, tmp_path):
    """One start of the bot. Gives the ids, and the methods of the requests that wrote."""
    store = Store(open_database(f"sqlite:///{tmp_path / 'games.db'}"))

    async def start(guild_id=None, *, ending="!"):
        before = len(server.requests)
        async with discord.Client(intents=discord.Intents(guilds=True)) as client:
            tree = app_commands.CommandTree(client)
            for command in all_commands(APP, take=None):
                tree.add_command(command)
            await tree.set_translator(Shouting(ending))
            await client.login(server.token)
            async with asyncio.timeout(30):
                ids = await registration.register(tree, guild_id, store)
        return ids, [each.method for each in server.requests[before:] if each.method != "GET"]

    yield start
    store.close()


def places(server):
    return {
        name: (command["integration_types"], command["contexts"])
        for name, command in server.commands.items()
    }


async def test_only_a_change_is_written(server, start):
    ids, writes = await start()
    assert ids == {name: int(command["id"]) for name, command in server.commands.items()}
    assert writes == ["PUT"]
    assert await start() == (ids, [])

    server.commands["boggle"]["options"][0]["choices"].pop()  # by another program
    assert await start() == (ids, ["PUT"])

    assert await start(ending="!!") == (ids, ["PUT"])
    assert server.commands["help"]["description_localizations"]["de"].endswith("!!")


async def test_commands_are_offered_where_the_portal_allows_and_they_can_work(server, start):
    await start()
    anywhere = server.commands.keys() - FOR_SERVERS
    in_servers = dict.fromkeys(FOR_SERVERS, ([0], [0]))
    assert places(server) == dict.fromkeys(anywhere, ([0, 1], [0, 1, 2])) | in_servers

    server.portal = Portal(user_install=False)
    await start()
    assert places(server) == dict.fromkeys(anywhere, ([0], [0, 1])) | in_servers

    server.portal = Portal(server_install=False)
    await start()
    assert places(server) == dict.fromkeys(anywhere, ([1], [0, 1, 2]))


async def test_an_entry_point_is_kept_as_the_commands_move_to_a_server_and_back(server, start):
    entry_point, guild = add_entry_point(server), server.guild()
    ids, _ = await start()
    assert server.commands.keys() == {"launch", *ids}
    assert entry_point.items() <= server.commands["launch"].items()

    await start(guild.id)
    assert (server.commands.keys(), guild.commands.keys()) == ({"launch"}, ids.keys())
    assert (await start(guild.id))[1] == []

    await start()
    assert (server.commands.keys(), guild.commands) == ({"launch", *ids}, {})


async def test_a_passing_failure_is_retried(server, start, caplog):
    server.faults.fail("PUT", server.path, 503)
    ids, writes = await start()
    assert ("boggle" in ids, writes) == (True, ["PUT", "PUT"])
    assert "status 503. Trying again" in caplog.text


async def test_a_refusal_is_logged_and_not_repeated(server, start, caplog):
    server.faults.fail("PUT", server.path, 400)
    assert await start() == ({}, ["PUT"])
    assert "Discord refused the commands" in caplog.text


async def test_a_server_that_has_yet_to_invite_the_bot_is_named_once_and_waited_for(
    server, start, caplog
):
    guild = server.guild(install=Install.NOTHING)
    starting = asyncio.create_task(start(guild.id))
    await server.until(lambda: sum("/guilds/" in each.path for each in server.requests) >= 3)
    guild.install = Install.BOT
    await starting
    assert "boggle" in guild.commands
    assert caplog.text.count(f"not in server {guild.id}, which DISCORD_GUILD_ID names") == 1
