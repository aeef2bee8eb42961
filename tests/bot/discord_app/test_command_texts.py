"""The descriptions of commands and options, in every language."""

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Where

from bot.locales import languages, translate
from games.wording import Joined, Message

DESCRIPTIONS = (Where.command_description, Where.group_description, Where.parameter_description)


class Collector(app_commands.Translator):
    def __init__(self):
        self.found = []

    async def translate(self, string, locale, context):
        if locale is discord.Locale.french:
            self.found.append((context.location, string.extras.get("text", string.message)))


async def test_every_description_is_translated_and_fits(server):
    collector, tree = Collector(), server.bot.tree
    for command in tree.get_commands():
        await command.get_translated_payload(tree, collector)
    described = [text for where, text in collector.found if where in DESCRIPTIONS]
    assert described
    assert [text for text in described if not isinstance(text, Message | Joined)] == []
    shown = {translate(text, language) for _, text in collector.found for language in languages()}
    assert [text for text in shown if not 1 <= len(text) <= 100] == []
