"""People, and what they can do."""

import functools
from collections.abc import Sequence
from typing import Protocol

from bot.demo.stand_in import commands
from bot.demo.stand_in.accounts import Account
from bot.demo.stand_in.components import BUTTON, MENU
from bot.demo.stand_in.interactions import Form, Interaction, InteractionHost, Kind
from bot.demo.stand_in.mentions import user_ids
from bot.demo.stand_in.messages import Channel, Message
from bot.demo.stand_in.permissions import INVITED_WITH, Permission
from bot.demo.stand_in.places import DirectMessages, Thread
from bot.demo.stand_in.routes import Json
from bot.demo.stand_in.snowflakes import snowflake
from bot.demo.stand_in.uploads import Attachment
from bot.demo.stand_in.versions import Button, Menu, Version


class UserHost(InteractionHost, Protocol):
    """What a person needs from Discord in order to act."""

    commands: dict[str, Json]


class User(Account):
    """An account that can type, click and fill in forms."""

    def __init__(
        self,
        discord: UserHost,
        name: str,
        *,
        username: str | None = None,
        bot: bool = False,
        permissions: int = 0,
        locale: str = "en-US",
        has_app: bool = False,
    ) -> None:
        super().__init__(
            id=discord.clock.snowflake(),
            name=name,
            username=username or name,
            bot=bot,
            permissions=INVITED_WITH | Permission.USE_EXTERNAL_APPS | permissions,
            locale=locale,
            has_app=has_app,
        )
        self.discord = discord

    @functools.cached_property
    def dm(self) -> DirectMessages:
        """Their direct messages with the bot."""
        return DirectMessages(self.discord, self)

    def slash(self, channel: Channel, name: str, /, **options: object) -> Interaction:
        """`name` may go on to a subcommand, after a space."""
        channel.admit([self])
        data, installer = commands.invocation(self.discord.commands, self, channel, name, options)
        return Interaction(self.discord, Kind.COMMAND, self, channel, data, installer=installer)

    def complete(
        self, channel: Channel, name: str, focused: str, /, **options: object
    ) -> Interaction:
        """Ask for the `choices` that autocomplete has for the `focused` one of these options."""
        data, installer = commands.invocation(self.discord.commands, self, channel, name, options)
        commands.focus(data, focused)
        return Interaction(
            self.discord, Kind.AUTOCOMPLETE, self, channel, data, installer=installer
        )

    def click(self, message: Message, button: str | Button) -> Interaction:
        """`button` is a label, or a Button: one kept from an earlier version, or a forged one."""
        if not isinstance(button, Button):
            button = message.button(button)
        return self._use(message, {"component_type": BUTTON, "custom_id": button.custom_id})

    def choose(self, message: Message, *labels: str) -> Interaction:
        """Pick the options with these labels, from whichever menu has them all."""
        for menu in message.menus:
            if menu.options.keys() >= set(labels):
                return self.pick(message, menu, [menu.options[label] for label in labels])
        raise LookupError(f"No menu offers {labels} on {message!r}")

    def pick(self, message: Message, menu: Menu, values: Sequence[str]) -> Interaction:
        if not menu.least <= len(values) <= menu.most:
            raise LookupError(f"That menu takes {menu.least} to {menu.most} options")
        data = {"component_type": MENU, "custom_id": menu.custom_id, "values": list(values)}
        return self._use(message, data)

    def submit(self, form: Form, *texts: str) -> Interaction:
        opener = form.opened_by
        data = form.filled_with(texts)
        return Interaction(
            self.discord, Kind.SUBMIT, self, opener.channel, data, opener.source, opener.installer
        )

    def say(
        self,
        channel: Channel,
        text: str = "",
        *,
        reply_to: Message | None = None,
        ping: bool = True,
        picture: bool = False,
        sticker: str | None = None,
    ) -> Message:
        users = self.discord.users
        pinged = [users[user_id] for user_id in user_ids(text) if user_id in users]
        if isinstance(channel, Thread) and self.discord.me in pinged:
            channel.add_bot()
        channel.admit([self, *pinged])
        if reply_to and ping:
            pinged.append(reply_to.author)
        attachments = (Attachment(snowflake(), "cat.png", None, b"cat"),) if picture else ()
        version = Version(text, attachments=attachments)
        return Message(channel, self, version, reply_to=reply_to, pinged=pinged, sticker=sticker)

    def edit(self, message: Message, text: str) -> None:
        message.show(message.versions[-1]._replace(content=text))

    def _use(self, message: Message, data: Json) -> Interaction:
        if message.owner not in (None, self):
            raise LookupError(f"{self.name} cannot see {message!r}")
        installer = message.interaction.installer if message.interaction else None
        return Interaction(
            self.discord, Kind.CLICK, self, message.channel, data, message, installer
        )
