"""Logging to standard error, with every secret struck out."""

import logging
import re
from urllib.parse import unquote

from bot.config.settings import Settings

_OUR_LOGGERS = ("bot", "games")
_HIDDEN = "[hidden]"
_TOKEN_IN_URL = re.compile(r"(/(?:interactions|webhooks)/\d+/)[^/\s?'\"]+")
_PASSWORD_IN_URL = re.compile(r"://[^:/]*:(.+)@|[?&]password=([^&]+)")


def configure(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_RedactingFormatter(settings))
    level = logging.getLevelNamesMapping()[settings.log_level]
    # Libraries never go down to DEBUG: discord.py logs whole events there, tokens included.
    logging.basicConfig(level=max(level, logging.WARNING), handlers=[handler], force=True)
    logging.getLogger("discord").setLevel(max(level, logging.INFO))
    for name in _OUR_LOGGERS:
        logging.getLogger(name).setLevel(level)


def redact(text: str, settings: Settings) -> str:
    """Return `text` without the bot token, the database password or any interaction's token."""
    for secret in _secrets(settings):
        text = text.replace(secret, _HIDDEN)
    return _TOKEN_IN_URL.sub(rf"\1{_HIDDEN}", text)


def _secrets(settings: Settings) -> list[str]:
    passwords = [match[1] or match[2] for match in _PASSWORD_IN_URL.finditer(settings.database_url)]
    return [secret for secret in (settings.token, *passwords, *map(unquote, passwords)) if secret]


class _RedactingFormatter(logging.Formatter):
    """This redacts the finished text, so that arguments and tracebacks are covered too."""

    def __init__(self, settings: Settings) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s", "%Y-%m-%d %H:%M:%S")
        self._settings = settings

    def format(self, record: logging.LogRecord) -> str:
        return redact(super().format(record), self._settings)
