"""Translates the descriptions of commands and options, and the names of choices."""

from typing import Any

import discord
from discord import app_commands

from bot.locales import language_for, translate
from bot.screens.text import level
from games.core import Level


def translatable(text: str, english: str | None = None) -> app_commands.locale_str:
    """Mark text for translation. `english`, if given, is what English speakers see instead."""
    return app_commands.locale_str(str(english or text), text=text)


def choice(value: str | int, name: str, english: str | None = None) -> app_commands.Choice[Any]:
    return app_commands.Choice(name=translatable(name, english), value=value)


LEVELS = [choice(each.value, level(each)) for each in Level]


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        """Translate `translatable` text. The names of commands and options stay as they are."""
        if (text := string.extras.get("text")) is None:
            return None
        translated = translate(text, language_for(locale.value))
        return None if translated == text else translated
