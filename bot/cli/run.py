"""`gamenight run`: the Discord bot."""

from pathlib import Path

from bot import config
from bot.config import logs


def run(heartbeat: Path | None = None) -> None:
    settings = config.load()
    settings.require_token()
    settings.require_extras()
    logs.configure(settings)
    # Imported late, so that a fault in the settings is reported without waiting for discord.py.
    from bot.discord_app import serve
    from bot.features.installed import FEATURES

    serve.run(settings, FEATURES, heartbeat)
