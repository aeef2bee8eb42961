"""People, and what they can do."""

import functools

from tests.loopback import commands
from tests.loopback.interactions import Interaction, Kind
from tests.loopback.limits import BUTTON, MENU
from tests.loopback.messages import Message, mentions
from tests.loopback.places import INVITED_WITH, DirectMessages, Permission, Thread
from tests.loopback.snowflakes import TIMESTAMP, snowflake
from tests.loopback.uploads import Attachment
from tests.loopback.versions import Button, Version


class User:
    """`has_app` is whether they have installed the app on their own account."""

    def __init__(self, discord, name, *, bot=False, permissions=0, locale="en-US", has_app=False):
        self.discord = discord
        self.id = discord.clock.snowflake()
        self.name = name
        self.bot = bot
        self.permissions = INVITED_WITH | Permission.USE_EXTERNAL_APPS | permissions
        self.locale = locale
        self.has_app = has_app
        self.mention = f"<@{self.id}>"

    def __repr__(self):
        return f"<User {self.name}>"

    @functools.cached_property
    def dm(self):
        """Their direct messages with the bot."""
        return DirectMessages(self)

    def slash(self, channel, name, /, **options):
        """`name` may go on to a subcommand, after a space."""
        data, installer = commands.invocation(self, channel, name, options)
        return Interaction(Kind.COMMAND, self, channel, data, installer=installer)

    def click(self, message, button):
        """`button` is a label, or a Button: one kept from an earlier version, or a forged one."""
        if not isinstance(button, Button):
            button = message.button(button)
        return self._use(message, {"component_type": BUTTON, "custom_id": button.custom_id})

    def choose(self, message, label):
        """Pick the option with this label, from whichever menu has it."""
        for menu in message.menus:
            if label in menu.options:
                data = {"custom_id": menu.custom_id, "values": [menu.options[label]]}
                return self._use(message, {"component_type": MENU, **data})
        raise LookupError(f"No option {label!r} on {message!r}")

    def submit(self, form, *texts):
        opener = form.opened_by
        data = form.filled_with(texts)
        return Interaction(Kind.SUBMIT, self, opener.channel, data, opener.source, opener.installer)

    def say(self, channel, text="", *, reply_to=None, ping=True, picture=False, sticker=None):
        users = self.discord.users
        pinged = [users[user_id] for user_id in mentions(text) if user_id in users]
        if isinstance(channel, Thread) and self.discord.me in pinged:
            channel.add_bot()
        if reply_to and ping:
            pinged.append(reply_to.author)
        attachments = (Attachment(snowflake(), "cat.png", None, b"cat"),) if picture else ()
        version = Version(text, attachments=attachments)
        return Message(channel, self, version, reply_to=reply_to, pinged=pinged, sticker=sticker)

    def edit(self, message, text):
        message.show(message.versions[-1]._replace(content=text))

    def payload(self):
        return {
            "id": str(self.id),
            "username": self.name,
            "global_name": None if self.bot else self.name,
            "discriminator": "0",
            "avatar": None,
            "bot": self.bot,
        }

    def member_payload(self):
        return {
            "user": self.payload(),
            "roles": [],
            "joined_at": TIMESTAMP,
            "flags": 0,
            "permissions": str(self.permissions),
        }

    def _use(self, message, data):
        if message.owner not in (None, self):
            raise LookupError(f"{self.name} cannot see {message!r}")
        installer = message.interaction and message.interaction.installer
        return Interaction(Kind.CLICK, self, message.channel, data, message, installer)
