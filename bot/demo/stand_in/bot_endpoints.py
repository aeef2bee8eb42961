"""The endpoints that take the bot token."""

from bot.demo.stand_in.application import as_fetched, check_replacement
from bot.demo.stand_in.messages import Channel, Message, post
from bot.demo.stand_in.permissions import Permission
from bot.demo.stand_in.places import Thread
from bot.demo.stand_in.refusals import Code, Refusal
from bot.demo.stand_in.routes import Json, Routes
from bot.demo.stand_in.snowflakes import TIMESTAMP, snowflake
from bot.demo.stand_in.world import World

routes = Routes()
_MESSAGE = "/channels/{channel_id}/messages/{message_id}"
_GLOBAL_COMMANDS = "/applications/{application_id}/commands"
_GUILD_COMMANDS = "/applications/{application_id}/guilds/{guild_id}/commands"


@routes.on("POST", "/channels/{channel_id}/messages")
def create_message(discord: World, body: Json, channel_id: str) -> Json:
    channel = _channel(discord, channel_id)
    channel.before_post()
    if body.get("enforce_nonce") and body["nonce"] in channel.by_nonce:
        return channel.by_nonce[body["nonce"]].payload()
    reply_to = None
    if reference := body.get("message_reference"):
        channel.require(Permission.READ_MESSAGE_HISTORY)
        reply_to = channel.by_id.get(int(reference["message_id"]))
        if reply_to is None and reference.get("fail_if_not_exists", True):
            raise Refusal(400, Code.INVALID_BODY)
    message = post(channel, body, reply_to=reply_to)
    if "nonce" in body:
        channel.by_nonce[body["nonce"]] = message
    return message.payload()


@routes.on("GET", "/channels/{channel_id}/messages")
def list_messages(discord: World, query: Json, channel_id: str) -> list[Json]:
    channel = _channel(discord, channel_id)
    later = [each for each in channel.messages if each.id > int(query["after"])]
    return [each.payload() for each in reversed(later[: int(query["limit"])])]


@routes.on("GET", _MESSAGE)
def get_message(discord: World, _: object, **address: str) -> Json:
    return _message(discord, **address).payload()


@routes.on("PATCH", _MESSAGE)
def edit_message(discord: World, body: Json, **address: str) -> Json:
    message = _message(discord, **address)
    if message.author is not discord.me:
        raise Refusal(403, Code.NOT_YOUR_MESSAGE)
    message.channel.before_change()
    message.edit(body)
    return message.payload()


@routes.on("DELETE", _MESSAGE)
def delete_message(discord: World, _: object, **address: str) -> None:
    message = _message(discord, **address)
    if message.author is not discord.me:
        raise Refusal(403, Code.MISSING_PERMISSIONS)
    message.delete()


@routes.on("PUT", _MESSAGE + "/reactions/{emoji_name}/@me")
def add_reaction(discord: World, _: object, emoji_name: str, **address: str) -> None:
    message = _message(discord, **address)
    message.channel.require(Permission.ADD_REACTIONS | Permission.READ_MESSAGE_HISTORY)
    message.channel.before_change()
    message.react(emoji_name)


@routes.on("GET", "/channels/{channel_id}")
def get_channel(discord: World, _: object, channel_id: str) -> Json:
    return _channel(discord, channel_id).payload()


@routes.on("GET", "/channels/{channel_id}/thread-members/{user_id}")
def get_thread_member(discord: World, _: object, channel_id: str, user_id: str) -> Json:
    thread = _channel(discord, channel_id)
    if not isinstance(thread, Thread) or discord.users.get(int(user_id)) not in thread.members:
        raise Refusal(404, Code.UNKNOWN_MEMBER)
    return {"id": channel_id, "user_id": user_id, "join_timestamp": TIMESTAMP, "flags": 0}


@routes.on("GET", "/guilds/{guild_id}")
def get_guild(discord: World, _: object, guild_id: str) -> Json:
    return discord.joined_guild(guild_id, Refusal(404, Code.UNKNOWN_GUILD)).payload()


@routes.on("GET", "/users/@me")
def get_me(discord: World, _: object) -> Json:
    return discord.me.payload()


@routes.on("GET", "/users/@me/guilds")
def get_guilds(discord: World, _: object) -> list[Json]:
    return [{"id": str(guild.id), "name": "Loopback"} for guild in discord.joined_guilds()]


@routes.on("GET", "/oauth2/applications/@me")
def get_application(discord: World, _: object) -> Json:
    return {
        "id": str(discord.me.id),
        "name": discord.me.name,
        "description": "",
        "icon": None,
        "owner": discord.me.payload(),
        "verify_key": "0" * 64,
        "flags": discord.application_flags,
        "interactions_endpoint_url": discord.interactions_endpoint_url,
        **discord.portal.payload(),
    }


@routes.on("GET", "/gateway/bot")
def get_gateway(discord: World, _: object) -> Json:
    left = discord.portal.starts_left
    starts = {"total": 1000, "remaining": left, "reset_after": 3_600_000, "max_concurrency": 1}
    return {"url": discord.gateway.url, "shards": discord.shards, "session_start_limit": starts}


@routes.on("GET", _GLOBAL_COMMANDS)
@routes.on("GET", _GUILD_COMMANDS)
def get_commands(
    discord: World, query: Json, application_id: str, guild_id: str | None = None
) -> list[Json]:
    translated = query.get("with_localizations") == "true"
    return [
        as_fetched(each, translated=translated) for each in _commands(discord, guild_id).values()
    ]


@routes.on("PUT", _GLOBAL_COMMANDS)
@routes.on("PUT", _GUILD_COMMANDS)
def replace_commands(
    discord: World, body: list[Json] | None, application_id: str, guild_id: str | None = None
) -> list[Json]:
    commands = _commands(discord, guild_id)
    check_replacement(discord.portal, commands.values(), body or [])
    ids = {name: command["id"] for name, command in commands.items()}
    commands.clear()
    for command in body or ():
        commands[command["name"]] = {
            **command,
            "id": ids.get(command["name"], str(snowflake())),
            "application_id": application_id,
            "guild_id": guild_id,
        }
    return list(commands.values())


@routes.on("DELETE", _GLOBAL_COMMANDS + "/{command_id}")
def delete_command(discord: World, _: object, application_id: str, command_id: str) -> None:
    names = {command["id"]: name for name, command in discord.commands.items()}
    del discord.commands[names[command_id]]


def _commands(discord: World, guild_id: str | None) -> dict[str, Json]:
    if guild_id is None:
        return discord.commands
    return discord.joined_guild(guild_id, Refusal(403, Code.MISSING_ACCESS)).commands


def _channel(discord: World, channel_id: str) -> Channel:
    channel = discord.channels.get(int(channel_id))
    if channel is None or channel.deleted:
        raise Refusal(404, Code.UNKNOWN_CHANNEL)
    channel.require(Permission.VIEW_CHANNEL)
    return channel


def _message(discord: World, channel_id: str, message_id: str) -> Message:
    message = _channel(discord, channel_id).by_id.get(int(message_id))
    if message is None or message.owner:
        raise Refusal(404, Code.UNKNOWN_MESSAGE)
    return message
