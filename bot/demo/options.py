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


def localized(part: Json, field: str, locale: str) -> str:
    return str((part.get(f"{field}_localizations") or {}).get(locale) or part[field])


class Option:
    def __init__(self, declared: Json, room: Room, locale: str) -> None:
        self.name: str = declared["name"]
        self.description = localized(declared, "description", locale)
        self.is_required = bool(declared.get("required"))
        self.autocompletes = bool(declared.get("autocomplete"))
        self.choices = _choices(declared, room, locale)
        """Values by label."""
        self._declared = declared

    @property
    def wanted(self) -> str:
        """What it takes, in words."""
        least, most = self._declared.get("min_value"), self._declared.get("max_value")
        if self.choices:
            return f"one of: {', '.join(self.choices)}"
        if self._declared["type"] != Type.INTEGER:
            return (
                "text" if self._declared["type"] == Type.TEXT else "something that the demo lacks"
            )
        return (
            "a whole number"
            + f" from {least}" * (least is not None)
            + f" to {most}" * (most is not None)
        )

    def read(self, text: str) -> object | None:
        """None if the option does not take this."""
        declared, text = self._declared, text.strip()
        if self.choices:
            # A choice's own value works too, so that a command can be typed in any language.
            known = {str(each["value"]): each["value"] for each in declared.get("choices", ())}
            known |= {label.casefold(): value for label, value in self.choices.items()}
            return self.choices.get(text, known.get(text.casefold()))
        if declared["type"] == Type.INTEGER and text.removeprefix("-").isdecimal():
            number = int(text)
            fits = declared.get("min_value", -(2**53)) <= number <= declared.get("max_value", 2**53)
            return number if fits else None
        return text if text and declared["type"] == Type.TEXT else None

    def require(self, text: str) -> object:
        if (value := self.read(text)) is None:
            raise UserError(f"{self.name} takes {self.wanted}.")
        return value


def _choices(declared: Json, room: Room, locale: str) -> dict[str, object]:
    match declared["type"]:
        case Type.BOOLEAN:
            return {"True": True, "False": False}
        case Type.CHANNEL:
            return {f"#{room.channel.payload()['name']}": room.channel}
        case Type.USER:
            users = (*room.people, *room.guests, room.discord.me)
            names = Counter(each.name for each in users)
            return {
                each.name + f" ({each.username})" * (names[each.name] > 1): each for each in users
            }
    return {localized(each, "name", locale): each["value"] for each in declared.get("choices", ())}
