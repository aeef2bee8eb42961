"""The settings, the `.env` file and logging."""

from bot.config.settings import NAMES, PORTAL, WHERE_THE_TOKEN_IS, Settings, load, parse_token

__all__ = ["NAMES", "PORTAL", "WHERE_THE_TOKEN_IS", "Settings", "load", "parse_token"]
