"""The bot's registered commands as they are typed: `/boggle level:easy seconds:60`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bot.demo.options import Option, Type, localized
from bot.demo.room import Room
from bot.demo.stand_in import Interaction, Json, User
from bot.errors import UserError


class Command(NamedTuple):
    name: str
    """The name includes the subcommand, if there is one."""
    description: str
    options: dict[str, Option]


class Draft(NamedTuple):
    command: Command
    stray: str
    """Whatever stands between the command and its first option."""
    given: dict[str, str]

    def values(self) -> dict[str, object]:
        name, options = self.command.name, self.command.options
        if self.stray.strip():
            how = f"options as name:value, from {', '.join(options)}" if options else "no options"
            raise UserError(f"/{name} takes {how}.")
        if missing := [
            key for key in options if options[key].is_required and key not in self.given
        ]:
            raise UserError(f"/{name} needs {' and '.join(missing)}.")
        return {key: options[key].require(text) for key, text in self.given.items()}

    @property
    def is_ready(self) -> bool:
        try:
            self.values()
        except UserError:
            return False
        return True


class Composer:
    """One person's command line."""

    def __init__(self, room: Room, person: User) -> None:
        self._room = room
        self._person = person

    def send(self, text: str) -> Interaction:
        if not (draft := self._read(text)):
            if name := self._withheld(text):
                manager = self._room.people[0].name
                raise UserError(f"/{name} is for managers. Here that is {manager}.")
            raise UserError("There is no such command. Type / to see them all.")
        return self._person.slash(self._room.channel, draft.command.name, **draft.values())

    async def suggest(self, text: str) -> Json:
        """Return the ways to go on from `text`, and whether it could be sent as it is."""
        if not (draft := self._read(text)):
            offered = (each for each in self._commands() if text[1:].lower() in each.name)
            first_by_prefix = sorted(
                offered, key=lambda each: (each.name.find(text[1:].lower()), each.name)
            )
            found = [
                _row(f"/{each.name}", each.description, f"/{each.name} ")
                for each in first_by_prefix
            ]
            about = "Commands" if found else "No such command"
            if not found and (withheld := self._withheld(text)):
                about = f"/{withheld} is for managers"
            return {"help": about, "ready": False, "suggestions": found}
        about, found = f"/{draft.command.name} · {draft.command.description}", _options(draft, text)
        if draft.given and not found:
            name, typed = list(draft.given.items())[-1]
            option, before = draft.command.options[name], text.removesuffix(typed)
            about = f"{name} · {option.description}"
            if not (option.choices or option.autocompletes):
                about += f" ({option.wanted})"
            values = await self._values(draft, option, typed.strip())
            found = [_row(label, "", f"{before}{value} ") for label, value in values.items()]
        return {"help": about, "ready": draft.is_ready, "suggestions": found}

    async def _values(self, draft: Draft, option: Option, typed: str) -> dict[str, object]:
        """Return the values to suggest for an option, keyed by their labels."""
        if not option.autocompletes:
            return {each: each for each in option.choices if typed.casefold() in each.casefold()}
        read = {name: draft.command.options[name].read(text) for name, text in draft.given.items()}
        known = {name: value for name, value in read.items() if value is not None}
        channel, name = self._room.channel, draft.command.name
        asked = await self._person.complete(
            channel, name, option.name, **known | {option.name: typed}
        )
        return {
            localized(each, "name", self._person.locale): each["value"] for each in asked.choices
        }

    def _read(self, text: str) -> Draft | None:
        for command in self._commands():
            if found := re.match(rf"(?i)/{re.escape(command.name)}(?!\S)", text):
                names = "|".join(map(re.escape, command.options)) or "(?!)"
                stray, *rest = re.split(rf"\s({names}):", text[found.end() :])
                return Draft(command, stray, dict(zip(rest[::2], rest[1::2], strict=True)))
        return None

    def _withheld(self, text: str) -> str | None:
        """Return the command that the text names, if it exists but is not offered to them."""
        name = text[1:].lower().partition(" ")[0]
        declared = (self._room.discord.commands | self._room.guild.commands).values()
        offered = {each.name.partition(" ")[0] for each in self._commands()}
        return name if name in {each["name"] for each in declared} - offered else None

    def _commands(self) -> Iterator[Command]:
        held = self._room.guild.permissions_of(self._person)
        for declared in (self._room.discord.commands | self._room.guild.commands).values():
            needed = int(declared.get("default_member_permissions") or 0)
            if int(held) & needed == needed:
                yield from self._leaves(declared["name"], declared)

    def _leaves(self, name: str, declared: Json) -> Iterator[Command]:
        parts, locale = declared.get("options", ()), self._person.locale
        if parts and parts[0]["type"] in (Type.SUBCOMMAND, Type.GROUP):
            for part in parts:
                yield from self._leaves(f"{name} {part['name']}", part)
        else:
            options = {each["name"]: Option(each, self._room, locale) for each in parts}
            yield Command(name, localized(declared, "description", locale), options)


def _options(draft: Draft, text: str) -> list[Json]:
    """Return the options that could come next, unless the last one's value is still being typed."""
    name, tail = list(draft.given.items())[-1] if draft.given else (None, draft.stray)
    value, _, begun = tail.rpartition(" ")
    if name and draft.command.options[name].read(value) is None:
        return []
    before = text.removesuffix(begun).rstrip()
    return [
        _row(each.name, each.description, f"{before} {each.name}:")
        for each in draft.command.options.values()
        if each.name not in draft.given and each.name.startswith(begun.lower())
    ]


def _row(label: str, hint: str, text: str) -> Json:
    """`text` is what the composer holds once this is picked."""
    return {"label": label, "hint": hint, "text": text}
