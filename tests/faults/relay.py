"""A relay in front of the test's PostgreSQL, which can lose the receipt of a commit."""

import asyncio
from contextlib import asynccontextmanager, suppress

from sqlalchemy import make_url


class Relay:
    def __init__(self, url):
        self._target = make_url(url)
        self._statement = None
        self.lost = 0

    def lose_receipt_after(self, statement):
        """Cut the next connection that sends this, once the server has made its commit."""
        self._statement = statement.encode()

    @asynccontextmanager
    async def open(self):
        """Gives the address of the database by way of the relay."""
        server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        port = server.sockets[0].getsockname()[1]
        try:
            yield self._target.set(host="127.0.0.1", port=port).render_as_string(False)
        finally:
            server.close()

    async def _serve(self, from_bot, to_bot):
        from_server, to_server = await asyncio.open_connection(self._target.host, self._target.port)
        committing = asyncio.Event()
        answers = asyncio.create_task(self._answers(from_server, to_bot, committing))
        doomed = False
        with suppress(ConnectionError):
            while data := await from_bot.read(2**16):
                if self._statement and self._statement in data:
                    self._statement, doomed = None, True
                if doomed and b"COMMIT" in data:
                    committing.set()
                to_server.write(data)
        to_server.close()
        await answers

    async def _answers(self, from_server, to_bot, committing):
        with suppress(ConnectionError):
            while data := await from_server.read(2**16):
                if committing.is_set():
                    self.lost += 1
                    break
                to_bot.write(data)
        to_bot.close()
