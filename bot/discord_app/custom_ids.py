"""A button's id holds all that a click needs, so no button depends on anything in memory."""

import re
from typing import Any

import msgspec

from bot.screens.screen import Action, Verb
from bot.tables.refusals import Refused, Why

_ID = re.compile(r"([a-z!]+):([0-7]?[0-9a-f]{1,15}):([0-9]{1,9}):(.{0,90})")
_VERBS = {verb.value: verb for verb in Verb}


def encode(action: Action) -> str:
    return f"{action.verb}:{action.table_id:x}:{action.turn}:{action.detail}"


def decode(custom_id: str) -> Action:
    found = _ID.fullmatch(custom_id)
    if not found or found[1] not in _VERBS:
        raise Refused(Why.UNKNOWN_BUTTON)
    return Action(_VERBS[found[1]], int(found[2], 16), int(found[3]), found[4])


def detail(action: Action, kind: Any) -> Any:
    """The JSON value that ends an id."""
    try:
        return msgspec.json.decode(action.detail, type=kind)
    except ValueError:
        raise Refused(Why.UNKNOWN_BUTTON) from None
