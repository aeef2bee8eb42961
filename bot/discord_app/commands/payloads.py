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
"""This is the type of the command that launches an application's Activity."""
_READ_ONLY = ("application_id", "version", "guild_id", "name_localized", "description_localized")
_COMPARED = (
    *("type", "name", "description", "default_member_permissions", "nsfw"),
    *("required", "value", "channel_types", "autocomplete"),
    *("min_value", "max_value", "min_length", "max_length"),
)


async def wanted(tree: Tree) -> list[Payload]:
    """Return the payloads that `tree.sync` would send."""
    if translator := tree.translator:
        return [await each.get_translated_payload(tree, translator) for each in tree.get_commands()]
    return [each.to_dict(tree) for each in tree.get_commands()]


def digest(payloads: list[Payload]) -> str:
    return hashlib.sha256(json.dumps(payloads, sort_keys=True).encode()).hexdigest()


def match(payloads: list[Payload], registered: Iterable[app_commands.AppCommand]) -> bool:
    """Say whether Discord has these commands, as far as `fetch_commands` shows.

    That call omits translations, and misreads contexts and installs ([0, 1, 2] as [0, 1]), so the
    `digest` of what was written must cover those.
    """
    theirs = {each.name: _essence(_payload(each)) for each in registered}
    return theirs == {each["name"]: _essence(each) for each in payloads}


def _essence(part: Mapping[str, Any]) -> Payload:
    """Return a command, option or choice without the defaults and fields that Discord adds."""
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
    """A stand-in for an Entry Point command, a kind that discord.py has no class for.

    Discord refuses a list of commands that leaves one out, and `tree.sync` sends only the tree.
    """

    def __init__(self, registered: Payload) -> None:
        async def never_called(interaction: discord.Interaction) -> None: ...

        super().__init__(name="entry-point", description="-", callback=never_called)
        self._registered = registered

    def to_dict(self, tree: app_commands.CommandTree[Any]) -> Payload:
        payload = {key: value for key, value in self._registered.items() if key not in _READ_ONLY}
        if permissions := payload.get("default_member_permissions"):
            payload["default_member_permissions"] = int(permissions)
        return payload

    async def get_translated_payload(
        self, tree: app_commands.CommandTree[Any], translator: app_commands.Translator
    ) -> Payload:
        return self.to_dict(tree)
