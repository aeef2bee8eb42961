"""Slash commands in the form that Discord takes, and whether it has them already."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from typing import Any

import discord
from discord import app_commands

Tree = app_commands.CommandTree[discord.Client]
Payload = dict[str, Any]

ENTRY_POINT = 4
"""The type of the command that launches an application's Activity."""
_DISCORD_LAUNCHES_IT = 2
_COMPARED = (
    *("type", "name", "description", "default_member_permissions", "nsfw"),
    *("required", "value", "channel_types", "autocomplete"),
    *("min_value", "max_value", "min_length", "max_length"),
)
_GLOBAL_ONLY = ("contexts", "integration_types")


async def wanted(tree: Tree) -> list[Payload]:
    """What `tree.sync` would send."""
    if translator := tree.translator:
        return [await each.get_translated_payload(tree, translator) for each in tree.get_commands()]
    return [each.to_dict(tree) for each in tree.get_commands()]


def digest(payloads: list[Payload]) -> str:
    return hashlib.sha256(json.dumps(payloads, sort_keys=True).encode()).hexdigest()


def match(payloads: list[Payload], registered: Iterable[app_commands.AppCommand]) -> bool:
    """Translations apart, as `fetch_commands` does not ask Discord for them."""
    theirs = {each.name: each for each in registered}
    return theirs.keys() == {each["name"] for each in payloads} and all(
        _is_same(each, theirs[each["name"]]) for each in payloads
    )


def _is_same(ours: Payload, registered: app_commands.AppCommand) -> bool:
    theirs = _payload(registered)
    offered = () if registered.guild_id else _GLOBAL_ONLY
    return _essence(ours) == _essence(theirs) and all(
        set(ours[key] or ()) == set(theirs[key] or ()) for key in offered
    )


def _essence(part: Mapping[str, Any]) -> Payload:
    """A command, option or choice, without the defaults and extra fields that Discord adds."""
    kept = {key: part.get(key) for key in _COMPARED}
    kept |= {key: [_essence(each) for each in part.get(key, ())] for key in ("options", "choices")}
    return {
        key: value for key, value in kept.items() if value not in (None, []) and value is not False
    }


def _payload(registered: app_commands.AppCommand) -> Payload:
    permissions = registered.default_member_permissions
    return {
        **registered.to_dict(),
        "default_member_permissions": None if permissions is None else permissions.value,
        "nsfw": registered.nsfw,
    }


class EntryPoint(app_commands.Command[Any, ..., None]):
    """Stands in the tree for an Entry Point command, a kind that discord.py has no class for.

    Discord refuses a list of commands that leaves one out, and `tree.sync` sends only the tree.
    """

    def __init__(self, registered: app_commands.AppCommand) -> None:
        async def never_called(interaction: discord.Interaction) -> None: ...

        super().__init__(name="entry-point", description="-", callback=never_called)
        self._registered = registered

    def to_dict(self, tree: app_commands.CommandTree[Any]) -> Payload:
        payload = _payload(self._registered) | {"id": str(self._registered.id)}
        # discord.py does not read the handler. The other one would need this bot to answer.
        payload["handler"] = _DISCORD_LAUNCHES_IT
        del payload["application_id"]
        return {key: value for key, value in payload.items() if value not in (None, [], {})}

    async def get_translated_payload(
        self, tree: app_commands.CommandTree[Any], translator: app_commands.Translator
    ) -> Payload:
        return self.to_dict(tree)
