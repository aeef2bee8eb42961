"""Every screen, worst cases included, for the tests and for translators to read.

A module here that has `exhibits(language)` is part of the gallery.
"""

from importlib import import_module
from pkgutil import iter_modules
from typing import NamedTuple

from bot.screens.screen import Form, Screen


class Exhibit(NamedTuple):
    name: str
    screen: Screen | Form
    data: frozenset[str] = frozenset()
    """Words on it that are rightly the same in every language, such as a Boggle board's."""


def gallery(language):
    names = (each.name for each in iter_modules(__path__) if each.name != "__main__")
    for module in (import_module(f"{__name__}.{name}") for name in names):
        if hasattr(module, "exhibits"):
            yield from module.exhibits(language)
