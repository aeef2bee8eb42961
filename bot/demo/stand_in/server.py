"""The stand-in as a whole."""

from functools import cached_property

from aiohttp import web

from bot.demo.stand_in.rest import API_PREFIX, Rest
from bot.demo.stand_in.world import World


class Discord(World):
    """A world that a bot can reach, through REST requests and the gateway."""

    @cached_property
    def rest(self) -> Rest:
        return Rest(self)

    async def serve(self, request: web.BaseRequest) -> web.StreamResponse:
        side = self.rest if request.path.startswith(API_PREFIX) else self.gateway
        return await side.serve(request)
