"""The kinds of component on messages and forms, as Discord numbers them."""

from collections.abc import Iterable, Iterator

from bot.demo.stand_in.routes import Json

ROW, BUTTON, MENU, TEXT_INPUT, TEXT_DISPLAY, LABEL = 1, 2, 3, 4, 10, 18


def parts(components: Iterable[Json]) -> Iterator[Json]:
    """Yield every component of a form, however it is nested."""
    for component in components:
        yield component
        if component["type"] == LABEL:
            yield component["component"]
        elif component["type"] == ROW:
            yield from component["components"]
