"""A table of endpoints, named by their paths in Discord's spec."""

import re
from collections.abc import Callable
from typing import NamedTuple


class Route(NamedTuple):
    method: str
    template: str
    pattern: re.Pattern
    handler: Callable


class Routes(list):
    def on(self, method, template):
        """Register `handler(discord, body, **path_parameters)`, which returns JSON or None."""
        pattern = re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", template))

        def register(handler):
            self.append(Route(method, template, pattern, handler))
            return handler

        return register

    def find(self, method, path):
        for route in self:
            if route.method == method and (match := route.pattern.fullmatch(path)):
                return route, match.groupdict()
        return None
