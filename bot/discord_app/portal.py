"""What the Developer Portal says about a bot, asked without opening a gateway connection."""

import asyncio
import ssl
from typing import NamedTuple

import aiohttp
import discord

from bot.config import WHERE_THE_TOKEN_IS
from bot.errors import UserError

PATIENCE_SECONDS = 8
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    read_message_history=True,
    add_reactions=True,
)


class Unreachable(UserError):
    """Discord gave no verdict, so the token may well be good."""


class Application(NamedTuple):
    id: int
    name: str
    reads_chat: bool
    interactions_endpoint_url: str | None
    in_a_server: bool


async def look_up(token: str, guild_id: int | None = None) -> Application:
    """Given a `guild_id`, only that server counts towards `in_a_server`."""
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            return await _ask(token, guild_id)
    except discord.LoginFailure:
        raise UserError(
            "Discord rejected DISCORD_TOKEN: it has been reset, or only part of it was copied.\n"
            f"{WHERE_THE_TOKEN_IS}\n"
            "A token set in the environment is used before the one in .env."
        ) from None
    except discord.HTTPException as error:
        raise Unreachable(
            f"Cannot reach Discord: the answer was HTTP status {error.status}. Check any proxy or "
            "firewall and https://discordstatus.com, then try again."
        ) from error
    except ssl.SSLCertVerificationError as error:
        raise Unreachable(
            "Cannot reach Discord: its certificate could not be verified. On macOS, run "
            "'Install Certificates.command' in Python's folder; elsewhere check the system's "
            "clock and root certificates."
        ) from error
    except (OSError, aiohttp.ClientError) as error:
        raise Unreachable(
            "Cannot reach Discord. Check the network connection and any firewall, then try again."
        ) from error


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(
        application_id, permissions=PERMISSIONS, scopes=("bot", "applications.commands")
    )


async def _ask(token: str, guild_id: int | None) -> Application:
    # Games make no sound, so the library's advice on installing voice support is noise.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        await client.login(token)
        info = client.application
        assert info is not None
        flags = info.flags
        return Application(
            id=info.id,
            name=info.name,
            reads_chat=flags.gateway_message_content or flags.gateway_message_content_limited,
            interactions_endpoint_url=info.interactions_endpoint_url or None,
            in_a_server=await _is_in_a_server(client, guild_id),
        )


async def _is_in_a_server(client: discord.Client, guild_id: int | None) -> bool:
    if guild_id is None:
        # The application's own count is only approximate, which misleads just after an invite.
        return bool(await client.http.get_guilds(limit=1, with_counts=False))
    try:
        await client.http.get_guild(guild_id, with_counts=False)
    except (discord.NotFound, discord.Forbidden):
        return False
    return True
