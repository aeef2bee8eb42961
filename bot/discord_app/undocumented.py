"""Two things that discord.py's documented API leaves out. No other module goes past that API."""

from typing import Any

import discord
from discord.http import Route

_SERVER_INSTALL = 0


def has_server_install(interaction: discord.Interaction) -> bool:
    """Say whether a server installed the app. Unlike `is_guild_integration`, it works in DMs."""
    return _SERVER_INSTALL in getattr(interaction, "_integration_owners", ())


async def global_commands(client: discord.Client) -> list[dict[str, Any]]:
    """Fetch the commands whole: `fetch_commands` omits translations and Entry Point handlers."""
    route = Route("GET", "/applications/{id}/commands", id=client.application_id)
    whole: list[dict[str, Any]] = await client.http.request(
        route, params={"with_localizations": "true"}
    )
    return whole
