"""/settings and /manage."""

from typing import Any

import discord
from discord import app_commands

from bot.discord_app.commands.translator import LEVELS, choice, translatable
from bot.discord_app.handlers import managing
from bot.discord_app.messages.answer import person_of
from bot.discord_app.router import Router
from bot.locales import languages
from bot.screens.help.commands import COMMANDS, OPTIONS
from bot.screens.records.managing import DEFAULT, LANGUAGE_NAMES, MANAGE, RULES
from bot.store.rows import GuildSettings

_DEFAULT = "default"


class _TextChannelId(app_commands.Transformer):
    """discord.py's own conversion fails in a server that has the commands without the bot."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        return [discord.ChannelType.text, discord.ChannelType.news]

    async def transform(self, interaction: discord.Interaction, value: Any) -> int:
        return int(value.id)


def settings_command(router: Router) -> app_commands.Command[Any, ..., None]:
    default = choice(_DEFAULT, DEFAULT)

    @app_commands.command(name="settings", description=translatable(COMMANDS["settings"]))
    @app_commands.describe(**{name: translatable(OPTIONS[name]) for name in GuildSettings._fields})
    @app_commands.choices(
        level=[*LEVELS, default],
        blackjack_rules=[choice(*each) for each in RULES.items()],
        language=[*(choice(code, LANGUAGE_NAMES.get(code, code)) for code in languages()), default],
    )
    @app_commands.default_permissions(manage_guild=True)
    async def settings(
        interaction: discord.Interaction,
        level: str | None = None,
        turn_seconds: app_commands.Range[int, 15, 600] | None = None,
        reminders: bool | None = None,
        blackjack_rules: str | None = None,
        daily_channel: app_commands.Transform[int, _TextChannelId] | None = None,
        language: str | None = None,
        champion_role: discord.Role | None = None,
    ) -> None:
        given = {
            "level": level,
            "turn_seconds": turn_seconds,
            "reminders": reminders,
            "blackjack_rules": blackjack_rules,
            "daily_channel": daily_channel,
            "language": language,
            "champion_role": champion_role and champion_role.id,
        }
        changes: dict[str, object] = {
            name: None if value == _DEFAULT else value
            for name, value in given.items()
            if value is not None
        }
        router.take(interaction, lambda app, answer: managing.settings(app, answer, changes))

    return settings


def manage_command(router: Router) -> app_commands.Group:
    manage = app_commands.Group(
        name="manage",
        description=translatable(COMMANDS["manage"]),
        default_permissions=discord.Permissions(manage_guild=True),
    )

    @manage.command(description=translatable(MANAGE["remove"]))
    @app_commands.describe(player=translatable(MANAGE["player"]))
    async def remove(interaction: discord.Interaction, player: discord.User) -> None:
        router.take(
            interaction, lambda app, answer: managing.remove(app, answer, person_of(player))
        )

    @manage.command(description=translatable(MANAGE["restore"]))
    @app_commands.describe(player=translatable(MANAGE["player"]))
    async def restore(interaction: discord.Interaction, player: discord.User) -> None:
        router.take(
            interaction, lambda app, answer: managing.restore(app, answer, person_of(player))
        )

    @manage.command(description=translatable(MANAGE["season"]))
    async def season(interaction: discord.Interaction) -> None:
        router.take(interaction, managing.ask_for_season)

    return manage
