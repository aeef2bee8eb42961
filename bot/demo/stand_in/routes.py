"""A table of endpoints, named by their paths in Discord's spec."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

Json = dict[str, Any]
Handler = TypeVar("Handler", bound=Callable[..., object])


class Route(NamedTuple):
    method: str
    template: str
    pattern: re.Pattern[str]
    handler: Callable[..., object]


class Routes(list[Route]):
    def on(self, method: str, template: str) -> Callable[[Handler], Handler]:
        """Register `handler(discord, body, **path_parameters)`, which returns JSON or None."""
        pattern = re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", template))

        def register(handler: Handler) -> Handler:
            self.append(Route(method, template, pattern, handler))
            return handler

        return register

    def find(self, method: str, path: str) -> tuple[Route, dict[str, str]] | None:
        for route in self:
            if route.method == method and (match := route.pattern.fullmatch(path)):
                return route, match.groupdict()
        return None
