"""Sentences that are written in English and translated when shown.

Each is one whole gettext message with named fields. It is a `str` of its English, so it goes
wherever text does; but slicing it, or pasting it into other text, leaves only the English.
"""

from collections.abc import Iterable, Mapping


class Message(str):
    template: str
    fields: Mapping[str, object]
    """A field that is itself a Message, such as a game's title, is translated too."""
    plural: str | None = None
    context: str | None = None


class Joined(str):
    """Whole messages or names side by side, each translated by itself."""

    separator: str
    parts: tuple[str, ...]


def _(template: str, /, **fields: object) -> Message:
    message = Message(template.format_map(fields))
    message.template, message.fields = template, fields
    return message


def pgettext(context: str, template: str, /, **fields: object) -> Message:
    """Mark a word or two with a context, where the English alone leaves the sense unclear."""
    message = _(template, **fields)
    message.context = context
    return message


def ngettext(singular: str, plural: str, count: int, /, **fields: object) -> Message:
    """Mark a message that has a singular and a plural. Its number is the field `count`."""
    message = _(singular if count == 1 else plural, count=count, **fields)
    message.template, message.plural = singular, plural
    return message


def joined(separator: str, parts: Iterable[str]) -> Joined:
    parts = tuple(parts)
    text = Joined(separator.join(parts))
    text.separator, text.parts = separator, parts
    return text
