"""Refusals, questions, and every screen that is a constant."""

from importlib import import_module
from pkgutil import walk_packages

from bot import screens
from bot.screens.screen import Screen, note
from bot.screens.shared import lobby, refusals, rounds
from bot.tables.refusals import Why
from tests.gallery import Exhibit, scenes


def exhibits(language):
    for why in Why:
        yield Exhibit(f"refusal: {why.name.lower()}", note(refusals.refused(why)))
    permissions = refusals.missing_permissions(["view_channel", "send_messages", "add_reactions"])
    yield Exhibit("refusal: permissions", note(permissions))
    yield Exhibit("question: end the round", lobby.confirm_stopping(scenes.BIG))
    yield Exhibit("question: quit", lobby.confirm_quitting(scenes.BIG))
    yield Exhibit("question: call off", lobby.confirm_calling_off(scenes.BIG))
    yield Exhibit("warning: misses", rounds.too_many_misses(scenes.LONG_NAME))
    for module in walk_packages(screens.__path__, f"{screens.__name__}."):
        for name, value in vars(import_module(module.name)).items():
            if isinstance(value, Screen):
                yield Exhibit(f"note: {name.lower()}", value)
            elif module.name == refusals.__name__ and name.isupper() and isinstance(value, str):
                yield Exhibit(f"refusal: {name.lower()}", note(value))
