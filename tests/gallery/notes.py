"""Refusals, questions, and every screen that is a constant."""

import ast
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path

import bot
from bot.screens.screen import Screen, note
from bot.screens.shared import lobby, refusals, rounds
from bot.tables.refusals import Refused
from bot.tables.view import view_of
from tests.gallery import Exhibit, scenes


def exhibits(language):
    permissions = refusals.missing_permissions(["view_channel", "send_messages", "add_reactions"])
    yield Exhibit("refusal: permissions", note(permissions))
    for rules in ("race", "together"):
        table = view_of(scenes.boggle_round(rules, scenes.NAMES), None)
        yield Exhibit("question: end the round", lobby.confirm_stopping(table))
    yield Exhibit("question: quit", lobby.confirm_quitting(scenes.BIG))
    yield Exhibit("question: call off", lobby.confirm_calling_off(scenes.BIG))
    yield Exhibit("warning: misses", rounds.too_many_misses(scenes.LONG_NAME))
    yield from _constants()


@cache
def _constants():
    found = []
    for module in _modules():
        found += (Exhibit(f"refusal: {reason}", note(reason)) for reason in _reasons(module))
        for name, value in vars(module).items():
            if isinstance(value, Screen):
                found.append(Exhibit(f"note: {name.lower()}", value))
            elif module is refusals and name.isupper() and isinstance(value, str):
                found.append(Exhibit(f"refusal: {name.lower()}", note(value)))
    return found


def _modules():
    """Those that word a screen or a refusal."""
    root = Path(bot.__file__).parent
    for path in sorted(root.rglob("*.py")):
        parts = path.relative_to(root.parent).with_suffix("").parts
        source = path.read_text(encoding="utf-8")
        if "screens" in parts or "from bot.tables.refusals import" in source:
            yield import_module(".".join(parts).removesuffix(".__init__"))


def _reasons(module):
    """A refusal is worded where it is raised, so its reason is read from the source."""
    for node in ast.walk(ast.parse(Path(module.__file__).read_text(encoding="utf-8"))):
        match node:
            case ast.Call(func=ast.Name(id=name), args=[reason]) if _is_refusal(module, name):
                is_choice = isinstance(reason, ast.IfExp)
                for each in (reason.body, reason.orelse) if is_choice else (reason,):
                    with suppress(NameError):  # one that depends on the request has its own exhibit
                        yield eval(ast.unparse(each), vars(module))


def _is_refusal(module, name):
    kind = getattr(module, name, None)
    return isinstance(kind, type) and issubclass(kind, Refused)
