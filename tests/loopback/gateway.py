"""A gateway that is slow, and can be cut off."""

import asyncio
import time
from collections import deque

from aiohttp import web

from bot.demo.stand_in.gateway import Connection, Gateway, Op


class SlowConnection(Connection):
    def __init__(self, socket, transport, network):
        super().__init__(socket)
        self.transport = transport
        self._network = network
        self._due = deque()

    def enqueue(self, frame):
        self._due.append(time.monotonic() + self._network.one_way())
        super().enqueue(frame)

    async def _write(self, frame):
        if (wait := self._due.popleft() - time.monotonic()) > 0:
            await asyncio.sleep(wait)
        await super()._write(frame)


class FaultyGateway(Gateway):
    is_down = False
    hangs_up = False
    """Whether it closes each new socket before HELLO."""
    turned_away = 0

    def drop(self):
        """Cut every connection without a word. Events wait for a RESUME."""
        for connection in self._connections:
            self._detach(connection)
            connection.transport.abort()

    def ask_to_reconnect(self):
        for connection in self._connections:
            self._detach(connection)
            connection.send(Op.RECONNECT)

    def invalidate(self):
        """End every session. Events are lost until the bot has identified again."""
        self.sessions.clear()
        for connection in self._connections:
            connection.send(Op.INVALID_SESSION, False)

    async def serve(self, request):
        if not (self.is_down or self.hangs_up):
            return await super().serve(request)
        self.turned_away += 1
        self._discord.changed()
        if self.is_down:
            return web.Response(status=503)
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.close(code=1011)
        return socket

    def _connect(self, socket, request):
        return SlowConnection(socket, request.transport, self._discord.network)
