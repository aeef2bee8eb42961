"""Play the bot under simcord, and photograph its screens at the width of a phone.

Run it as `python -m tools.readme_pictures`. It needs the `test` and `tools` extras, and either a
`chromium` on the path or Playwright's own. The renderer is simcord's, not Discord's.
"""

import asyncio
import shutil
from collections.abc import Awaitable, Callable
from functools import partialmethod
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import discord
from PIL import Image
from playwright.async_api import BrowserType

from tests.bot.discord_app.evenings import Party
from tests.simulated import Server, words_of

IMAGES = Path(__file__).parent.parent / "docs" / "images"
PHONE = (390, 844)
COLOURS = 64

Scene = Callable[[Server], Awaitable[discord.Message]]


async def tictactoe(server: Server) -> discord.Message:
    await server.start(server.ann, "tictactoe")
    for _move in range(2):
        await server.move(server.ann)
    return server.table()


async def blackjack(server: Server) -> discord.Message:
    await server.start(server.ann, "blackjack")
    await server.press(server.ann, server.hand(server.ann), "Stand")
    return server.hand(server.ann)


async def chinesepoker(server: Server) -> discord.Message:
    await server.start(server.ann, "chinesepoker")
    return server.hand(server.ann)


async def boggle(server: Server) -> discord.Message:
    await server.start(server.ann, "boggle")
    grid = server.table()
    words = words_of(grid)
    for player, found in ((server.ann, words[4:7]), (server.bob, words[6:8])):
        await player.send(server.channel, " ".join(found), reply_to=grid)
        await server.wait(15)
    return server.table()


async def night(server: Server) -> discord.Message:
    """The scoreboard of seven people, in its second round."""
    people = [server.ann, server.bob, server.cat, *map(server.member, ("Dev", "Eve", "Fay", "Gus"))]
    party = await Party(server, *people).begin()
    await party.play_round()
    await server.wait(31)
    for person in people[:4] * 4:
        await party.act(person)
    await server.wait(3)
    return party.board


async def photograph(scene: Scene, path: Path) -> None:
    """The message that the scene ends on, as Ann sees it."""
    with TemporaryDirectory() as folder:
        server = Server(f"sqlite:///{folder}/games.db")
        # simcord offers no way to say which browser it should launch.
        launch = partialmethod(BrowserType.launch, executable_path=shutil.which("chromium"))
        async with server:
            message = await scene(server)
            preview = server.env.preview(
                server.channel,
                viewers=[server.ann],
                layout="channel",
                width=PHONE[0],
                height=PHONE[1],
            )
            with patch.object(BrowserType, "launch", launch):
                async with preview as page:
                    await page.screenshot(path, target=message)
    Image.open(path).convert("RGB").quantize(COLOURS).save(path, optimize=True)


async def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    for scene in (night, blackjack, boggle, chinesepoker, tictactoe):
        await photograph(scene, IMAGES / f"{scene.__name__}.png")


if __name__ == "__main__":
    asyncio.run(main())
