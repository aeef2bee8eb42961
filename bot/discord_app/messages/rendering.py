"""A screen in one language, as the arguments of discord.py's sends and edits.

Views and modals only draw. They are stopped before they are sent, so discord.py stores none, and
every click is routed by its id.
"""

import re
from io import BytesIO
from typing import Any

import discord
from discord import ButtonStyle, ui

from bot.discord_app import custom_ids
from bot.locales import translate
from bot.screens.screen import CALLED, Call, Command, Form, Link, Mentions, Screen, Style
from bot.screens.text import Code

LONGEST_MESSAGE = 2000
LONGEST_ALT_TEXT = 1024
command_ids: dict[str, int] = {}
"""Filled in once the commands are registered. A command without its id cannot be tapped."""

_STYLES = {
    Style.PLAIN: ButtonStyle.secondary,
    Style.MAIN: ButtonStyle.primary,
    Style.GOOD: ButtonStyle.success,
    Style.DANGER: ButtonStyle.danger,
}
_MARKDOWN = re.compile(r"[\\*_~`|\[\]]|<(?! )|^\s*(?:[>-]|#+(?= ))|(?<=^\d)\.|(?<=^\d\d)\.")
_PING_OR_LINK = re.compile(r"@|:(?=//)|\.(?=\w+/)")
_CARD = "(?:10|[2-9JQKA])[♣♦♥♠]"
_CARDS = re.compile(f"{_CARD}(?: {_CARD})*")
_PLAIN = re.compile(r"[A-Za-z][A-Za-z0-9 ,.:'!?·…]*")


def escaped(line: str) -> str:
    """Whatever a line holds, names included, shows as the text it is."""
    if _PLAIN.fullmatch(line):  # most lines, and many times quicker to check
        return line
    line = _MARKDOWN.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", line)
    line = _CARDS.sub(r"`\g<0>`", line)  # outside code, a suit becomes an emoji
    return _PING_OR_LINK.sub("\\g<0>\N{ZERO WIDTH SPACE}", line)


def content(screen: Screen, language: str) -> str:
    def text(line: str) -> str:
        return escaped(translate(line, language))

    lines = [f"**{text(screen.title)}**"] if screen.title else []
    if screen.board:
        lines += ("```", *(translate(row, language) for row in screen.board), "```")
    lines += (_line(line, language) for line in screen.lines)
    if screen.status:
        lines.append(f"**{text(screen.status)}**")
    if screen.call:
        lines.append(_call(screen.call, language))
    if deadline := screen.deadline:
        date = f" · <t:{round(deadline.at)}:F>" * deadline.with_date
        lines.append(f"{text(deadline.label)} <t:{round(deadline.at)}:R>{date}")
    lines += (f"-# {_line(line, language)}" for line in screen.footer)
    return "\n".join(lines)


def _line(line: str, language: str) -> str:
    match line:
        case Code():
            return f"```\n{line}\n```"
        case Link():
            return f"[{escaped(translate(line.label, language))}](<{line.url}>)"
        case Mentions():
            channels = (f"<#{channel_id}>" for channel_id in line.channel_ids)
            people = (f"<@{user_id}>" for user_id in line.user_ids)
            return " ".join((escaped(translate(line.label, language)), *channels, *people))
        case Command():
            known = command_ids.get(line.name)
            command = f"</{line.name}:{known}>" if known else f"/{line.name}"
            return f"{command} {escaped(translate(line.text, language))}"
    return escaped(translate(line, language))


def _call(call: Call, language: str) -> str:
    people = " ".join(f"<@{user_id}>" for user_id in call.user_ids)
    return escaped(translate(call.text, language)).replace(CALLED, people)


def message(screen: Screen, language: str, *, ping: bool = False) -> dict[str, Any]:
    """With `ping`, the people that the screen calls on are notified; nobody else ever is.

    A file is used up by its request, so each try needs arguments of its own.
    """
    parts: dict[str, Any] = {
        "content": content(screen, language)[:LONGEST_MESSAGE],
        "view": _view(screen, language),
    }
    if (picture := screen.picture) and picture.png:
        alt = translate(picture.alt, language)[:LONGEST_ALT_TEXT]
        parts["files"] = [discord.File(BytesIO(picture.png), "picture.png", description=alt)]
    if ping and screen.call:
        parts["allowed_mentions"] = discord.AllowedMentions(
            users=[discord.Object(user_id) for user_id in screen.call.user_ids]
        )
    return parts


def edit(screen: Screen, language: str) -> dict[str, Any]:
    """An edit that does not list its attachments would keep the last screen's picture."""
    parts = message(screen, language)
    parts["attachments"] = parts.pop("files", [])
    return parts


def _view(screen: Screen, language: str) -> ui.View:
    view = ui.View(timeout=None)
    for number, row in enumerate(filter(None, screen.rows)):
        for button in row:
            view.add_item(
                ui.Button(
                    style=_STYLES[button.style],
                    label=translate(button.label, language),
                    custom_id=custom_ids.encode(button.action),
                    disabled=not button.enabled,
                    row=number,
                )
            )
    if menu := screen.menu:
        view.add_item(
            ui.Select(
                custom_id=custom_ids.encode(menu.action),
                placeholder=translate(menu.prompt, language),
                options=[
                    discord.SelectOption(label=translate(label, language), value=value)
                    for label, value in menu.options
                ],
            )
        )
    view.stop()
    return view


def modal(form: Form, language: str) -> ui.Modal:
    title, custom_id = translate(form.title, language), custom_ids.encode(form.action)
    field: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id="words", style=discord.TextStyle.paragraph, max_length=form.longest
    )
    shown = ui.Modal(title=title, custom_id=custom_id, timeout=None)
    shown.add_item(ui.TextDisplay(content(form.screen, language)))
    shown.add_item(ui.Label(text=translate(form.label, language), component=field))
    shown.stop()
    return shown
