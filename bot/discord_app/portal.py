"""What the Developer Portal says about a bot, asked without opening a gateway connection."""

import asyncio
import ssl
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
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
    attach_files=True,
    create_events=True,
)


class Unreachable(UserError):
    """Discord gave no verdict, so the token may well be good."""


class Application(NamedTuple):
    id: int
    name: str
    reads_chat: bool
    interactions_endpoint_url: str | None
    in_a_server: bool
    privacy_policy_url: str | None
    allows_server_installs: bool
    allows_user_installs: bool
    requires_code_grant: bool
    add_app: discord.AppInstallParams | None
    """The profile's Add App button asks this of a server, if it is Discord's own link."""
    starts: discord.SessionStartLimits
    """This says how many more times a shard may connect today."""
    clock_gap: float | None
    """Seconds by which Discord's clock is ahead of this host's, give or take one."""


async def look_up(token: str, guild_id: int | None = None) -> Application:
    """Ask Discord about the bot. Given a `guild_id`, only that server counts for `in_a_server`."""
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
    """Return the link that adds the bot to a server."""
    return discord.utils.oauth_url(
        application_id, permissions=PERMISSIONS, scopes=("bot", "applications.commands")
    )


def user_install_link(application_id: int) -> str:
    """Return the link that adds the commands to a person's own apps."""
    link = discord.utils.oauth_url(application_id, scopes=("applications.commands",))
    return f"{link}&integration_type=1"


def allows_user_installs(info: discord.AppInfo) -> bool:
    return info.user_integration_config is not None


def allows_server_installs(info: discord.AppInfo) -> bool:
    # An application older than the Installation page lists neither kind.
    return info.guild_integration_config is not None or not allows_user_installs(info)


async def _ask(token: str, guild_id: int | None) -> Application:
    # Games make no sound, so the library's advice on installing voice support is noise.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    gaps: list[float] = []
    intents = discord.Intents(guilds=True)
    client = discord.AutoShardedClient(intents=intents, http_trace=_noting_clock_gaps(gaps))
    async with client:
        await client.login(token)
        info = client.application
        assert info is not None
        flags, installs = info.flags, info.guild_integration_config
        add_app = installs.oauth2_install_params if installs else info.install_params
        return Application(
            id=info.id,
            name=info.name,
            reads_chat=flags.gateway_message_content or flags.gateway_message_content_limited,
            interactions_endpoint_url=info.interactions_endpoint_url or None,
            in_a_server=await _is_in_a_server(client, guild_id),
            privacy_policy_url=info.privacy_policy_url or None,
            allows_server_installs=allows_server_installs(info),
            allows_user_installs=allows_user_installs(info),
            requires_code_grant=info.bot_require_code_grant,
            add_app=None if info.custom_install_url else add_app,
            starts=await client.fetch_session_start_limits(),
            # Rounding and the way back both make an answer look older than it is.
            clock_gap=max(gaps, default=None),
        )


def _noting_clock_gaps(gaps: list[float]) -> aiohttp.TraceConfig:
    async def note(_: object, __: object, ended: aiohttp.TraceRequestEndParams) -> None:
        with suppress(KeyError, ValueError):
            gaps.append(
                parsedate_to_datetime(ended.response.headers["Date"]).timestamp() - time.time()
            )

    trace = aiohttp.TraceConfig()
    trace.on_request_end.append(note)
    return trace


async def _is_in_a_server(client: discord.Client, guild_id: int | None) -> bool:
    if guild_id is None:
        # The application's own count is only approximate, which misleads just after an invite.
        return bool([guild async for guild in client.fetch_guilds(limit=1, with_counts=False)])
    try:
        await client.fetch_guild(guild_id, with_counts=False)
    except (discord.NotFound, discord.Forbidden):
        return False
    return True
