"""Slash commands as a person's client sends them: only those on offer, with their options."""

from tests.loopback.interactions import is_installed_in
from tests.loopback.places import Channel, Context

_SERVER_INSTALL, _USER_INSTALL = 0, 1


def invocation(user, channel, name, options):
    """The data of the interaction, and the person whose own install offers it, if theirs does."""
    name, *subcommands = name.split()
    guild = channel.guild
    in_guild = guild is not None and name in guild.commands
    command = (guild.commands if in_guild else user.discord.commands).get(name)
    if command is None:
        raise LookupError(f"/{name} is not registered here")
    installs = command.get("integration_types") or [_SERVER_INSTALL]
    by_user = _USER_INSTALL in installs and user.has_app
    by_server = _SERVER_INSTALL in installs and is_installed_in(channel)
    if channel.context not in _contexts(command) or not (by_user or by_server):
        raise LookupError(f"/{name} is not offered to {user.name} here")
    data = {
        "id": command["id"],
        "name": name,
        "type": 1,
        "options": _options(command, subcommands, options),
        **(channel.guild_field() if in_guild else {}),
    }
    if resolved := _resolved(options.values(), guild):
        data["resolved"] = resolved
    return data, user if by_user else None


def _contexts(command):
    unless_named = list(Context) if command.get("dm_permission", True) else [Context.GUILD]
    return command.get("contexts") or unless_named


def _options(command, subcommands, given):
    if not subcommands:
        return [_option(_declared(command, name), value) for name, value in given.items()]
    inner = _declared(command, subcommands[0])
    options = _options(inner, subcommands[1:], given)
    return [{"name": inner["name"], "type": inner["type"], "options": options}]


def _declared(command, name):
    for option in command.get("options", ()):
        if option["name"] == name:
            return option
    raise LookupError(f"/{command['name']} has no option {name}")


def _option(declared, value):
    if choices := declared.get("choices"):
        values = {key: each["value"] for each in choices for key in (each["name"], each["value"])}
        value = values[value]
    if hasattr(value, "id"):
        value = str(value.id)
    return {"name": declared["name"], "type": declared["type"], "value": value}


def _resolved(values, guild):
    resolved = {}
    for value in values:
        if isinstance(value, Channel):
            channel = {**value.payload(), "permissions": str(value.permissions)}
            resolved.setdefault("channels", {})[str(value.id)] = channel
        elif hasattr(value, "id"):
            resolved.setdefault("users", {})[str(value.id)] = value.payload()
            if guild:
                member = value.member_payload()
                del member["user"]
                resolved.setdefault("members", {})[str(value.id)] = member
    return resolved
