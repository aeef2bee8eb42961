"""Changes that an owner makes in the Developer Portal."""

from bot.demo.stand_in.application import ENTRY_POINT, Portal
from bot.demo.stand_in.snowflakes import snowflake

__all__ = ["Portal", "add_entry_point"]


def add_entry_point(discord):
    """What turning on Activities in the portal does."""
    discord.commands["launch"] = {
        "id": str(snowflake()),
        "application_id": str(discord.me.id),
        "guild_id": None,
        "type": ENTRY_POINT,
        "name": "launch",
        "description": "Launch an activity",
        "handler": 2,
        "contexts": [0, 1, 2],
        "integration_types": discord.portal.installs,
    }
    return dict(discord.commands["launch"])
