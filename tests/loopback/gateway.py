"""The websocket side: sessions, shards, and resuming."""

import asyncio
import contextlib
import secrets
import time
from collections import deque
from email.utils import formatdate
from enum import IntEnum, IntFlag

from aiohttp import WSMsgType, web
from msgspec import json

_EVENTS_KEPT_FOR_RESUME = 2000
_BAD_TOKEN, _BAD_SHARD, _DISALLOWED_INTENT = 4004, 4010, 4014


class Intent(IntFlag):
    NONE = 0
    GUILDS = 1 << 0
    MEMBERS = 1 << 1
    PRESENCES = 1 << 8
    GUILD_MESSAGES = 1 << 9
    DIRECT_MESSAGES = 1 << 12
    MESSAGE_CONTENT = 1 << 15


class Op(IntEnum):
    DISPATCH = 0
    HEARTBEAT = 1
    IDENTIFY = 2
    RESUME = 6
    RECONNECT = 7
    INVALID_SESSION = 9
    HELLO = 10
    HEARTBEAT_ACK = 11


class Connection:
    """One websocket. Frames queue up, so that they can be sent in order without awaiting."""

    def __init__(self, socket, transport, network):
        self.socket = socket
        self.transport = transport
        self.session = None
        self._network = network
        self._outbox = asyncio.Queue()

    def send(self, op, data=None):
        self.enqueue(json.encode({"op": op, "d": data}))

    def enqueue(self, frame):
        self._outbox.put_nowait((time.monotonic() + self._network.one_way(), frame))

    async def pump(self):
        with contextlib.suppress(ConnectionError):
            while True:
                due, frame = await self._outbox.get()
                if (wait := due - time.monotonic()) > 0:
                    await asyncio.sleep(wait)
                await self.socket.send_frame(frame, WSMsgType.TEXT)


class Session:
    """Outlives its connection, collecting events until it is resumed."""

    def __init__(self, shard, shard_count, intents):
        self.id = secrets.token_hex(16)
        self.shard = shard
        self.shard_count = shard_count
        self.intents = intents
        self.connection = None
        self.sequence = 0
        self.recent = deque(maxlen=_EVENTS_KEPT_FOR_RESUME)

    def serves(self, guild):
        return self.shard == ((guild.id >> 22) % self.shard_count if guild else 0)

    def dispatch(self, event, data):
        self.sequence += 1
        frame = json.encode({"op": Op.DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.recent.append(frame)
        if self.connection:
            self.connection.enqueue(frame)


class Gateway:
    def __init__(self, discord):
        self._discord = discord
        self._connections = set()
        self.sessions = {}
        self.identifies = 0
        self.resumes = 0
        self.is_down = False

    @property
    def url(self):
        return f"ws://{self._discord.address}/"

    def dispatch(self, event, data, guild, intent=Intent.NONE, without_content=None):
        for session in self.sessions.values():
            if session.serves(guild) and intent in session.intents:
                censored = without_content and Intent.MESSAGE_CONTENT not in session.intents
                session.dispatch(event, without_content if censored else data)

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
        if self.is_down:
            return web.Response(status=503)
        socket = web.WebSocketResponse(compress=False)
        socket.headers["Date"] = formatdate(self._discord.clock.now(), usegmt=True)
        await socket.prepare(request)
        connection = Connection(socket, request.transport, self._discord.network)
        self._connections.add(connection)
        pump = asyncio.create_task(connection.pump())
        connection.send(Op.HELLO, {"heartbeat_interval": 41_250})
        try:
            while (frame := await socket.receive()).type is WSMsgType.TEXT:
                await self._receive(connection, json.decode(frame.data))
                self._discord.changed()
            if frame.type is WSMsgType.CLOSE and frame.data in (1000, 1001) and connection.session:
                self.sessions.pop(connection.session.id, None)
        finally:
            pump.cancel()
            self._detach(connection)
            self._connections.remove(connection)
            self._discord.changed()
        return socket

    async def _receive(self, connection, frame):
        if frame["op"] == Op.HEARTBEAT:
            connection.send(Op.HEARTBEAT_ACK)
        elif frame["op"] == Op.RESUME:
            self._resume(connection, frame["d"])
        elif frame["op"] == Op.IDENTIFY:
            self.identifies += 1
            session = Session(*frame["d"].get("shard", (0, 1)), Intent(frame["d"]["intents"]))
            if code := self._objection(session, frame["d"]["token"]):
                await connection.socket.close(code=code)
            else:
                self._begin(connection, session)

    def _objection(self, session, token):
        disallowed = Intent.MEMBERS | Intent.PRESENCES
        if not self._discord.message_content:
            disallowed |= Intent.MESSAGE_CONTENT
        if token != self._discord.token:
            return _BAD_TOKEN
        if not 0 <= session.shard < session.shard_count:
            return _BAD_SHARD
        return _DISALLOWED_INTENT if session.intents & disallowed else None

    def _begin(self, connection, session):
        discord = self._discord
        # What a killed process left behind on this shard will never be resumed.
        self.sessions = {
            key: other
            for key, other in self.sessions.items()
            if other.connection or other.shard != session.shard
        }
        self.sessions[session.id] = session
        self._attach(connection, session)
        guilds = [guild for guild in discord.joined_guilds() if session.serves(guild)]
        ready = {
            "v": 10,
            "user": discord.me.payload(),
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": [session.shard, session.shard_count],
            "application": {"id": str(discord.me.id), "flags": discord.application_flags},
        }
        session.dispatch("READY", ready)
        if Intent.GUILDS in session.intents:
            for guild in guilds:
                session.dispatch("GUILD_CREATE", {**guild.payload(), "unavailable": False})

    def _resume(self, connection, data):
        session = self.sessions.get(data["session_id"])
        missed = session.sequence - data["seq"] if session else None
        if session is None or missed > len(session.recent):
            connection.send(Op.INVALID_SESSION, False)
            return
        self.resumes += 1
        self._attach(connection, session)
        for frame in list(session.recent)[len(session.recent) - missed :]:
            connection.enqueue(frame)
        session.dispatch("RESUMED", {})

    def _attach(self, connection, session):
        connection.session, session.connection = session, connection

    def _detach(self, connection):
        if connection.session and connection.session.connection is connection:
            connection.session.connection = None
