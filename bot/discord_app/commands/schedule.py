"""/schedule."""

from typing import Any

import discord
from discord import app_commands

from bot.discord_app.commands.translator import choice, translatable
from bot.discord_app.handlers import bookings
from bot.discord_app.router import Router
from bot.nights.bookings import zones
from bot.nights.bookings.booking import REPEATS
from bot.nights.bookings.slot import WEEKDAYS
from bot.nights.programme import ROUNDS
from bot.screens.bookings import names
from bot.screens.game import screen_for
from bot.screens.help.commands import COMMANDS, SCHEDULE_OPTIONS
from games.registry import GAMES

MOST_SUGGESTIONS = 25
_Typed = app_commands.Range[str, 1, 60]


def schedule_command(router: Router) -> app_commands.Command[Any, ..., None]:
    @app_commands.command(description=translatable(COMMANDS["schedule"]))
    @app_commands.describe(**{name: translatable(each) for name, each in SCHEDULE_OPTIONS.items()})
    @app_commands.choices(
        day=[choice(*each) for each in zip(WEEKDAYS, names.DAYS, strict=True)],
        repeat=[choice(name, names.REPEATS[weeks]) for name, weeks in REPEATS.items()],
        game=[choice(name, screen_for(name).title) for name in GAMES],
    )
    @app_commands.autocomplete(timezone=_suggest_zones)
    async def schedule(
        interaction: discord.Interaction,
        day: str | None = None,
        time: _Typed | None = None,
        timezone: _Typed | None = None,
        repeat: str | None = None,
        role: discord.Role | None = None,
        rounds: app_commands.Range[int, ROUNDS[0], ROUNDS[-1]] | None = None,
        game: str | None = None,
    ) -> None:
        role_id = role.id if role else None
        options = bookings.Options(day, time, timezone, repeat, role_id, rounds, game)
        router.take(interaction, lambda app, answer: bookings.command(app, answer, options))

    return schedule


async def _suggest_zones(
    interaction: discord.Interaction, typed: str
) -> list[app_commands.Choice[str]]:
    """Each with the time there, by which people know their own."""

    def suggestion(zone: str) -> app_commands.Choice[str]:
        name, there = zones.written(zone), interaction.created_at.astimezone(zones.rules_of(zone))
        return app_commands.Choice(name=f"{name} ({there:%H:%M})", value=name)

    return [suggestion(zone) for zone in zones.suggestions(typed)[:MOST_SUGGESTIONS]]
