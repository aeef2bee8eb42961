"""Registering the slash commands with Discord when they change, and removing second copies."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

import aiohttp
import discord
from discord.app_commands import AppCommand, AppCommandContext, AppInstallationType

from bot.discord_app import portal, undocumented
from bot.discord_app.commands import payloads
from bot.discord_app.commands.payloads import ENTRY_POINT, EntryPoint, Tree
from bot.store import registrations
from bot.store.rows import StoreUnavailable
from bot.store.store import Store

log = logging.getLogger(__name__)

SERVERS_TIDIED = 20
"""A bot in more servers than this was not just tried out in one, so they are not searched."""
FIRST_PAUSE = 1.0
LONGEST_PAUSE = 300.0
_TOO_MANY_NEW_COMMANDS = 30034


async def register(tree: Tree, guild_id: int | None, store: Store) -> dict[str, int]:
    """Register the commands and return their ids by name. Retry unless Discord refuses for good."""

    async def attempt() -> list[AppCommand]:
        registered = await _write_if_changed(tree, guild_id, store)
        await _remove_copies(tree, guild_id)
        return registered

    _choose_places(tree, guild_id)
    return await _keep_trying(attempt, tree.client, guild_id)


async def wait_for_ids(tree: Tree, guild_id: int | None) -> dict[str, int]:
    """Return the commands' ids by name, in a process that leaves registering to another."""

    async def attempt() -> list[AppCommand]:
        return _ours(
            await tree.fetch_commands(guild=discord.Object(guild_id) if guild_id else None)
        )

    return await _keep_trying(attempt, tree.client, guild_id)


async def _keep_trying(
    attempt: Callable[[], Awaitable[list[AppCommand]]], client: discord.Client, guild_id: int | None
) -> dict[str, int]:
    pause, said = FIRST_PAUSE, ""
    while True:
        try:
            if registered := await attempt():
                return {command.name: command.id for command in registered}
        except (discord.HTTPException, StoreUnavailable, aiohttp.ClientError, OSError) as error:
            if (advice := _advice_while_waiting(error, guild_id)) is None:
                log.error(
                    "Discord refused the commands, and keeps any that it had: %s\n"
                    "Run `gamenight doctor`, mend what it finds, and start the bot again.",
                    error,
                )
                return {}
            if advice != said:
                log.warning("The commands are not registered yet. %s", said := advice)
        with suppress(TimeoutError):  # an invite may be what was missing
            await client.wait_for("guild_join", timeout=pause)
        pause = min(2 * pause, LONGEST_PAUSE)


def _allowed_installs(tree: Tree) -> AppInstallationType:
    info = tree.client.application
    assert info is not None
    return AppInstallationType(
        guild=portal.allows_server_installs(info), user=portal.allows_user_installs(info)
    )


def _choose_places(tree: Tree, guild_id: int | None) -> None:
    """Set where each command works. Discord refuses a kind of install that the portal has off."""
    allowed = _allowed_installs(tree)
    servers, users = allowed.guild, allowed.user and guild_id is None
    for command in tree.get_commands():
        anywhere = not command.guild_only and command.default_permissions is None
        command.allowed_installs = AppInstallationType(guild=servers, user=anywhere and users)
        command.allowed_contexts = AppCommandContext(
            guild=True, dm_channel=anywhere, private_channel=anywhere and users
        )
        if not command.allowed_installs.to_array():
            tree.remove_command(command.name)


async def _write_if_changed(tree: Tree, guild_id: int | None, store: Store) -> list[AppCommand]:
    guild = discord.Object(guild_id) if guild_id else None
    fetched = await tree.fetch_commands(guild=guild)
    registered, wanted = _ours(fetched), await payloads.wanted(tree)
    owner, digest = guild_id or tree.client.application_id, payloads.digest(wanted)
    assert owner is not None
    is_unchanged = digest == await store.read(registrations.digest, owner)
    if is_unchanged and payloads.match(wanted, registered):
        return registered
    if guild:
        tree.copy_global_to(guild=guild)
    whole = [] if registered == fetched else await undocumented.global_commands(tree.client)
    kept = [EntryPoint(each) for each in whole if each.get("type") == ENTRY_POINT]
    for command in kept:
        tree.add_command(command)
    try:
        registered = _ours(await tree.sync(guild=guild))
    finally:
        for command in kept:
            tree.remove_command(command.name)
    log.info("Registered %d commands", len(registered))
    await store.write(registrations.save, owner, digest)
    return registered


async def _remove_copies(tree: Tree, guild_id: int | None) -> None:
    """Remove commands registered elsewhere, which would show twice if DISCORD_GUILD_ID changed."""
    if guild_id:
        for command in _ours(await tree.fetch_commands()):
            with suppress(discord.NotFound):
                await command.delete()
    guilds = tree.client.fetch_guilds(limit=SERVERS_TIDIED + 1, with_counts=False)
    servers = [guild async for guild in guilds]
    for other in servers if len(servers) <= SERVERS_TIDIED else ():
        with suppress(discord.Forbidden, discord.NotFound):
            if other.id != guild_id and await tree.fetch_commands(guild=other):
                log.info("Removing the copy of the commands in server %d", other.id)
                await tree.sync(guild=other)


def _ours(commands: list[AppCommand]) -> list[AppCommand]:
    return [command for command in commands if command.type.value != ENTRY_POINT]


def _advice_while_waiting(error: Exception, guild_id: int | None) -> str | None:
    """Return what to log before the next try, or None if trying again cannot help."""
    if isinstance(error, StoreUnavailable):
        return "The database is away. Trying again."
    if not isinstance(error, discord.HTTPException):
        return "Discord cannot be reached. Trying again."
    if guild_id and isinstance(error, discord.Forbidden | discord.NotFound):
        return (
            f"The bot is not in server {guild_id}, which DISCORD_GUILD_ID names. "
            "Check the id, or invite the bot there with the link above."
        )
    if error.code == _TOO_MANY_NEW_COMMANDS:
        return "Discord allows only so many new commands a day. Trying again."
    if error.status >= 500 or error.status == 429:
        return f"Discord answered with status {error.status}. Trying again."
    return None
