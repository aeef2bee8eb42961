"""The way of every REST request: the token, the endpoint, the answer."""

import logging
from email.utils import formatdate
from typing import NamedTuple

from aiohttp import web
from msgspec import json

from bot.demo.stand_in import bot_endpoints, guild_endpoints, token_endpoints, uploads
from bot.demo.stand_in.refusals import Refusal
from bot.demo.stand_in.routes import Route, Routes
from bot.demo.stand_in.world import World

log = logging.getLogger(__name__)

API_PREFIX = "/api/v10"
_WITH_BOT_TOKEN = Routes(bot_endpoints.routes + guild_endpoints.routes)


class Call(NamedTuple):
    """A request that has been read to its end."""

    request: web.BaseRequest
    path: str
    raw_body: bytes
    files: uploads.Files


class Rest:
    def __init__(self, discord: World) -> None:
        self._discord = discord

    async def serve(self, request: web.BaseRequest) -> web.Response:
        path = request.path.removeprefix(API_PREFIX)
        response = await self._carry(Call(request, path, *await uploads.read(request)))
        response.headers["Date"] = formatdate(self._discord.clock.now(), usegmt=True)
        return response

    async def _carry(self, call: Call) -> web.Response:
        """Take a request to its endpoint and bring the answer back. Tests add delay and faults."""
        response = self._answer(call)
        self._discord.changed()
        return response

    def _admit(self, call: Call, route: Route, parameters: dict[str, str]) -> dict[str, str]:
        """Return the rate limit headers for an answer. Only tests have rate limits."""
        return {}

    def _report(self, call: Call, violation: str) -> None:
        # The path is left out, because it may hold a token.
        log.warning("Discord would refuse a %s: %s", call.request.method, violation)

    def _answer(self, call: Call) -> web.Response:
        request, headers = call.request, {}
        try:
            route, parameters = self._route(call)
            headers = self._admit(call, route, parameters)
            body = uploads.with_files(json.decode(call.raw_body or b"null"), call.files)
            given = request.query if request.method == "GET" else body
            result = route.handler(self._discord, given, **parameters)
        except Refusal as refusal:
            if refusal.violation:
                self._report(call, refusal.violation)
            return refused(refusal, headers)
        except (LookupError, TypeError, ValueError) as error:
            self._report(call, f"unreadable, with {error!r}")
            return refused(Refusal(400), headers)
        # A callback tells of the message it made only if asked to.
        unasked = call.path.endswith("/callback") and "with_response" not in request.query
        if result is None or unasked:
            return web.Response(status=204, headers=headers)
        return _json_response(200, result, headers)

    def _route(self, call: Call) -> tuple[Route, dict[str, str]]:
        if found := token_endpoints.routes.find(call.request.method, call.path):
            return found
        if not (found := _WITH_BOT_TOKEN.find(call.request.method, call.path)):
            raise Refusal(404, violation="an endpoint that is not modelled here")
        if call.request.headers.get("Authorization") != f"Bot {self._discord.token}":
            raise Refusal(401)
        return found


def refused(refusal: Refusal, headers: dict[str, str]) -> web.Response:
    return _json_response(refusal.status, refusal.body, headers | refusal.headers)


def _json_response(status: int, data: object, headers: dict[str, str]) -> web.Response:
    # The type has no charset: discord.py parses the body only if it is exactly this.
    body = json.encode(data)
    return web.Response(status=status, body=body, headers=headers, content_type="application/json")
