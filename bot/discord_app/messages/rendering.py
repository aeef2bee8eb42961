"""A screen in one language, as the arguments of discord.py's sends and edits."""

import re
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from io import BytesIO
from typing import Any, TypeVar

import discord
from discord import ui

from bot.discord_app.messages import views
from bot.locales import translate
from bot.screens.quoting import relabelling
from bot.screens.screen import (
    CALLED,
    WHEN,
    Call,
    Command,
    Dated,
    Deadline,
    Form,
    Link,
    Mentions,
    Screen,
    Subheading,
    Timed,
)
from bot.screens.text import Code
from bot.store.ids import EVERYONE_ROLE

T = TypeVar("T")
Say = Callable[[str], str]
Pinged = bool | Sequence[int]
"""This says whether those whom a screen calls on are notified, or which of them are."""

LONGEST_MESSAGE = 2000
LONGEST_ALT_TEXT = 1024
command_ids: dict[str, int] = {}
"""This is filled in once the commands are registered. A command without its id cannot be tapped."""

_MARKDOWN = re.compile(r"[\\*_~`|\[\]]|<(?! )|^\s*(?:[>-]|#+(?= ))|(?<=^\d)\.|(?<=^\d\d)\.")
_PING_OR_LINK = re.compile(r"@|:(?=//)|\.(?=\w+/)")
_CARD = "(?:10|[2-9JQKA])[♣♦♥♠]"
_CARDS = re.compile(f"{_CARD}(?: {_CARD})*")
_PLAIN = re.compile(r"[A-Za-z][A-Za-z0-9 ,.:'!?·…]*")


def escaped(line: str) -> str:
    """Escape a line so that all of it, names included, shows as plain text."""
    if _PLAIN.fullmatch(line):  # most lines, and many times quicker to check
        return line
    line = _MARKDOWN.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", line)
    line = _CARDS.sub(r"`\g<0>`", line)  # outside code, a suit becomes an emoji
    return _PING_OR_LINK.sub("\\g<0>\N{ZERO WIDTH SPACE}", line)


def content(screen: Screen, language: str) -> str:
    say = partial(translate, language=language, amend=relabelling(screen, language))
    lines = []
    if heading := _heading(screen, say):
        lines.append(f"{'##' if screen.is_grand else '###'} {heading}")
    board = ["```", *(say(row) for row in screen.board), "```"] if screen.board else []
    text = [_line(line, say) for line in screen.lines]
    if screen.call:
        text.append(_line(screen.call, say))
    text += (f"-# {line}" for line in _small_print(screen, say))
    return "\n".join(lines + (text + board if screen.is_board_last else board + text))


def _heading(screen: Screen, say: Say) -> str:
    parts = [_line(screen.heading or screen.title, say)]
    if screen.deadline and screen.deadline.in_heading:
        parts.append(_clock(screen.deadline, say))
    return " · ".join(filter(None, parts))


def _clock(deadline: Deadline, say: Say) -> str:
    date = f" · <t:{round(deadline.at)}:F>" if deadline.with_date else ""
    return f"{_line(deadline.label, say)} <t:{round(deadline.at)}:R>{date}"


def _small_print(screen: Screen, say: Say) -> list[str]:
    title = screen.title if screen.heading else ""
    lines = [_line(line, say) for line in (*screen.subtext, title) if line]
    if screen.deadline and not screen.deadline.in_heading:
        lines[:1] = [" · ".join((*lines[:1], _clock(screen.deadline, say)))]
    return lines + [_line(line, say) for line in screen.footer]


def _line(line: str, say: Say) -> str:
    match line:
        case Code():
            return f"```\n{line}\n```"
        case Call():
            return escaped(say(line.text)).replace(CALLED, _called(line))
        case Timed():
            return escaped(say(line.text)).replace(WHEN, f"<t:{round(line.at)}:F>")
        case Link():
            return f"[{escaped(say(line.label))}](<{line.url}>)"
        case Mentions():
            channels = (f"<#{channel_id}>" for channel_id in line.channel_ids)
            people = (f"<@{user_id}>" for user_id in line.user_ids)
            roles = (f"<@&{role_id}>" for role_id in line.role_ids)
            return " ".join((escaped(say(line.label)), *channels, *people, *roles))
        case Subheading():
            return f"**{_line(line.text, say)}**"
        case Dated():
            return f"<t:{round(line.at)}:d> · {_line(line.text, say)}"
        case Command():
            known = command_ids.get(line.name.partition(" ")[0])  # a subcommand has its group's
            command = f"</{line.name}:{known}>" if known else f"/{line.name}"
            return f"{command} {escaped(say(line.text))}"
    return escaped(say(line))


def _called(call: Call) -> str:
    mentions = []
    if call.role_id is not None:
        mentions.append("@everyone" if call.role_id == EVERYONE_ROLE else f"<@&{call.role_id}>")
    mentions += [f"<@{user_id}>" for user_id in call.user_ids]
    return " ".join(mentions)


def sent_content(screen: Screen, language: str) -> str:
    return content(screen, language)[:LONGEST_MESSAGE]


async def send(
    request: Callable[..., Awaitable[T]], screen: Screen, language: str, *, ping: Pinged = False
) -> T:
    """Send a screen. With `ping`, the people that it calls on are notified; nobody else ever is."""
    extras = _mentions(screen, ping) if ping else {}
    if files := _files(screen, language):
        extras["files"] = files
    with views.lent(screen, language) as view:
        return await request(content=sent_content(screen, language), view=view, **extras)


async def edit(request: Callable[..., Awaitable[T]], screen: Screen, language: str) -> T:
    """Edit a message. Its attachments are always listed, or the last picture would stay."""
    text, files = sent_content(screen, language), _files(screen, language)
    extras = _mentions(screen) if screen.keeps_highlight else {}
    with views.lent(screen, language) as view:
        return await request(content=text, view=view, attachments=files, **extras)


def _mentions(screen: Screen, ping: Pinged = True) -> dict[str, Any]:
    if not isinstance(call := screen.call or screen.heading, Call):
        return {}
    user_ids = call.user_ids if isinstance(ping, bool) else ping
    is_everyone = call.role_id == EVERYONE_ROLE
    allowed = discord.AllowedMentions(
        users=[discord.Object(user_id) for user_id in user_ids],
        roles=[discord.Object(call.role_id)] if call.role_id and not is_everyone else False,
        everyone=is_everyone,
    )
    return {"allowed_mentions": allowed}


def _files(screen: Screen, language: str) -> list[discord.File]:
    if not (picture := screen.picture) or not picture.png:
        return []
    alt = translate(picture.alt, language)[:LONGEST_ALT_TEXT]
    return [discord.File(BytesIO(picture.png), "picture.png", description=alt)]


def modal(form: Form, language: str) -> ui.Modal:
    return views.modal(form, content(form.screen, language), language)
