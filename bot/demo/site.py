"""What is served: the page, each tab's socket, and the stand-in that the bot talks to."""

import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.demo.room import Room
from bot.demo.stand_in.gateway import GATEWAY_PATH
from bot.demo.stand_in.rest import API_PREFIX
from bot.demo.tab import Tab

_PAGE = Path(__file__).parent / "page"
# `mimetypes` is not used, because on Windows it may call JavaScript plain text.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_OWN_NAMES = ("127.0.0.1", "localhost")
_HEADERS = {
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    # The page may load nothing from outside, sit in no frame, and turn no string into markup.
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; base-uri 'none'; "
    "frame-ancestors 'none'; require-trusted-types-for 'script'",
}


@asynccontextmanager
async def serving(room: Room, listener: socket.socket) -> AsyncIterator[None]:
    async def open_tab(request: web.Request) -> web.StreamResponse:
        connection = web.WebSocketResponse(compress=False)
        await connection.prepare(request)
        await Tab(room, room.person(request.query.get("as")), connection).run()
        return connection

    app = web.Application(middlewares=[_refuse_other_sites])
    app.router.add_route("*", API_PREFIX + "/{path:.*}", room.discord.serve)
    app.router.add_get(GATEWAY_PATH, room.discord.serve)
    app.router.add_get("/socket", open_tab)
    app.router.add_get(r"/{name:(\w+\.\w+)?}", _file)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.05)
    await runner.setup()
    try:
        await web.SockSite(runner, listener).start()
        yield
    finally:
        await runner.cleanup()


@web.middleware
async def _refuse_other_sites(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Any site open in the browser can call this port, directly or by pointing its name at it."""
    host = request.headers.get("Host", "")
    is_own_origin = request.headers.get("Origin") in (None, f"http://{host}")
    if host.partition(":")[0] not in _OWN_NAMES or not is_own_origin:
        raise web.HTTPForbidden(text="The demo answers only its own page, on this machine.")
    return await handler(request)


async def _file(request: web.Request) -> web.StreamResponse:
    path = _PAGE / (request.match_info["name"] or "index.html")
    if path.suffix not in _TYPES:
        raise web.HTTPNotFound
    kind = f"{_TYPES[path.suffix]}; charset=utf-8"
    return web.FileResponse(path, headers={**_HEADERS, "Content-Type": kind})
