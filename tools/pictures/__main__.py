"""Take the README's pictures in the demo: `python -m tools.pictures [NAME ...]`."""

import argparse
import asyncio

from bot.demo import serve
from tests.demo.browser.visitor import Visitor, chromium
from tools.pictures import camera, games, night

SCENES = {
    "chinesepoker": games.chinesepoker,
    "puzzle": games.puzzle,
    "challenge": games.challenge,
    "slow": games.slow,
    "review": games.review,
    "night": night.film,
}


async def main(names: list[str]) -> None:
    async with chromium() as browser:
        for name in names:
            async with serve.running() as room:
                url = f"http://{room.discord.address}/"
                visitor = await Visitor.arrive(browser, url, **camera.PHONE)
                await SCENES[name](visitor, room)
                await visitor.page.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tools.pictures", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(SCENES)}")
    chosen = parser.parse_args().names or list(SCENES)
    if unknown := set(chosen) - SCENES.keys():
        parser.error(f"there is no scene {', '.join(unknown)}")
    asyncio.run(main(chosen))
