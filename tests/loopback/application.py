"""Changes that an owner makes in the Developer Portal."""

from bot.demo.stand_in.application import ENTRY_POINT, Portal
from bot.demo.stand_in.snowflakes import snowflake

__all__ = ["Portal", "add_entry_point"]


def add_entry_point(discord):
    """Add an Activity's entry point command, as it is after the owner has edited it."""
    discord.commands["launch"] = {
        "id": str(snowflake()),
        "application_id": str(discord.me.id),
        "guild_id": None,
        "type": ENTRY_POINT,
        "name": "launch",
        "description": "Launch an activity",
        "name_localizations": {"de": "starten"},
        "description_localizations": {"de": "Eine Aktivität starten"},
        "handler": 1,
        "contexts": [0, 2],
        "integration_types": discord.portal.installs,
    }
    return dict(discord.commands["launch"])
