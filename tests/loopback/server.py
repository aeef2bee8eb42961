"""The demo's stand-in with trouble added, and what a test holds on to."""

import asyncio
from collections import Counter

from aiohttp import web

from bot.demo import stand_in
from bot.demo.stand_in.interactions import TOKEN_SECONDS
from tests.loopback.clock import SkippingClock
from tests.loopback.faults import Faults
from tests.loopback.gateway import FaultyGateway
from tests.loopback.network import Network
from tests.loopback.process import BotProcess
from tests.loopback.rest import FaultyRest


class Discord(stand_in.Discord):
    """`round_trip` and `seed` are the Network's, and `clock_ahead` the clock's.

    For benchmarks, turn off `history` (old versions and the request log) and `check_spec`.
    """

    def __init__(
        self,
        *,
        message_content=False,
        shards=1,
        rate_limits=True,
        history=True,
        check_spec=True,
        round_trip=None,
        seed=0,
        clock_ahead=0,
    ):
        clock = SkippingClock(clock_ahead)
        super().__init__(
            message_content=message_content, shards=shards, history=history, clock=clock
        )
        self.network = Network(round_trip, seed)
        self.leniency = lambda: 1  # Multiplies the three seconds that a first response may take.
        self.requests = []
        self.counts = Counter()  # This counts "bot", "interaction" and "rate limited" requests.
        self.processes = []
        self.faults = Faults()
        self.gateway = FaultyGateway(self)
        self.rest = FaultyRest(self, rate_limits=rate_limits, check_spec=check_spec)

    async def __aenter__(self):
        server = web.Server(self.serve, access_log=None)
        self._runner = web.ServerRunner(server, shutdown_timeout=1)
        await self._runner.setup()
        self._site = web.TCPSite(self._runner, "127.0.0.1", 0, backlog=4096)
        await self._site.start()
        self.address = f"127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        for process in self.processes:
            await process.kill()
        self.faults.release_all()
        self.gateway.drop()
        await self._runner.cleanup()
        self.clock.file.close()

    def patience(self):
        return super().patience() * self.leniency()

    def bot(self, folder, *, script=None, **settings):
        """Prepare `gamenight run`, or another discord.py script, without starting it."""
        return BotProcess(self, folder, [script or "run"], settings)

    async def gamenight(self, folder, *arguments, **settings):
        """Run a command to its end. Gives the process, with its `status` and output."""
        process = await BotProcess(self, folder, arguments, settings).start()
        await process.wait()
        return process

    async def until(self, condition, within=15):
        try:
            async with asyncio.timeout(within):
                return await super().until(condition)
        except TimeoutError:
            output = "\n".join(process.output[-3000:] for process in self.processes)
            raise AssertionError(f"Still waiting after {within} s. Output:\n{output}") from None

    async def quiet(self, seconds=1.0):
        """Wait until the bot has made no request for this long."""
        made = None
        while made != self.counts.total() or self.rest.under_way:
            made = self.counts.total()
            await asyncio.sleep(seconds)

    def skip(self, seconds):
        """Let time pass at once, as for a host that sleeps: its monotonic clock misses it."""
        self.clock.skip(seconds)

    def expire_tokens(self, channel=None):
        """End the life of every token so far, or of one channel's, without the bot knowing."""
        for interaction in self.interactions.values():
            if channel in (None, interaction.channel):
                interaction.grow_older(TOKEN_SECONDS)

    async def refuse_connections(self):
        """Close the port, which is how having no network looks to a new process."""
        await self._site.stop()

    @property
    def violations(self):
        """Each request that no correct bot makes: late, repeated, oversized or malformed."""
        return self.rest.violations()

    @property
    def unanswered(self):
        """The interactions that got no response, and that no fault excuses."""
        return [each for each in self.interactions.values() if not (each.response or each.troubled)]

    @property
    def latencies(self):
        """The seconds to the first response of each interaction that has had one, in order sent."""
        return [each.latency for each in self.interactions.values() if each.response]
