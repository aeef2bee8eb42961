"""People, and the four things they can do."""

import functools

from tests.loopback.interactions import Interaction, Kind
from tests.loopback.messages import Button, Message, Version, mentions
from tests.loopback.places import INVITED_WITH, DirectMessages
from tests.loopback.snowflakes import TIMESTAMP, snowflake


class User:
    def __init__(self, discord, name, *, bot, permissions):
        self.discord = discord
        self.id = snowflake()
        self.name = name
        self.bot = bot
        self.permissions = INVITED_WITH | permissions
        self.mention = f"<@{self.id}>"

    def __repr__(self):
        return f"<User {self.name}>"

    @functools.cached_property
    def dm(self):
        """Their direct messages with the bot."""
        return DirectMessages(self)

    def slash(self, channel, name, /, **options):
        guild = channel.guild
        in_guild = guild is not None and name in guild.commands
        command = (guild.commands if in_guild else self.discord.commands).get(name)
        if command is None:
            raise LookupError(f"/{name} is not registered here")
        data = {
            "id": command["id"],
            "name": name,
            "type": 1,
            "options": [_option(command, *given) for given in options.items()],
            **(channel.guild_field() if in_guild else {}),
        }
        if people := [value for value in options.values() if isinstance(value, User)]:
            data["resolved"] = _resolved(people, guild)
        return Interaction(Kind.COMMAND, self, channel, data)

    def click(self, message, button):
        """`button` is a label, or a Button: one kept from an earlier version, or a forged one."""
        if message.owner not in (None, self):
            raise LookupError(f"{self.name} cannot see {message!r}")
        if not isinstance(button, Button):
            button = message.button(button)
        data = {"component_type": 2, "custom_id": button.custom_id}
        return Interaction(Kind.CLICK, self, message.channel, data, message)

    def submit(self, form, *texts):
        opener = form.opened_by
        data = form.filled_with(texts)
        return Interaction(Kind.SUBMIT, self, opener.channel, data, opener.source)

    def say(self, channel, text, *, reply_to=None, ping=True):
        users = self.discord.users
        pinged = [users[user_id] for user_id in mentions(text) if user_id in users]
        if reply_to and ping:
            pinged.append(reply_to.author)
        return Message(channel, self, Version(text), reply_to=reply_to, pinged=pinged)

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


def _option(command, name, value):
    declared = next((each for each in command.get("options", ()) if each["name"] == name), None)
    if declared is None:
        raise LookupError(f"/{command['name']} has no option {name}")
    if choices := declared.get("choices"):
        values = {key: each["value"] for each in choices for key in (each["name"], each["value"])}
        value = values[value]
    if isinstance(value, User):
        value = str(value.id)
    return {"name": name, "type": declared["type"], "value": value}


def _resolved(people, guild):
    resolved = {"users": {str(user.id): user.payload() for user in people}}
    if guild:
        resolved["members"] = {str(user.id): user.member_payload() for user in people}
        for member in resolved["members"].values():
            del member["user"]
    return resolved
