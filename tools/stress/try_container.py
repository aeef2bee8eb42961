"""Follows the Dockerfile with no Docker engine, and runs the result against the loopback Discord.

As root, on Linux: `python -m tools.stress.try_container`. The system's Python stands in for the
base image, and the image's folders are under a temporary one. The bot runs as the image's user,
with the image's environment only, in a mount namespace where all but its volume is read-only.
"""

import asyncio
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import IO

from tests.loopback import Discord, launcher

CHECKOUT = Path(__file__).resolve().parents[2]
STOP_WITHIN = 10
"""Seconds that Docker waits before it kills."""
_IMAGE_PATHS = re.compile(r"(?<![\w/])(?=/(?:source|opt/gamenight|data|dev/shm)\b)")
_CONFINE = """
set -e
for folder in "$1/data" "$1/dev/shm"; do mount --bind "$folder" "$folder"; done
mount -o remount,bind,ro /
cd "$2"; user=$3; shift 3
exec setpriv --reuid "${user%:*}" --regid "${user#*:}" --clear-groups --no-new-privs "$@"
"""


def build(root: Path) -> dict[str, str]:
    """Carry out each COPY and RUN, and give the other instructions by name."""
    (root / "dev/shm").mkdir(parents=True)
    (root / "dev/shm").chmod(0o1777)
    allowed = (CHECKOUT / ".dockerignore").read_text().splitlines()
    image = {}
    for line in (CHECKOUT / "Dockerfile").read_text().splitlines():
        instruction, _, rest = _IMAGE_PATHS.sub(str(root), line).partition(" ")
        image[instruction] = rest
        if instruction == "RUN":
            # A Python under /root could not be run by the image's user.
            command = rest.replace("python -m", "/usr/bin/python3 -m")
            subprocess.run(command, shell=True, check=True, stdout=subprocess.DEVNULL)
        elif instruction == "COPY" and not rest.startswith("--from"):
            *sources, target = rest.split()
            for source in sources:
                assert f"!{source}" in allowed, f".dockerignore hides {source}"
                _copy(CHECKOUT / source, Path(target))
    shutil.rmtree(root / "source")  # the last stage does not have it
    return image


def _copy(source: Path, target: Path) -> None:
    if source.is_dir():
        shutil.copytree(source, target, ignore=shutil.ignore_patterns("__pycache__", "*.mo"))
    else:
        target.mkdir(exist_ok=True)
        shutil.copy(source, target)


async def start(
    root: Path,
    image: dict[str, str],
    discord: Discord,
    *arguments: str,
    stdin: IO[bytes] | None = None,
) -> asyncio.subprocess.Process:
    assert json.loads(image["ENTRYPOINT"]) == ["gamenight"]  # which is what the launcher calls
    os.fchmod(discord.clock.file.fileno(), 0o644)
    environment = dict(pair.split("=") for pair in image["ENV"].split()) | {
        "DISCORD_TOKEN": discord.token,
        launcher.ADDRESS_VARIABLE: discord.address,
        launcher.CLOCK_VARIABLE: discord.clock.file.name,
    }
    confined = ("unshare", "--mount", "sh", "-c", _CONFINE, "sh", root)
    command = ("python", "-P", shutil.copy(launcher.__file__, root), *arguments)
    return await asyncio.create_subprocess_exec(
        *confined, image["WORKDIR"], image["USER"], *command, env=environment, stdin=stdin
    )


async def health_becomes(image: dict[str, str], *, healthy: bool) -> None:
    async with asyncio.timeout(60):
        while True:
            check = await asyncio.create_subprocess_shell(
                image["HEALTHCHECK"].partition("CMD ")[2], stderr=subprocess.DEVNULL
            )
            if (await check.wait() == 0) == healthy:
                return print("The health check", "passes." if healthy else "fails.")
            await asyncio.sleep(0.5)


async def use(root: Path, image: dict[str, str]) -> None:
    async with Discord() as discord:
        channel, ann = discord.guild().channel(), discord.user("Ann")
        await health_becomes(image, healthy=False)
        bot = await start(root, image, discord, *json.loads(image["CMD"]))
        try:
            await health_becomes(image, healthy=True)
            await discord.until(lambda: discord.commands)
            await ann.slash(channel, "chinesepoker", level="hard")  # which starts a worker
            await discord.until(lambda: any(each.owner for each in channel.seen_by(ann)))
            for arguments in (["doctor"], ["backup", "backup.db"]):
                assert await (await start(root, image, discord, *arguments)).wait() == 0
            discord.gateway.is_down = True
            discord.gateway.drop()
            await health_becomes(image, healthy=False)
            bot.terminate()
            began = time.monotonic()
            assert await asyncio.wait_for(bot.wait(), STOP_WITHIN) == 0
            print(f"SIGTERM stopped it in {time.monotonic() - began:.1f} s.")
        finally:
            if bot.returncode is None:
                bot.kill()
        os.chown(backup := (root / "data/backup.db").rename(root / "backup.db"), 0, 0)  # docker cp
        with backup.open("rb") as given:
            assert (
                await (await start(root, image, discord, "restore", "-", stdin=given)).wait() == 0
            )
        assert await (await start(root, image, discord, "doctor")).wait() == 0
    assert (root / "data/gamenight/gamenight.db").stat().st_uid != 0


def main() -> None:
    if os.geteuid() != 0:
        sys.exit("Run this as root: it changes user and makes a mount namespace.")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        asyncio.run(use(Path(folder), build(Path(folder))))
    print("The image's steps work.")


if __name__ == "__main__":
    main()
