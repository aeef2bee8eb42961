"""Discord's markdown as a tree. The page builds elements from it, so no text is ever read as HTML.

Discord decides blocks line by line, unlike CommonMark, so markdown-it reads only within lines.
"""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.tree import SyntaxTreeNode

from bot.demo.stand_in import Discord, Json

Node = str | Json
"""A node is text, or an object with a `kind` and `children`."""

_BLOCK = re.compile(
    r"```(?:\w*\n)?(?P<code>(?s:.*?))\n?```\n?"
    r"|(?=(?s:.))(?:(?P<mark>#{1,3}|-#|>|-|\*) )?(?P<line>(?:(?!```(?s:.*)```).)*)\n?"
)
_KINDS = {
    "#": "title",
    "##": "heading",
    "###": "subheading",
    "-#": "subtext",
    ">": "quote",
    "-": "item",
    "*": "item",
}
_TAG = re.compile(
    r"<(?:@!?(?P<user>\d+)|@&(?P<role>\d+)|#(?P<channel>\d+)|/(?P<command>[\w -]+):\d+"
    r"|t:(?P<time>-?\d{1,12})(?::(?P<style>[tTdDfFsSR]))?)>"
)


def _read_tag(state: StateInline, silent: bool) -> bool:
    if not (found := _TAG.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("tag", "", 0).meta = found.groupdict()
    state.pos = found.end()
    return True


_INLINE = MarkdownIt("zero").enable(["escape", "backticks", "emphasis", "strikethrough", "link"])
_INLINE.inline.ruler.push("tag", _read_tag)


def parse(text: str, discord: Discord) -> list[Node]:
    """Parse a message's text, looking up the names behind its mentions in `discord`."""
    return list(_blocks(text, discord))


def inline(line: str, discord: Discord) -> list[Node]:
    """Parse one line, leaving out any mark that makes it a heading or subtext."""
    return [node for block in _blocks(line, discord) for node in block["children"]]


def _plain(nodes: list[Node]) -> str:
    return "".join(each if isinstance(each, str) else _plain(each["children"]) for each in nodes)


def _blocks(text: str, discord: Discord) -> Iterator[Json]:
    for block in _BLOCK.finditer(text):
        if block["code"] is not None:
            yield _node("block", block["code"])
        else:
            (line,) = SyntaxTreeNode(_INLINE.parseInline(block["line"])).children
            children = (_inline(each, discord) for each in line.children)
            yield _node(_KINDS.get(block["mark"], "line"), *children)


def _inline(node: SyntaxTreeNode, discord: Discord) -> Node:
    children = [_inline(each, discord) for each in node.children]
    match node.type:
        case "strong":
            return _node("underline" if node.markup == "__" else "bold", *children)
        case "em":
            return _node("italic", *children)
        case "s":
            return _node("struck", *children)
        case "code_inline":
            return _node("code", node.content)
        case "link" if str(node.attrs["href"]).startswith(("https://", "http://")):
            return _node("link", *children, url=node.attrs["href"])
        case "tag":
            return _tag(node.meta, discord)
    return _plain(children) or node.content


def _tag(tag: Json, discord: Discord) -> Json:
    if tag["time"]:
        return _node("time", at=int(tag["time"]), style=tag["style"] or "f")
    if tag["command"]:
        return _node("command", f"/{tag['command']}")
    if tag["channel"]:
        channel = discord.channels.get(int(tag["channel"]))
        return _node("mention", f"#{channel.payload().get('name') if channel else 'unknown'}")
    if tag["role"]:
        roles = (guild.roles.get(int(tag["role"])) for guild in discord.guilds)
        name = next((role.name for role in roles if role), "unknown")
        return _node("mention", f"@{name.removeprefix('@')}")
    user = discord.users.get(int(tag["user"]))
    return _node("mention", f"@{user.name if user else 'unknown'}")


def _node(kind: str, *children: Node, **details: object) -> Json:
    return {"kind": kind, "children": [each for each in children if each], **details}
