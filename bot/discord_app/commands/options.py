"""Giving a command options that are not known until the bot starts."""

from collections.abc import Callable, Mapping
from inspect import Parameter, Signature
from typing import Any

import discord
from discord import app_commands

from bot.discord_app.commands.translator import translatable
from games.wording import _

LEVEL_HELP = _("How well the computer plays")


class _TextChannelId(app_commands.Transformer):
    """A channel option read as an id. discord.py's own fails in a server that lacks the bot."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        return [discord.ChannelType.text, discord.ChannelType.news]

    async def transform(self, interaction: discord.Interaction, value: Any) -> int:
        return int(value.id)


TEXT_CHANNEL = app_commands.Transform[int, _TextChannelId]


def add_options(
    callback: Callable[..., Any], kinds: Mapping[str, Any], descriptions: Mapping[str, str]
) -> None:
    """Add options to a command, all of them optional.

    A description has 100 characters at most, in any language.
    """
    # discord.py reads a command's options from its signature.
    callback.__signature__ = Signature(  # type: ignore[attr-defined]
        [Parameter("interaction", Parameter.POSITIONAL_OR_KEYWORD)]
        + [
            Parameter(name, Parameter.KEYWORD_ONLY, annotation=kind, default=None)
            for name, kind in kinds.items()
        ]
    )
    app_commands.describe(**{name: translatable(descriptions[name]) for name in kinds})(callback)
