"""Each game alone, with a friend and in a night, on virtual time."""

import asyncio
import random
from random import Random
from typing import NamedTuple

from bot.demo.guests import Guest, guest
from bot.demo.stand_in import Channel, User
from bot.features.nights.verbs import NightVerb
from bot.screens.screen import Verb
from games.registry import GAMES
from tests.loopback import SLOW, Discord
from tools.bench.evenings import virtual_time
from tools.bench.evenings.hosting import running_bot
from tools.bench.sights.player import Player, Sight
from tools.bench.sights.tasks import Tasks

COMPANY = ("alone", "friend", "night")
CHAT = {"no chat": None, "a little": 30, "a lot": 6}
"""A bystander writes a line once in so many seconds, on average."""
LINES = (
    "lol",
    "brb",
    "who's winning?",
    "did anyone see the match last night? what a finish that was",
)
LONGEST = 2 * 60 * 60
FRIENDS_AT_A_NIGHT = (2, 7)


class Scene(NamedTuple):
    game: str
    """In a night, an empty name stands for the usual programme."""
    company: str
    chat: str
    seed: int


def scenes(seeds: range) -> list[Scene]:
    ways = [*((game, company) for game in GAMES for company in COMPANY), ("", "night")]
    return [Scene(*way, chat, seed) for way in ways for chat in CHAT for seed in seeds]


def play(scene: Scene) -> list[Sight]:
    """Play it in a process that is on virtual time."""
    random.seed(repr(scene))
    guest.CHATS_EVERY = 100 * LONGEST  # the scene has its own chat
    with asyncio.Runner(loop_factory=virtual_time.Loop) as runner:
        return runner.run(_play(scene, Random(repr(scene))))


async def _play(scene: Scene, rng: Random) -> list[Sight]:
    network = Discord(round_trip=SLOW, seed=scene.seed, history=False, check_spec=False)
    async with asyncio.timeout(LONGEST), network as discord:
        channel, alex, types = (
            discord.guild().channel(),
            discord.user("Alex"),
            bool(CHAT[scene.chat]),
        )
        tasks = Tasks(alex)
        player = Player(alex, channel, tasks, rng, types=types)
        count = FRIENDS_AT_A_NIGHT[not scene.game] if scene.company == "night" else 1
        friends = [discord.user(f"Guest{at}") for at in range(count) if scene.company != "alone"]
        async with running_bot(discord, Random(rng.random()), tasks), asyncio.TaskGroup() as group:
            others = [
                Guest(friend, channel, Random(rng.random()), replies=types and at < 2).attend()
                for at, friend in enumerate(friends)
            ]
            if types:
                others.append(_chat(discord.user("Sam"), channel, CHAT[scene.chat], rng))
            running = [group.create_task(each) for each in others]
            if scene.company == "night":
                await _night(scene, player, alex, channel)
            else:
                await _two_games(scene, player, alex, friends, channel)
            for each in running:
                each.cancel()
    return player.sights


async def _night(scene: Scene, player: Player, alex: User, channel: Channel) -> None:
    options = {"game": scene.game, "rounds": 2} if scene.game else {}
    await alex.slash(channel, "gamenight", seconds=60, **options)
    await asyncio.sleep(10)
    await player.press(NightVerb.START)
    await player.play()


async def _two_games(
    scene: Scene, player: Player, alex: User, friends: list[User], channel: Channel
) -> None:
    """Play, read the review, and play again."""
    if GAMES[scene.game].as_round:
        await alex.slash(channel, scene.game, seconds=60)
    else:
        await alex.slash(channel, scene.game, **({"opponent": friends[0]} if friends else {}))
    await player.play()
    await player.press(Verb.REVIEW)
    await asyncio.sleep(10)
    await player.press(Verb.AGAIN)
    await player.play()


async def _chat(user: User, channel: Channel, every: float, rng: Random) -> None:
    while True:
        await asyncio.sleep(rng.expovariate(1 / every))
        user.say(channel, rng.choice(LINES))
