"""The server as a whole, and what a test holds on to."""

import asyncio
import secrets
from collections import Counter

from aiohttp import web

from tests.loopback.application import Portal
from tests.loopback.clock import Clock
from tests.loopback.faults import Faults
from tests.loopback.gateway import Gateway
from tests.loopback.guilds import Guild, Install
from tests.loopback.interactions import TOKEN_SECONDS
from tests.loopback.network import Network
from tests.loopback.places import PrivateChannel
from tests.loopback.process import BotProcess
from tests.loopback.rest import API_PREFIX, Rest
from tests.loopback.users import User

_MESSAGE_CONTENT_LIMITED = 1 << 19


class Discord:
    """`message_content` is the portal's switch, and `shards` the count that Discord recommends.

    `round_trip` and `seed` are the Network's, and `clock_ahead` the Clock's.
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
        self.clock = Clock(clock_ahead)
        self.network = Network(round_trip, seed)
        self.message_content = message_content
        self.interactions_endpoint_url = None
        self.portal = Portal()
        self.leniency = lambda: 1  # Multiplies the three seconds that a first response may take.
        self.shards = shards
        self.history = history
        self.token = f"loopback.{secrets.token_urlsafe(24)}"
        self.users = {}
        self.guilds = []
        self.channels = {}
        self.commands = {}  # The global ones, by name. A Guild has its own.
        self.interactions = {}  # By token.
        self.requests = []
        self.counts = Counter()  # Of "bot" and "interaction" requests, and "rate limited" ones.
        self.processes = []
        self.me = self.user("Game Night", bot=True)
        self.faults = Faults()
        self.gateway = Gateway(self)
        self._rest = Rest(self, rate_limits=rate_limits, check_spec=check_spec)
        self._change = asyncio.Event()

    async def __aenter__(self):
        server = web.Server(self._serve, access_log=None)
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

    def guild(self, *, shard=0, install=Install.BOT, locale="en-US"):
        """A new server, which by default has just added the bot."""
        guild = Guild(self, shard, install, locale)
        self.guilds.append(guild)
        guild.announce("GUILD_CREATE", guild.payload())
        return guild

    def private_channel(self, *people):
        """A DM between two people, or a group DM of more. The bot is in neither."""
        return PrivateChannel(self, people)

    def user(self, name, **details):
        user = User(self, name, **details)
        self.users[user.id] = user
        return user

    def bot(self, folder, *, script=None, **settings):
        """`gamenight run`, or another discord.py script, not yet started. See BotProcess."""
        return BotProcess(self, folder, [script or "run"], settings)

    async def gamenight(self, folder, *arguments, **settings):
        """Run a command to its end. Gives the process, with its `status` and output."""
        process = await BotProcess(self, folder, arguments, settings).start()
        await process.wait()
        return process

    async def until(self, condition, within=15):
        """Wait for `condition()` to be true, and return it. It is tried after every event."""
        try:
            async with asyncio.timeout(within):
                while not (result := condition()):
                    self._change.clear()
                    await self._change.wait()
        except TimeoutError:
            output = "\n".join(process.output[-3000:] for process in self.processes)
            raise AssertionError(f"Still waiting after {within} s. Output:\n{output}") from None
        return result

    async def quiet(self, seconds=1.0):
        """Wait until the bot has made no request for this long."""
        made = None
        while made != self.counts.total() or self._rest.under_way:
            made = self.counts.total()
            await asyncio.sleep(seconds)

    def changed(self):
        self._change.set()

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

    def joined_guilds(self):
        return [guild for guild in self.guilds if guild.has_bot]

    @property
    def violations(self):
        """Each request that no correct bot makes: late, repeated, oversized or malformed."""
        return self._rest.violations()

    @property
    def unanswered(self):
        """Those that no fault excuses."""
        return [each for each in self.interactions.values() if not (each.response or each.troubled)]

    @property
    def latencies(self):
        """The seconds to the first response of each interaction that has had one, in order sent."""
        return [each.latency for each in self.interactions.values() if each.response]

    @property
    def application_flags(self):
        return _MESSAGE_CONTENT_LIMITED if self.message_content else 0

    async def _serve(self, request):
        side = self._rest if request.path.startswith(API_PREFIX) else self.gateway
        return await side.serve(request)
