"""`gamenight doctor`: checks what the bot needs, changes nothing, and says how to mend a fault."""

import asyncio
import time
from collections.abc import Callable

import tzdata
from rich.console import Console
from rich.text import Text

from bot import config
from bot.config import Settings, logs
from bot.discord_app import portal, portal_checks
from bot.discord_app.portal_checks import Finding
from bot.errors import UserError
from bot.store import connection, servers
from bot.store.diagnosis import explained
from bot.tables.steps.deadlines import DAY
from games.boggle import dictionary

DAYS_KEPT = 90
_MOST_LISTED = 20
_COLOURS = {"ok": "green", "FAIL": "bold red", "warn": "yellow", "skip": "yellow"}


class _Report:
    """A report prints each verdict as soon as it is known."""

    def __init__(self) -> None:
        self._console = Console(soft_wrap=True)
        self.failed = False

    def add(self, verdict: str, topic: str, text: str) -> None:
        self.failed |= verdict == "FAIL"
        heading = Text.assemble((f"{verdict:6}", _COLOURS[verdict]), f"{topic:12}")
        self._console.print(heading + text.replace("\n", "\n" + " " * len(heading)))

    def check(self, topic: str, describe: Callable[[], str]) -> bool:
        try:
            self.add("ok", topic, describe())
        except UserError as error:
            self.add("FAIL", topic, str(error))
            return False
        return True


def run() -> int:
    """Run the checks, and return the exit status: 1 if any of them failed."""
    report = _Report()
    report.check("Dictionary", _dictionary)
    report.add("ok", "Time zones", f"The rules are release {tzdata.IANA_VERSION}, from tzdata.")
    try:
        settings = config.load()
    except UserError as error:
        report.add("FAIL", "Settings", str(error))
        report.add("skip", "The rest", "The database and Discord cannot be checked until then.")
    else:
        report.check("Settings", lambda: _summary(settings))
        report.add(*_support(settings))
        if report.check("Database", lambda: _database(settings)):
            _mention_old_data(report, settings)
        _check_discord(report, settings)
    return int(report.failed)


def _mention_old_data(report: _Report, settings: Settings) -> None:
    if (engine := connection.open_as_it_is(settings.database_url)) is None:
        return
    with explained(engine.url), engine.connect() as database:
        gone = servers.left_before(database, time.time() - DAYS_KEPT * DAY)
    if gone:
        report.add(
            "warn",
            "Old data",
            f"Servers that removed the bot over {DAYS_KEPT} days ago: {len(gone):,}.\n"
            "Discord's terms ask you to delete data that is no longer needed. The oldest:\n"
            + "\n".join(f"gamenight forget --server {each}" for each in gone[:_MOST_LISTED]),
        )


def _check_discord(report: _Report, settings: Settings) -> None:
    try:
        application = asyncio.run(portal.look_up(settings.require_token(), settings.guild_id))
    except UserError as error:
        topic = "Network" if isinstance(error, portal.Unreachable) else "Token"
        report.add("FAIL", topic, str(error))
        report.add("skip", "The rest", "The portal's switches cannot be checked until then.")
        return
    report.add("ok", "Token", f"Discord knows it as {application.name} ({application.id}).")
    for finding in portal_checks.findings(application, settings.guild_id):
        report.add(*finding)


def _dictionary() -> str:
    try:
        is_whole = all(word in dictionary.builtin() for word in ("ace", "zoo"))
    except (OSError, ValueError, LookupError):
        is_whole = False
    if not is_whole:
        raise UserError("Boggle's word list is missing or damaged. Install Game Night again.")
    return "Boggle's word list loads."


def _summary(settings: Settings) -> str:
    settings.require_extras()
    commands = f"server {settings.guild_id} only" if settings.guild_id else "every server"
    shards = "automatic"
    if settings.shard_count:
        ours = ", ".join(map(str, settings.shard_ids)) if settings.shard_ids else "all"
        shards = f"{ours} of {settings.shard_count}"
    return f"Commands: {commands}. Shards: {shards}. Log level: {settings.log_level}."


def _support(settings: Settings) -> Finding:
    if settings.support_url:
        return Finding("ok", "Support", f"/help links to {settings.support_url}")
    return Finding(
        "warn",
        "Support",
        "Players have no way to report a problem, which Discord's Developer Policy requires.\n"
        "Set SUPPORT_URL to a page of yours, or to an invite to your support server.",
    )


def _database(settings: Settings) -> str:
    try:
        return connection.check(settings.database_url)
    except UserError as error:
        # The text quotes the database's driver, which may quote anything.
        raise UserError(logs.redact(str(error), settings)) from None
