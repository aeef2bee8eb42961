"""What tests add to the way of a REST request: delay, faults, rate limits, the spec, a record."""

import asyncio
import time
from typing import NamedTuple

from msgspec import json

from bot.demo.stand_in.refusals import Refusal
from bot.demo.stand_in.rest import Rest, refused
from tests.loopback import spec
from tests.loopback.rate_limits import RateLimits


class Request(NamedTuple):
    method: str
    path: str
    body: object
    status: int
    time: float


class FaultyRest(Rest):
    def __init__(self, discord, *, rate_limits, check_spec):
        super().__init__(discord)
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

    async def _carry(self, call):
        discord, request, path = self._discord, call.request, call.path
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
            response = self._answer(call)
        if fault and fault.loses_answer:
            response = self._lose_answer(fault, path)
        self._record(request.method, path, call.raw_body, response.status)
        if fault and fault.stalls_answer:
            await fault.released.wait()
        await self._travel(back)
        if fault and fault.resets and request.transport:
            request.transport.abort()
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
        return refused(fault.refusal or Refusal(500), {})

    def _record(self, method, path, raw_body, status):
        discord = self._discord
        if status == 429:
            discord.counts["rate limited"] += 1
        if discord.history:
            body = json.decode(raw_body or b"null")
            discord.requests.append(Request(method, path, body, status, time.monotonic()))
        discord.changed()

    def _admit(self, call, route, parameters):
        headers = self._rate_limits.admit(route, parameters) if self._rate_limits else {}
        if call.raw_body and self._check_spec:
            self._unchecked.append((route.method, route.template, call.raw_body))
        return headers

    def _report(self, call, violation):
        self._violations.append(f"{call.request.method} {call.path}: {violation}")
