"""The size limits of messages, forms and events, several of which Discord's spec leaves out."""

from collections.abc import Sized

from bot.demo.stand_in.components import MENU, parts
from bot.demo.stand_in.refusals import Code, Refusal
from bot.demo.stand_in.routes import Json
from bot.demo.stand_in.versions import Version

_EXTERNAL, _GUILD_ONLY = 3, 2
_LONGEST_IN_FORM = {
    "label": 45,
    "description": 100,
    "placeholder": 100,
    "custom_id": 100,
    "value": 4000,
    "content": 4000,
}


def check_message(version: Version) -> None:
    if not (version.content.strip() or version.components or version.embeds or version.attachments):
        raise Refusal(400, Code.EMPTY_MESSAGE, violation="an empty message")
    _within(0, 2000, version.content, "characters of content")
    _within(0, 5, version.components, "rows")
    for row in version.components:
        _within(1, 5, row["components"], "buttons in a row")
        if any(item["type"] == MENU for item in row["components"]):
            _within(1, 1, row["components"], "components in a menu's row")
    for menu in version.menus:
        _within(1, 100, menu.custom_id, "characters in a custom_id")
        _within(1, 25, menu.options, "options in a menu")
        for text in (*menu.options, *menu.options.values()):
            _within(1, 100, text, "characters in a menu's option")
    _within(0, 10, version.attachments, "attachments")
    for attachment in version.attachments:
        _within(0, 1024, attachment.description or "", "characters of alt text")
    buttons = version.buttons
    for button in buttons:
        _within(1, 80, button.label, "characters in a label")
        _within(0, 100, button.custom_id, "characters in a custom_id")
    ids = [each.custom_id for each in buttons if each.custom_id]
    ids += (each.custom_id for each in version.menus)
    if len(set(ids)) < len(ids):
        raise Refusal(400, Code.INVALID_BODY, violation="a repeated custom_id")


def check_allowed_mentions(allowed: Json) -> None:
    for kind in ("users", "roles"):
        _within(0, 100, allowed.get(kind) or (), f"{kind} that may be pinged")


def check_form(data: Json) -> None:
    _within(1, 45, data["title"], "characters in a form's title")
    _within(1, 100, data["custom_id"], "characters in a form's custom_id")
    _within(1, 5, data["components"], "components in a form")
    for part in parts(data["components"]):
        for name, longest in _LONGEST_IN_FORM.items():
            _within(0, longest, part.get(name) or "", f"characters in a form's {name}")


def check_choices(choices: list[Json]) -> None:
    _within(0, 25, choices, "choices")
    for choice in choices:
        _within(1, 100, choice["name"], "characters in a choice's name")


def check_event(fields: Json) -> None:
    if (fields["entity_type"], fields["privacy_level"]) != (_EXTERNAL, _GUILD_ONLY):
        raise Refusal(400, Code.INVALID_BODY, violation="a kind of event that is not modelled")
    _within(1, 100, fields["name"], "characters in an event's name")
    _within(1, 100, fields["entity_metadata"]["location"], "characters in an event's location")
    _within(0, 1000, fields.get("description") or "", "characters in an event's description")


def _within(least: int, most: int, sized: Sized, what: str) -> None:
    if not least <= len(sized) <= most:
        violation = f"{len(sized)} {what}, not {least} to {most}"
        raise Refusal(400, Code.INVALID_BODY, violation=violation)
