"""The setting that turns the daily post on, and the button that turns it off."""

import discord

from bot.discord_app import places
from bot.discord_app.app import App
from bot.discord_app.commands.options import TEXT_CHANNEL
from bot.discord_app.feature import Setting
from bot.discord_app.handlers import settings
from bot.discord_app.messages.answer import Answer
from bot.features.daily.model import CHANNEL_SETTING
from bot.features.daily.screens import setting as screens
from bot.screens.screen import Action, Screen
from bot.tables.refusals import Refused
from games.wording import _


class DailyChannel(Setting):
    name = CHANNEL_SETTING
    description = _("Where to post yesterday's results and the new daily board")
    kind = TEXT_CHANNEL

    def check(self, app: App, answer: Answer, value: int) -> None:
        if not _can_post(app, value):
            raise Refused(screens.CANNOT_POST)

    def shown(self, app: App, guild_id: int, value: int | None) -> Screen:
        return screens.setting(value)


async def stop_posts(app: App, answer: Answer, action: Action) -> None:
    places.require_manager(answer)
    await answer.update(await settings.changed(app, answer.guild_id, {CHANNEL_SETTING: None}))


def _can_post(app: App, channel_id: int) -> bool:
    """Tell whether the bot can post there. It cannot in a server that has only its commands."""
    channel = app.client.get_channel(channel_id)
    if not isinstance(channel, discord.TextChannel):
        return False
    held = channel.permissions_for(channel.guild.me)
    return held.view_channel and held.send_messages
