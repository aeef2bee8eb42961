"""/schedule."""

import asyncio

import discord
from discord import app_commands

from bot.discord_app.commands.translator import choice, translatable
from bot.discord_app.feature import SlashCommand, Take
from bot.features.bookings.handlers import booking
from bot.features.bookings.model import LONGEST_TYPED, REPEATS
from bot.features.bookings.screens import names
from bot.features.bookings.times import hours, places, zones
from bot.features.bookings.times.slot import WEEKDAYS
from bot.features.nights.commands import NIGHT_OPTIONS
from bot.features.nights.steps.programme import ROUNDS
from bot.screens.game import screen_for
from games.registry import GAMES
from games.wording import _

_DESCRIPTION = _("See the game nights to come, or book one that runs by itself every week")
SCHEDULE_OPTIONS = {
    "day": _("The day of the week"),
    "time": _("When it starts, such as 20:00, 8pm or 20h30"),
    "timezone": _("A city or time zone (this server's last unless you say)"),
    "repeat": _("How often (weekly unless you say)"),
    "role": _("A role to ping when the sign-up opens"),
    "rounds": NIGHT_OPTIONS["rounds"],
    "game": NIGHT_OPTIONS["game"],
}
MOST_SUGGESTIONS = 25
_Typed = app_commands.Range[str, 1, LONGEST_TYPED]


def schedule_command(take: Take) -> SlashCommand:
    @app_commands.command(description=translatable(_DESCRIPTION))
    @app_commands.describe(**{name: translatable(each) for name, each in SCHEDULE_OPTIONS.items()})
    @app_commands.choices(
        day=[choice(*each) for each in zip(WEEKDAYS, names.DAYS, strict=True)],
        repeat=[choice(name, names.REPEATS[weeks]) for name, weeks in REPEATS.items()],
        game=[choice(name, screen_for(name).title) for name in GAMES],
    )
    @app_commands.autocomplete(time=_suggest_times, timezone=_suggest_zones)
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
        options = booking.TypedOptions(day, time, timezone, repeat, role_id, rounds, game)
        take(interaction, lambda app, answer: booking.command(app, answer, options))

    return schedule


async def _suggest_times(
    interaction: discord.Interaction, typed: str
) -> list[app_commands.Choice[str]]:
    """Suggest each time that the text may mean or become, with any zone that was typed too."""
    times, zone = hours.with_zone(typed := typed[:LONGEST_TYPED])
    may_go_on = not zone and typed.strip()[-1:] in ("", ":", *"0123456789")
    if may_go_on or not times:
        times = (*reversed(times), *hours.nearest(typed))
    return [
        app_commands.Choice(
            name=f"{hours.on_both_clocks(time)} {zone}".strip(),
            value=f"{hours.unmistakable(time)} {zone}".strip()[:LONGEST_TYPED],
        )
        for time in dict.fromkeys(times)
    ]


async def _suggest_zones(
    interaction: discord.Interaction, typed: str
) -> list[app_commands.Choice[str]]:
    """Suggest places with the current time in each, which helps people to spot their own."""
    found = await asyncio.to_thread(places.suggestions, typed[:LONGEST_TYPED])
    now = interaction.created_at.timestamp()
    return [
        app_commands.Choice(name=names.with_time(each, now), value=zones.written(each.zone))
        for each in found[:MOST_SUGGESTIONS]
    ]
