"""Runs `gamenight ARGUMENTS`, or `SCRIPT.py ARGUMENTS`, with discord.py aimed at the loopback.

discord.py is altered only once the program imports it, so the launcher adds nothing to the
start-up time or memory of a program or spawned worker that never does.
"""

import mmap
import os
import struct
import sys
import time
from datetime import UTC, datetime
from importlib.machinery import PathFinder

ADDRESS_VARIABLE = "LOOPBACK_DISCORD"
CLOCK_VARIABLE = "LOOPBACK_CLOCK"
NEVER_SWAMPED_VARIABLE = "LOOPBACK_NEVER_SWAMPED"
READY_LINE = "[loopback] ready\n"


class _RedirectOnImport:
    def __init__(self, address):
        self._address = address

    def find_spec(self, name, path, target=None):
        if name != "discord":
            return None
        spec = PathFinder.find_spec(name, path)
        execute = spec.loader.exec_module

        def execute_and_redirect(discord):
            execute(discord)
            _forbid_other_addresses(self._address)
            _redirect(discord, self._address)
            _hurry(discord)
            discord.utils.utcnow = lambda: datetime.fromtimestamp(time.time(), UTC)
            _report_ready(discord)

        spec.loader.exec_module = execute_and_redirect
        return spec


def _forbid_other_addresses(address):
    import aiohttp

    connect = aiohttp.BaseConnector.connect

    # This comes before the name is resolved, so not even a DNS query leaves the machine.
    def connect_to_loopback_only(self, request, *args, **kwargs):
        if f"{request.url.host}:{request.url.port}" != address:
            raise RuntimeError(f"The launcher forbids dialling {request.url.origin()}")
        return connect(self, request, *args, **kwargs)

    aiohttp.BaseConnector.connect = connect_to_loopback_only


def _redirect(discord, address):
    import yarl

    discord.http.Route.BASE = f"http://{address}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/")


def _hurry(discord):
    """Skip the 5 s between identifies, and most of the 2 s wait for more servers."""
    initialize = discord.state.ConnectionState.__init__

    def initialize_impatiently(self, **options):
        initialize(self, **{**options, "guild_ready_timeout": 0.05})

    async def identify_at_once(self, shard_id, *, initial=False):
        pass

    discord.state.ConnectionState.__init__ = initialize_impatiently
    discord.Client.before_identify_hook = identify_at_once


def _report_ready(discord):
    handle_ready = discord.Client._handle_ready

    def handle_ready_aloud(self):
        handle_ready(self)
        os.write(2, READY_LINE.encode())

    discord.Client._handle_ready = handle_ready_aloud


def _follow_skips(path):
    """Make `time.time`, and so discord.py's `utcnow`, count the seconds that a test has skipped."""
    with open(path, "rb") as file:  # noqa: PTH123
        skipped = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    real = time.time
    time.time = lambda: real() + struct.unpack_from("d", skipped)[0]


def _never_be_swamped():
    """Take new games however busy the machine is, since other tests decide that."""
    from bot.discord_app import backlog

    backlog.MOST_WAIT = float("inf")


def _main():
    _follow_skips(os.environ[CLOCK_VARIABLE])
    if sys.argv[1:] and sys.argv[1].endswith(".py"):
        import runpy

        del sys.argv[0]
        runpy.run_path(sys.argv[0], run_name="__main__")
    else:
        from bot.cli import main

        if NEVER_SWAMPED_VARIABLE in os.environ:
            _never_be_swamped()
        main()


# A spawned worker imports this file again, as __mp_main__.
if __name__ in ("__main__", "__mp_main__"):
    sys.meta_path.insert(0, _RedirectOnImport(os.environ[ADDRESS_VARIABLE]))
if __name__ == "__main__":
    _main()
