"""Play a four-round night on the real process, over the slow loopback with its rate limits.

    python -m tools.stress.whole_night [--people 30]

It has a latecomer, a leaver, someone who goes silent, a host who leaves, and a `kill -9` in each
phase. Everyone has the longest name there is. Needs the `test` extra.
"""

import argparse
import asyncio
import tempfile
import time
from pathlib import Path

from tests.faults.room import Room
from tests.faults.scene import running
from tests.loopback import SLOW


async def troubled_night(scene, count):
    """Raises AssertionError for a broken promise. With two, the same people play every part."""
    people = [scene.discord.user(f"{number:_>32}") for number in range(count)]
    host, silent, leaver, latecomer = (people[at % count] for at in (0, 1, -3, -1))
    room = Room(scene, people, pause=0.1 + count / 30)
    scene.set_turn_seconds(4 + count // 5)
    await room.sign_up(people[: max(2, count - 1)], seconds=6 + count // 2, level="easy")
    await room.kill()
    await host.click(room.board, "Start")
    async with room.playing():
        await room.shows("Round 1")
        await room.join(latecomer)
        await room.kill()
        await room.shows("after round 1")
        await room.kill()
        room.silent.add(silent)
        await host.click(room.board, "Next round")
        await room.shows("Round 2")
        await asyncio.sleep(3)
        await room.kill()
        await room.shows("after round 2")
        room.silent.clear()
        await silent.click(room.board, "My table")
        await host.click(room.board, "Next round")
        await room.shows("Round 3")
        for person in {host, leaver} - {silent}:
            await person.click(room.board, "Leave")
        await room.kill()
        await room.shows("after round 3")
        await room.join(leaver)
        await silent.click(room.board, "Next round")
        await room.shows("🏆")
    await scene.settled()
    _check(room, host, silent, latecomer)
    return room


def _check(room, host, silent, latecomer):
    room.check()
    night = room.night
    seated = [
        {
            night.players[each].user_id: each not in match.absent
            for match in matches
            for each in match.people
        }
        for matches in night.rounds
    ]
    assert seated[1][silent.id] is False, "A computer did not finish for someone silent"
    assert seated[2][silent.id] is True, "Someone who came back was not played by themselves"
    assert seated[2][host.id] is False
    assert host.id not in seated[3]
    assert len(room.people) == 2 or latecomer.id in seated[1].keys() - seated[0].keys()
    assert room.cards.own_cards_seen
    dealt_again = night.rounds[0][0].game  # as the kill took most of so short a round
    # An old copy of a grid stays a while for replies to it, and a kill can leave it there.
    lasting = [each for each in room.public if "Enter words" not in each.labels]
    assert len(lasting) <= 5 + dealt_again, lasting
    assert room.scene.discord.counts["rate limited"] == 0


async def play(folder, count):
    async with running(folder, round_trip=SLOW, check_spec=False) as scene:
        return await troubled_night(scene, count)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--people", type=int, default=30, choices=range(2, 31), metavar="2-30")
    count, began = parser.parse_args().people, time.monotonic()
    with tempfile.TemporaryDirectory() as folder:
        room = asyncio.run(play(Path(folder), count))
    discord, seconds = room.scene.discord, time.monotonic() - began
    boards = (each for each in room.channel.posted if not each.owner and each.author.bot)
    longest = max(len(version.content) for board in boards for version in board.versions)
    print(room.board.content)
    print(f"{count} people, {seconds:.0f} s, {len(discord.latencies):,} interactions answered.")
    print(f"{len(room.public)} public messages are left; the longest had {longest:,} characters.")
    print(f"{discord.counts['bot']:,} bot-token requests, no 429, and no hidden card shown.")


if __name__ == "__main__":
    main()
