"""A button's id holds all that a click needs, so no button depends on anything in memory."""

import re
from typing import Any

import msgspec

from bot.screens.screen import Action
from bot.tables.refusals import UNKNOWN_BUTTON, Refused

_ID = re.compile(r"([a-z!]+):([0-7]?[0-9a-f]{1,15}):([0-9]{1,9}):(.{0,90})")


def encode(action: Action) -> str:
    return f"{action.verb}:{action.table_id:x}:{action.turn}:{action.detail}"


def decode(custom_id: str) -> Action:
    found = _ID.fullmatch(custom_id)
    if not found:
        raise Refused(UNKNOWN_BUTTON)
    return Action(found[1], int(found[2], 16), int(found[3]), found[4])


def detail(action: Action, kind: Any) -> Any:
    """Decode the JSON value at the end of a button's id."""
    try:
        return msgspec.json.decode(action.detail, type=kind)
    except ValueError:
        raise Refused(UNKNOWN_BUTTON) from None
