"""Two things that Discord says and discord.py's documented API drops. Nothing else goes past it."""

from typing import Any

import discord
from discord.http import Route

_SERVER_INSTALL = 0


def has_server_install(interaction: discord.Interaction) -> bool:
    """Unlike `is_guild_integration`, this holds in the bot's DM too."""
    return _SERVER_INSTALL in getattr(interaction, "_integration_owners", ())


async def global_commands(client: discord.Client) -> list[dict[str, Any]]:
    """With every field. `fetch_commands` omits translations, and an Entry Point's handler."""
    route = Route("GET", "/applications/{id}/commands", id=client.application_id)
    whole: list[dict[str, Any]] = await client.http.request(
        route, params={"with_localizations": "true"}
    )
    return whole
