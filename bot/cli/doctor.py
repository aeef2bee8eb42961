"""`gamenight doctor`: checks what the bot needs, changes nothing, and says how to mend a fault."""

import asyncio
from collections.abc import Callable

from rich.console import Console
from rich.text import Text

from bot import config
from bot.config import PORTAL, Settings, logs
from bot.discord_app import portal
from bot.discord_app.portal import Application
from bot.errors import UserError
from bot.store import connection
from games.boggle import dictionary

_COLOURS = {"ok": "green", "FAIL": "bold red", "skip": "yellow"}


class _Report:
    """Prints each verdict as soon as it is known."""

    def __init__(self) -> None:
        self._console = Console(soft_wrap=True)
        self.failed = False

    def add(self, verdict: str, topic: str, text: str) -> None:
        self.failed |= verdict == "FAIL"
        heading = Text.assemble((f"{verdict:6}", _COLOURS[verdict]), f"{topic:12}")
        self._console.print(heading + text.replace("\n", "\n" + " " * len(heading)))

    def check(self, topic: str, describe: Callable[[], str]) -> None:
        try:
            self.add("ok", topic, describe())
        except UserError as error:
            self.add("FAIL", topic, str(error))


def run() -> int:
    """Returns the exit status: 1 if any check failed."""
    report = _Report()
    report.check("Dictionary", _dictionary)
    try:
        settings = config.load()
    except UserError as error:
        report.add("FAIL", "Settings", str(error))
        report.add("skip", "The rest", "The database and Discord cannot be checked until then.")
    else:
        report.add("ok", "Settings", _summary(settings))
        report.check("Database", lambda: _database(settings))
        _check_discord(report, settings)
    return int(report.failed)


def _check_discord(report: _Report, settings: Settings) -> None:
    try:
        application = asyncio.run(portal.look_up(settings.require_token(), settings.guild_id))
    except UserError as error:
        topic = "Network" if isinstance(error, portal.Unreachable) else "Token"
        report.add("FAIL", topic, str(error))
        report.add("skip", "The rest", "The portal's switches cannot be checked until then.")
        return
    report.add("ok", "Token", f"Discord knows it as {application.name} ({application.id}).")
    report.add("ok", "Intent", _intent(application))
    report.check("Servers", lambda: _servers(application, settings.guild_id))
    report.check("Endpoint", lambda: _endpoint(application))


def _dictionary() -> str:
    try:
        is_whole = all(word in dictionary.builtin() for word in ("ace", "zoo"))
    except (OSError, ValueError, LookupError):
        is_whole = False
    if not is_whole:
        raise UserError("Boggle's word list is missing or damaged. Install Game Night again.")
    return "Boggle's word list loads."


def _summary(settings: Settings) -> str:
    commands = f"server {settings.guild_id} only" if settings.guild_id else "every server"
    shards = "automatic"
    if settings.shard_count:
        ours = ", ".join(map(str, settings.shard_ids)) if settings.shard_ids else "all"
        shards = f"{ours} of {settings.shard_count}"
    return f"Commands: {commands}. Shards: {shards}. Log level: {settings.log_level}."


def _database(settings: Settings) -> str:
    try:
        return connection.check(settings.database_url)
    except UserError as error:
        # The text quotes the database's driver, which may quote anything.
        raise UserError(logs.redact(str(error), settings)) from None


def _intent(application: Application) -> str:
    if application.reads_chat:
        return "Message Content is on: Boggle reads replies and plain chat."
    return (
        "Message Content is off: Boggle reads replies to its grid.\n"
        f"For plain chat too, turn on Message Content Intent at {PORTAL}/{application.id}/bot"
    )


def _servers(application: Application, guild_id: int | None) -> str:
    where = f"server {guild_id} (DISCORD_GUILD_ID)" if guild_id else "a server"
    if not application.in_a_server:
        fix = "Correct that id, or invite it" if guild_id else "Invite it"
        raise UserError(f"The bot is not in {where}. {fix}:\n{portal.invite_link(application.id)}")
    return f"The bot is in {where}."


def _endpoint(application: Application) -> str:
    if application.interactions_endpoint_url:
        raise UserError(
            "An Interactions Endpoint URL is set, so commands and clicks go there, not to the bot."
            f"\nClear it and save, at {PORTAL}/{application.id}/information"
        )
    return "No Interactions Endpoint URL is in the way."
