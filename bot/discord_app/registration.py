"""Tells Discord which slash commands there are, leaving no second copy of any."""

import logging
from contextlib import suppress

import discord
from discord import app_commands

from bot.errors import UserError

log = logging.getLogger(__name__)

SERVERS_TIDIED = 20
"""A bot in more servers than this is not one that was just tried out in a single server."""


async def register(tree: app_commands.CommandTree[discord.Client], guild_id: int | None) -> None:
    http, application_id = tree.client.http, tree.client.application_id
    assert application_id is not None
    commands = [command.to_dict(tree) for command in tree.get_commands()]
    try:
        if guild_id:
            await http.bulk_upsert_guild_commands(application_id, guild_id, commands)
        await http.bulk_upsert_global_commands(application_id, [] if guild_id else commands)
    except (discord.Forbidden, discord.NotFound):
        raise UserError(
            f"The commands could not be registered in server {guild_id}, which DISCORD_GUILD_ID "
            "names. Check the id, and invite the bot there with the link above."
        ) from None
    with suppress(discord.HTTPException):
        servers = [int(each["id"]) for each in await http.get_guilds(SERVERS_TIDIED + 1)]
        for other in set(servers) - {guild_id} if len(servers) <= SERVERS_TIDIED else ():
            if await http.get_guild_commands(application_id, other):
                log.info("Removing the copy of the commands in server %d", other)
                await http.bulk_upsert_guild_commands(application_id, other, [])
