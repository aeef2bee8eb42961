"""What a message shows."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.demo.stand_in import uploads
from bot.demo.stand_in.components import BUTTON, MENU
from bot.demo.stand_in.routes import Json


class Button(NamedTuple):
    custom_id: str
    label: str = ""
    disabled: bool = False


class Menu(NamedTuple):
    custom_id: str
    options: dict[str, str]  # Values by label.
    least: int = 1
    most: int = 1


class Version(NamedTuple):
    """What a message showed at one time."""

    content: str = ""
    components: Sequence[Json] = ()
    embeds: Sequence[Json] = ()
    attachments: tuple[uploads.Attachment, ...] = ()

    @property
    def buttons(self) -> list[Button]:
        return [
            Button(
                item.get("custom_id", ""),
                item.get("label") or (item.get("emoji") or {}).get("name", ""),
                item.get("disabled", False),
            )
            for item in self._items(BUTTON)
        ]

    @property
    def menus(self) -> list[Menu]:
        return [
            Menu(
                item["custom_id"],
                {each["label"]: each["value"] for each in item["options"]},
                item.get("min_values", 1),
                item.get("max_values", 1),
            )
            for item in self._items(MENU)
        ]

    def changed_by(self, body: Json) -> "Version":
        """As on Discord, a field that is left out stays, and one that is null is cleared."""
        blanks = self._field_defaults
        changes = {name: body[name] or blank for name, blank in blanks.items() if name in body}
        changes["attachments"] = uploads.attachments(self.attachments, body)
        return self._replace(**changes)

    def payload(self) -> Json:
        return {**self._asdict(), "attachments": [each.payload() for each in self.attachments]}

    def _items(self, kind: int) -> Iterator[Json]:
        return (
            item for row in self.components for item in row["components"] if item["type"] == kind
        )
