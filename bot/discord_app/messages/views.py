"""A screen's buttons, menu or form, as discord.py's views.

They only draw. Each is stopped before it is sent, so discord.py stores none, and every click is
routed by its id.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import chain

import discord
from discord import ButtonStyle, ui

from bot.discord_app import custom_ids
from bot.locales import translate
from bot.screens.screen import Form, Menu, Screen, Style

MOST_SPARE = 50
_STYLES = {
    Style.PLAIN: ButtonStyle.secondary,
    Style.MAIN: ButtonStyle.primary,
    Style.GOOD: ButtonStyle.success,
    Style.DANGER: ButtonStyle.danger,
}

Shape = tuple[int, ...]
"""A shape is the number of buttons in each row."""


class _Buttons:
    def __init__(self, shape: Shape) -> None:
        self.view = ui.View(timeout=None)
        self.buttons: list[ui.Button[ui.View]] = [
            ui.Button(custom_id="", row=row) for row, size in enumerate(shape) for _ in range(size)
        ]
        for button in self.buttons:
            self.view.add_item(button)
        self.view.stop()


@lru_cache(maxsize=64)
def _spare(shape: Shape) -> list[_Buttons]:
    return []


@contextmanager
def lent(screen: Screen, language: str) -> Iterator[ui.View]:
    """Lend a view for one request. Filling in a used one saves a tenth of a click's time."""
    shape = tuple(len(row) for row in screen.rows if row)
    spare = _spare(shape)
    blank = spare.pop() if spare else _Buttons(shape)
    for item, (label, action, style, enabled) in zip(
        blank.buttons, chain.from_iterable(screen.rows), strict=True
    ):
        item.style, item.label = _STYLES[style], translate(label, language)
        item.custom_id, item.disabled = custom_ids.encode(action), not enabled
    if screen.menu:
        blank.view.add_item(_select(screen.menu, language))
    yield blank.view
    if not screen.menu and len(spare) < MOST_SPARE:
        spare.append(blank)


def _select(menu: Menu, language: str) -> ui.Select[ui.View]:
    return ui.Select(
        custom_id=custom_ids.encode(menu.action),
        placeholder=translate(menu.prompt, language),
        max_values=len(menu.options) if menu.ticked else 1,
        options=[
            discord.SelectOption(
                label=translate(label, language), value=value, default=value in menu.ticked
            )
            for label, value in menu.options
        ],
    )


def modal(form: Form, content: str, language: str) -> ui.Modal:
    title, custom_id = translate(form.title, language), custom_ids.encode(form.action)
    style = discord.TextStyle.paragraph if form.line is None else discord.TextStyle.short
    field: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id="words", style=style, max_length=form.longest, default=form.line or None
    )
    shown = ui.Modal(title=title, custom_id=custom_id, timeout=None)
    shown.add_item(ui.TextDisplay(content))
    shown.add_item(ui.Label(text=translate(form.label, language), component=field))
    shown.stop()
    return shown
