"""What a message shows."""

from typing import NamedTuple

from tests.loopback import uploads
from tests.loopback.limits import BUTTON, MENU, check_message


class Button(NamedTuple):
    custom_id: str
    label: str = ""
    disabled: bool = False


class Menu(NamedTuple):
    custom_id: str
    options: dict  # Values by label.


class Version(NamedTuple):
    """What a message showed at one time."""

    content: str = ""
    components: tuple = ()
    embeds: tuple = ()
    attachments: tuple = ()

    @property
    def buttons(self):
        return [
            Button(
                item.get("custom_id", ""),
                item.get("label") or (item.get("emoji") or {}).get("name", ""),
                item.get("disabled", False),
            )
            for item in self._items(BUTTON)
        ]

    @property
    def menus(self):
        return [
            Menu(item["custom_id"], {each["label"]: each["value"] for each in item["options"]})
            for item in self._items(MENU)
        ]

    def changed_by(self, body):
        """As on Discord, a field that is left out stays, and one that is null is cleared."""
        blanks = self._field_defaults
        changes = {name: body[name] or blank for name, blank in blanks.items() if name in body}
        changes["attachments"] = uploads.attachments(self.attachments, body)
        version = self._replace(**changes)
        check_message(version)
        return version

    def payload(self):
        return {**self._asdict(), "attachments": [each.payload() for each in self.attachments]}

    def _items(self, kind):
        return (
            item for row in self.components for item in row["components"] if item["type"] == kind
        )
