"""The websocket side: sessions, shards, and resuming."""

from __future__ import annotations

import asyncio
import contextlib
import secrets
from collections import deque
from collections.abc import Sequence
from email.utils import formatdate
from enum import IntEnum, IntFlag
from typing import Protocol

from aiohttp import WSMsgType, web
from msgspec import json

from bot.demo.stand_in.accounts import Account
from bot.demo.stand_in.clock import Clock
from bot.demo.stand_in.routes import Json

GATEWAY_PATH = "/gateway"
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
    SCHEDULED_EVENTS = 1 << 16


class Op(IntEnum):
    DISPATCH = 0
    HEARTBEAT = 1
    IDENTIFY = 2
    RESUME = 6
    RECONNECT = 7
    INVALID_SESSION = 9
    HELLO = 10
    HEARTBEAT_ACK = 11


class JoinedGuild(Protocol):
    """A server that the bot is told of when it connects."""

    id: int

    def payload(self) -> Json: ...


class GatewayHost(Protocol):
    """What the gateway needs from Discord."""

    address: str
    token: str
    clock: Clock
    message_content: bool

    @property
    def me(self) -> Account: ...

    @property
    def application_flags(self) -> int: ...

    def joined_guilds(self) -> Sequence[JoinedGuild]: ...

    def changed(self) -> None: ...


class Connection:
    """One websocket. Frames queue up, so that they can be sent in order without awaiting."""

    def __init__(self, socket: web.WebSocketResponse) -> None:
        self.socket = socket
        self.session: Session | None = None
        self._outbox: asyncio.Queue[bytes] = asyncio.Queue()

    def send(self, op: Op, data: object = None) -> None:
        self.enqueue(json.encode({"op": op, "d": data}))

    def enqueue(self, frame: bytes) -> None:
        self._outbox.put_nowait(frame)

    async def pump(self) -> None:
        with contextlib.suppress(ConnectionError):
            while True:
                await self._write(await self._outbox.get())

    async def _write(self, frame: bytes) -> None:
        await self.socket.send_frame(frame, WSMsgType.TEXT)


class Session:
    """A session outlives its connection, and collects events until it is resumed."""

    def __init__(self, shard: int, shard_count: int, intents: Intent) -> None:
        self.id = secrets.token_hex(16)
        self.shard = shard
        self.shard_count = shard_count
        self.intents = intents
        self.connection: Connection | None = None
        self.sequence = 0
        self.recent: deque[bytes] = deque(maxlen=_EVENTS_KEPT_FOR_RESUME)

    def serves(self, guild_id: int | None) -> bool:
        return self.shard == ((guild_id >> 22) % self.shard_count if guild_id else 0)

    def dispatch(self, event: str, data: object) -> None:
        self.sequence += 1
        frame = json.encode({"op": Op.DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.recent.append(frame)
        if self.connection:
            self.connection.enqueue(frame)


class Gateway:
    def __init__(self, discord: GatewayHost) -> None:
        self._discord = discord
        self._connections: set[Connection] = set()
        self.sessions: dict[str, Session] = {}
        self.identifies = 0
        self.resumes = 0

    @property
    def url(self) -> str:
        return f"ws://{self._discord.address}{GATEWAY_PATH}"

    def dispatch(
        self,
        event: str,
        data: Json,
        guild_id: int | None,
        intent: Intent = Intent.NONE,
        without_content: Json | None = None,
    ) -> None:
        for session in self.sessions.values():
            if session.serves(guild_id) and intent in session.intents:
                censored = without_content and Intent.MESSAGE_CONTENT not in session.intents
                session.dispatch(event, without_content if censored else data)

    async def serve(self, request: web.BaseRequest) -> web.StreamResponse:
        socket = web.WebSocketResponse(compress=False)
        socket.headers["Date"] = formatdate(self._discord.clock.now(), usegmt=True)
        await socket.prepare(request)
        connection = self._connect(socket, request)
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

    def _connect(self, socket: web.WebSocketResponse, request: web.BaseRequest) -> Connection:
        return Connection(socket)

    async def _receive(self, connection: Connection, frame: Json) -> None:
        if frame["op"] == Op.HEARTBEAT:
            connection.send(Op.HEARTBEAT_ACK)
        elif frame["op"] == Op.RESUME:
            self._resume(connection, frame["d"])
        elif frame["op"] == Op.IDENTIFY:
            self.identifies += 1
            shard, shard_count = frame["d"].get("shard", (0, 1))
            session = Session(shard, shard_count, Intent(frame["d"]["intents"]))
            if code := self._objection(session, frame["d"]["token"]):
                await connection.socket.close(code=code)
            else:
                self._begin(connection, session)

    def _objection(self, session: Session, token: str) -> int | None:
        disallowed = Intent.MEMBERS | Intent.PRESENCES
        if not self._discord.message_content:
            disallowed |= Intent.MESSAGE_CONTENT
        if token != self._discord.token:
            return _BAD_TOKEN
        if not 0 <= session.shard < session.shard_count:
            return _BAD_SHARD
        return _DISALLOWED_INTENT if session.intents & disallowed else None

    def _begin(self, connection: Connection, session: Session) -> None:
        discord = self._discord
        # What a killed process left behind on this shard will never be resumed.
        self.sessions = {
            key: other
            for key, other in self.sessions.items()
            if other.connection or other.shard != session.shard
        }
        self.sessions[session.id] = session
        self._attach(connection, session)
        guilds = [guild for guild in discord.joined_guilds() if session.serves(guild.id)]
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

    def _resume(self, connection: Connection, data: Json) -> None:
        session = self.sessions.get(data["session_id"])
        missed = session.sequence - data["seq"] if session else 0
        if session is None or missed > len(session.recent):
            connection.send(Op.INVALID_SESSION, False)
            return
        self.resumes += 1
        self._attach(connection, session)
        for frame in list(session.recent)[len(session.recent) - missed :]:
            connection.enqueue(frame)
        session.dispatch("RESUMED", {})

    def _attach(self, connection: Connection, session: Session) -> None:
        connection.session, session.connection = session, connection

    def _detach(self, connection: Connection) -> None:
        if connection.session and connection.session.connection is connection:
            connection.session.connection = None
