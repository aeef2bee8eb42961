"""One option of a slash command: what it offers, and what typed text means for it."""

from collections import Counter
from enum import IntEnum

from bot.demo.room import Room
from bot.demo.stand_in import Json
from bot.errors import UserError


class Type(IntEnum):
    SUBCOMMAND = 1
    GROUP = 2
    TEXT = 3
    INTEGER = 4
    BOOLEAN = 5
    USER = 6
    CHANNEL = 7
    ROLE = 8
    MENTIONABLE = 9
    NUMBER = 10


_LARGEST_NUMBER = 2**53
_LONGEST_TEXT = 6000


def localized(part: Json, field: str, locale: str) -> str:
    return str((part.get(f"{field}_localizations") or {}).get(locale) or part[field])


class Option:
    def __init__(self, declared: Json, room: Room, locale: str) -> None:
        self.name: str = declared["name"]
        self.description = localized(declared, "description", locale)
        self.is_required = bool(declared.get("required"))
        self.autocompletes = bool(declared.get("autocomplete"))
        self.choices = _choices(declared, room, locale)
        """This maps each choice's label to its value."""
        self._declared = declared

    @property
    def wanted(self) -> str:
        """A description of the values that the option takes."""
        if self.choices:
            return f"one of: {', '.join(self.choices)}"
        match self._declared["type"]:
            case Type.TEXT:
                length = self._range("length")
                return f"text{length} characters long" if length else "text"
            case Type.INTEGER:
                return f"a whole number{self._range('value')}"
            case Type.NUMBER:
                return f"a number{self._range('value')}"
        return "a file, which the demo cannot send"

    def read(self, text: str) -> object | None:
        """Return the value that the text means, or None if the option does not take it."""
        declared, text = self._declared, text.strip()
        if self.choices:
            # A choice's own value works too, so that a command can be typed in any language.
            known = {str(each["value"]): each["value"] for each in declared.get("choices", ())}
            known |= {_loosely(label): value for label, value in self.choices.items()}
            return self.choices.get(text, known.get(_loosely(text)))
        if declared["type"] in (Type.INTEGER, Type.NUMBER):
            return self._number(text)
        fits = (
            declared.get("min_length", 1) <= len(text) <= declared.get("max_length", _LONGEST_TEXT)
        )
        return text if fits and declared["type"] == Type.TEXT else None

    def require(self, text: str) -> object:
        if (value := self.read(text)) is None:
            raise UserError(f"{self.name} takes {self.wanted}.")
        return value

    def _number(self, text: str) -> float | None:
        try:
            number = int(text) if self._declared["type"] == Type.INTEGER else float(text)
        except ValueError:
            return None
        least = self._declared.get("min_value", -_LARGEST_NUMBER)
        return (
            number if least <= number <= self._declared.get("max_value", _LARGEST_NUMBER) else None
        )

    def _range(self, of: str) -> str:
        least, most = self._declared.get(f"min_{of}"), self._declared.get(f"max_{of}")
        if least is None:
            return "" if most is None else f" up to {most}"
        return f" from {least}" if most is None else f" from {least} to {most}"


def _loosely(label: str) -> str:
    return label.casefold().lstrip("@#")


def _choices(declared: Json, room: Room, locale: str) -> dict[str, object]:
    match declared["type"]:
        case Type.BOOLEAN:
            return {"True": True, "False": False}
        case Type.CHANNEL:
            return {f"#{room.channel.payload()['name']}": room.channel}
        case Type.USER:
            return _users(room)
        case Type.ROLE:
            return _roles(room)
        case Type.MENTIONABLE:
            return _users(room) | _roles(room)
    return {localized(each, "name", locale): each["value"] for each in declared.get("choices", ())}


def _users(room: Room) -> dict[str, object]:
    users = (*room.people, *room.guests.present, room.discord.me)
    names = Counter(each.name for each in users)
    return {
        f"{each.name} ({each.username})" if names[each.name] > 1 else each.name: each
        for each in users
    }


def _roles(room: Room) -> dict[str, object]:
    newest_first = reversed(room.guild.roles.values())
    return {f"@{each.name.removeprefix('@')}": each for each in newest_first}
