"""Screens as Discord's JSON.

Buttons are written out directly. discord.py's views would have to be built and stopped on every
click only to be turned into the same JSON, and its modals stay in memory once dismissed.
"""

import re
from typing import Any

from discord import ButtonStyle, ComponentType, TextStyle

from bot.discord_app import custom_ids
from bot.screens.screen import Button, Form, Screen, Style

Payload = dict[str, Any]

LONGEST_MESSAGE = 2000
_STYLES = {
    Style.PLAIN: ButtonStyle.secondary.value,
    Style.MAIN: ButtonStyle.primary.value,
    Style.GOOD: ButtonStyle.success.value,
    Style.DANGER: ButtonStyle.danger.value,
}
_ROW, _BUTTON = ComponentType.action_row.value, ComponentType.button.value
_MARKDOWN = re.compile(r"[\\*_~`|\[\]]|<(?! )|^\s*(?:[>-]|#+(?= ))|(?<=^\d)\.|(?<=^\d\d)\.")
_PING_OR_LINK = re.compile(r"@|:(?=//)")
_PLAIN = re.compile(r"[A-Za-z][A-Za-z0-9 ,.:'!?·…♣♦♥♠]*")


def escaped(line: str) -> str:
    """Whatever a line holds, names included, shows as the text it is."""
    if _PLAIN.fullmatch(line):  # most lines, and many times quicker to check
        return line
    line = _MARKDOWN.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", line)
    return _PING_OR_LINK.sub("\\g<0>\u200b", line)


def content(screen: Screen) -> str:
    lines = [f"**{escaped(screen.title)}**"] if screen.title else []
    if screen.board:
        lines += ("```", *screen.board, "```")
    lines += map(escaped, screen.lines)
    if screen.status:
        lines.append(f"**{escaped(screen.status)}**")
    if call := screen.call:
        people = " ".join(f"<@{user_id}>" for user_id in call.user_ids)
        lines.append(f"{people}, {escaped(call.text)}")
    if deadline := screen.deadline:
        lines.append(f"{deadline.label} <t:{round(deadline.at)}:R>")
    lines += (f"-# {escaped(line)}" for line in screen.footer)
    return "\n".join(lines)


def message(screen: Screen, *, ping: bool = False) -> Payload:
    """With `ping`, the people that the screen calls on are notified; nobody else ever is."""
    mentions: Payload = {"parse": []}
    if ping and screen.call:
        mentions["users"] = [str(user_id) for user_id in screen.call.user_ids]
    return {
        "content": content(screen)[:LONGEST_MESSAGE],
        "components": [
            {"type": _ROW, "components": [_button(button) for button in row]}
            for row in screen.rows
            if row
        ],
        "allowed_mentions": mentions,
    }


def _button(button: Button) -> Payload:
    return {
        "type": _BUTTON,
        "style": _STYLES[button.style],
        "label": button.label,
        "custom_id": custom_ids.encode(button.action),
        "disabled": not button.enabled,
    }


def modal(form: Form) -> Payload:
    field = {
        "type": ComponentType.text_input.value,
        "custom_id": "words",
        "style": TextStyle.paragraph.value,
        "max_length": form.longest,
    }
    return {
        "title": form.title,
        "custom_id": custom_ids.encode(form.action),
        "components": [
            {"type": ComponentType.text_display.value, "content": content(form.screen)},
            {"type": ComponentType.label.value, "label": form.label, "component": field},
        ],
    }


def typed_in(submission: Any) -> str:
    """The text of a submitted form."""
    parts = submission.get("components", ())
    fields = [
        field for part in parts for field in part.get("components") or [part.get("component")]
    ]
    return next((field["value"] for field in fields if field and field.get("value")), "")
