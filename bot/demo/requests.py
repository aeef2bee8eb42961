"""What the page may ask for. Ids are text, as they are too long for JavaScript's numbers."""

from typing import Annotated

from msgspec import Meta, Struct

Typed = Annotated[str, Meta(max_length=4000)]


class _Request(Struct, tag_field="do", tag=str.lower):
    pass


class Send(_Request):
    """Send chat, or a command if the text begins with a slash."""

    text: Typed
    reply_to: str | None = None


class Suggest(_Request):
    text: Typed


class Click(_Request):
    message: str
    custom_id: str


class Pick(_Request):
    message: str
    custom_id: str
    values: list[str]


class Submit(_Request):
    """Submit the form that this tab opened last."""

    texts: list[Typed]


class Dismiss(_Request):
    message: str


class Add(_Request):
    name: str


class Change(_Request):
    name: str
    locale: str


class Invite(_Request):
    count: Annotated[int, Meta(ge=1)]
    """There should be at least this many guests."""


class SendHome(_Request):
    pass


Request = Send | Suggest | Click | Pick | Submit | Dismiss | Add | Change | Invite | SendHome
