"""The way of every REST request: faults, the token, rate limits, the endpoint, the record."""

import asyncio
import time
from email.utils import formatdate
from typing import NamedTuple

from aiohttp import web
from msgspec import json

from tests.loopback import bot_endpoints, spec, token_endpoints, uploads
from tests.loopback.rate_limits import RateLimits
from tests.loopback.refusals import Refusal

API_PREFIX = "/api/v10"


class Request(NamedTuple):
    method: str
    path: str
    body: object
    status: int
    time: float


class Rest:
    def __init__(self, discord, *, rate_limits, check_spec):
        self._discord = discord
        self._rate_limits = RateLimits(discord.clock) if rate_limits else None
        self._check_spec = check_spec and spec.SPEC_PATH.exists()
        self._unchecked = []
        self._violations = []
        self.under_way = 0

    def violations(self):
        # The spec is slow to apply, so that waits until now and adds nothing to any answer's time.
        for method, template, raw_body in self._unchecked:
            if complaint := spec.complaint(method, template, raw_body):
                self._violations.append(f"{method} {template}: {complaint}")
        self._unchecked.clear()
        return self._violations

    async def serve(self, request):
        discord = self._discord
        path = request.path.removeprefix(API_PREFIX)
        raw_body, files = await uploads.read(request)
        kind = "interaction" if path.startswith(("/interactions/", "/webhooks/")) else "bot"
        discord.counts[kind] += 1
        there, back = discord.network.there_and_back()
        await self._travel(there)
        fault = discord.faults.striking(request.method, path)
        if fault and path.endswith("/callback"):
            discord.interactions[path.split("/")[-2]].troubled = True
        if fault and fault.stalls:
            discord.changed()
            await fault.released.wait()
        if not fault or fault.applied:
            response = self._answer(request, path, raw_body, files)
        if fault and fault.loses_answer:
            response = self._lose_answer(fault, path)
        self._record(request.method, path, raw_body, response.status)
        await self._travel(back)
        if fault and fault.resets and request.transport:
            request.transport.abort()
        response.headers["Date"] = formatdate(discord.clock.now(), usegmt=True)
        return response

    async def _travel(self, seconds):
        if seconds:
            self.under_way += 1
            try:
                await asyncio.sleep(seconds)
            finally:
                self.under_way -= 1

    def _lose_answer(self, fault, path):
        followed_up = self._discord.interactions.get(path.split("/")[-1])
        if fault.applied and followed_up:
            followed_up.unreceipted += followed_up.replies[-1:]
        return _refused(fault.refusal or Refusal(500))

    def _record(self, method, path, raw_body, status):
        discord = self._discord
        if status == 429:
            discord.counts["rate limited"] += 1
        if discord.history:
            body = json.decode(raw_body or b"null")
            discord.requests.append(Request(method, path, body, status, time.monotonic()))
        discord.changed()

    def _answer(self, request, path, raw_body, files):
        headers = {}
        try:
            if found := token_endpoints.routes.find(request.method, path):
                route, parameters = found
                if self._rate_limits and "webhook_token" in parameters:
                    headers = self._rate_limits.admit_webhook(parameters["webhook_token"])
            elif found := bot_endpoints.routes.find(request.method, path):
                route, parameters = found
                headers = self._admit(request, route, parameters)
            else:
                raise Refusal(404, violation="an endpoint that is not modelled here")
            if raw_body and self._check_spec:
                self._unchecked.append((route.method, route.template, raw_body))
            body = uploads.with_files(json.decode(raw_body or b"null"), files)
            if request.method == "GET":
                body = request.query
            result = route.handler(self._discord, body, **parameters)
        except Refusal as refusal:
            if refusal.violation:
                self._violations.append(f"{request.method} {path}: {refusal.violation}")
            return _refused(refusal, headers)
        except (LookupError, TypeError, ValueError) as error:
            self._violations.append(f"{request.method} {path}: unreadable, with {error!r}")
            return _refused(Refusal(400), headers)
        # A callback tells of the message it made only if asked to.
        unasked = path.endswith("/callback") and "with_response" not in request.query
        if result is None or unasked:
            return web.Response(status=204, headers=headers)
        return _json_response(200, result, headers)

    def _admit(self, request, route, parameters):
        if request.headers.get("Authorization") != f"Bot {self._discord.token}":
            raise Refusal(401)
        if self._rate_limits is None:
            return {}
        return self._rate_limits.admit_bot(route, parameters.get("channel_id"))


def _refused(refusal, headers=None):
    return _json_response(refusal.status, refusal.body, {**(headers or {}), **refusal.headers})


def _json_response(status, data, headers):
    # With no charset: discord.py parses the body only if the type is exactly this.
    body = json.encode(data)
    return web.Response(status=status, body=body, headers=headers, content_type="application/json")
