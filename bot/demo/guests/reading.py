"""What can be told from a message without reading its sentences."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.demo.stand_in import Message
from bot.discord_app import custom_ids
from bot.screens.screen import Action

_PRIMARY_STYLE = 1

# A guest knows these buttons as any client would: by their ids, which never change.
NIGHT_JOIN, NIGHT_LEAVE, NIGHT_TABLE = "nightjoin", "nightleave", "nighttable"
CHALLENGE_PLAY = "challenge"


class Control(NamedTuple):
    """A button, with the message that it is on."""

    message: Message
    custom_id: str
    action: Action
    label: str
    enabled: bool
    stands_out: bool


def controls(message: Message) -> list[Control]:
    items = (item for row in message.versions[-1].components for item in row["components"])
    return [
        Control(
            message,
            item["custom_id"],
            custom_ids.decode(item["custom_id"]),
            item.get("label", ""),
            enabled=not item.get("disabled"),
            stands_out=item["style"] == _PRIMARY_STYLE,
        )
        for item in items
        if "custom_id" in item and "style" in item  # neither a link nor a menu
    ]


def offered(among: Iterable[Control], *verbs: str) -> list[Control]:
    return [each for each in among if each.enabled and each.action.verb in verbs]


def code_block(message: Message) -> str:
    return message.content.partition("```")[2].partition("```")[0].strip()
