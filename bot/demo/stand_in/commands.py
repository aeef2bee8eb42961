"""Slash commands as a person's client sends them: only those on offer, with their options."""

from collections.abc import Iterable
from typing import Any

from bot.demo.stand_in.accounts import Account
from bot.demo.stand_in.community import Community
from bot.demo.stand_in.interactions import is_installed_in
from bot.demo.stand_in.messages import Channel, Context
from bot.demo.stand_in.roles import Role
from bot.demo.stand_in.routes import Json

_SERVER_INSTALL, _USER_INSTALL = 0, 1


def invocation(
    global_commands: dict[str, Json], user: Account, channel: Channel, name: str, options: Json
) -> tuple[Json, Account | None]:
    """Return an interaction's data, and the user if their own install offers the command."""
    name, *subcommands = name.split()
    guild = channel.guild
    local = guild.commands.get(name) if guild else None
    command = local or global_commands.get(name)
    if command is None:
        raise LookupError(f"/{name} is not registered here")
    installs = command.get("integration_types") or [_SERVER_INSTALL]
    by_user = _USER_INSTALL in installs and user.has_app
    by_server = _SERVER_INSTALL in installs and is_installed_in(channel)
    if channel.context not in _contexts(command) or not (by_user or by_server):
        raise LookupError(f"/{name} is not offered to {user.name} here")
    data: Json = {
        "id": command["id"],
        "name": name,
        "type": 1,
        "options": _options(command, subcommands, options),
        **(channel.guild_field() if local else {}),
    }
    if resolved := _resolved(options.values(), guild):
        data["resolved"] = resolved
    return data, user if by_user else None


def focus(data: Json, name: str) -> None:
    """Mark the option that is being typed, however deep in subcommands it is."""
    for option in data["options"]:
        if "options" in option:
            focus(option, name)
        elif option["name"] == name:
            option["focused"] = True


def _contexts(command: Json) -> list[Context]:
    unless_named = list(Context) if command.get("dm_permission", True) else [Context.GUILD]
    return command.get("contexts") or unless_named


def _options(command: Json, subcommands: list[str], given: Json) -> list[Json]:
    if not subcommands:
        return [_option(_declared(command, name), value) for name, value in given.items()]
    inner = _declared(command, subcommands[0])
    options = _options(inner, subcommands[1:], given)
    return [{"name": inner["name"], "type": inner["type"], "options": options}]


def _declared(command: Json, name: str) -> Json:
    options: list[Json] = command.get("options", [])
    for option in options:
        if option["name"] == name:
            return option
    raise LookupError(f"/{command['name']} has no option {name}")


def _option(declared: Json, value: Any) -> Json:
    if choices := declared.get("choices"):
        values = {key: each["value"] for each in choices for key in (each["name"], each["value"])}
        value = values[value]
    if hasattr(value, "id"):
        value = str(value.id)
    return {"name": declared["name"], "type": declared["type"], "value": value}


def _resolved(values: Iterable[Any], guild: Community | None) -> Json:
    resolved: Json = {}
    for value in values:
        if isinstance(value, Channel):
            channel = {**value.payload(), "permissions": str(value.permissions)}
            resolved.setdefault("channels", {})[str(value.id)] = channel
        elif isinstance(value, Role):
            resolved.setdefault("roles", {})[str(value.id)] = value.payload()
        elif hasattr(value, "id"):
            resolved.setdefault("users", {})[str(value.id)] = value.payload()
            if guild:
                member = guild.member_payload(value)
                del member["user"]
                resolved.setdefault("members", {})[str(value.id)] = member
    return resolved
