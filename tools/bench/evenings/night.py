"""One night of the default programme, from the sign-up to the title."""

import asyncio
import random
import re
import sys
from collections import Counter
from random import Random
from time import monotonic

from bot.demo.guests import SLOW_PACE, USUAL_PACE, Guest
from bot.features.nights.verbs import NightVerb
from tests.loopback import SLOW, Channel, Discord, User
from tools.bench.evenings import virtual_time
from tools.bench.evenings.diary import Diary
from tools.bench.evenings.figures import Figures
from tools.bench.evenings.hosting import running_bot

SIGN_UP_SECONDS = 60
LATE_BY = (60, 300)
WANDERS_OFF_AFTER = (200, 600)
AWAY_FOR = (180, 300)
LONGEST_NIGHT = 2 * 60 * 60
BURIED_UNDER = 5
WARNING_SECONDS = 10
FORCED_WITHIN = 4.5


def play(people: int, seed: int) -> Figures:
    """In a process that is on virtual time."""
    random.seed(seed)
    with asyncio.Runner(loop_factory=virtual_time.Loop) as runner:
        return runner.run(_play(people, seed))


async def _play(people: int, seed: int) -> Figures:
    async with (
        asyncio.timeout(LONGEST_NIGHT),
        Discord(round_trip=SLOW, seed=seed, history=False, check_spec=False) as discord,
    ):
        channel = discord.guild().channel()
        users = [discord.user(f"Guest{number}") for number in range(1, people + 1)]
        diary = Diary(channel)
        async with running_bot(discord, Random(f"bot {seed}"), diary):
            await users[0].slash(channel, "gamenight")
            async with asyncio.TaskGroup() as group:
                visits = [group.create_task(each) for each in _visits(users, channel, seed)]
                await asyncio.sleep(SIGN_UP_SECONDS)
                stated, began = await _start(users[0], channel), monotonic()
                await diary.over.wait()
                length = monotonic() - began
                for visit in visits:
                    visit.cancel()
            await discord.quiet(5)
    for violation in discord.violations[:10]:
        print(violation, file=sys.stderr)
    follow_ups = max(each.follow_ups for each in discord.interactions.values())
    counts = _counts(diary, discord)
    return Figures(counts, diary.poker_waits, diary.rounds, length, stated, follow_ups)


def _visits(users: list[User], channel: Channel, seed: int):
    """The second wanders off. The last is late, unless the night needs them to start."""
    rng = Random(f"people {seed}")
    slow = rng.sample(users, round(len(users) / 6))
    for number, user in enumerate(users):
        pace = SLOW_PACE if user in slow else USUAL_PACE
        guest = Guest(user, channel, Random(f"guest {number} {seed}"), pace)
        if number == 1:
            leaves_after = SIGN_UP_SECONDS + rng.uniform(*WANDERS_OFF_AFTER)
            yield _wander(guest, leaves_after, rng.uniform(*AWAY_FOR))
        elif user is users[-1]:
            yield _arrive(guest, SIGN_UP_SECONDS + rng.uniform(*LATE_BY))
        else:
            yield _arrive(guest, rng.uniform(0, SIGN_UP_SECONDS / 2))


async def _arrive(guest: Guest, after: float) -> None:
    await asyncio.sleep(after)
    await guest.attend()


async def _wander(guest: Guest, leaves_after: float, away_for: float) -> None:
    """While away, not even a ping reaches them."""
    try:
        await asyncio.wait_for(guest.attend(), leaves_after)
    except TimeoutError:
        await _arrive(guest, away_for)


async def _start(host: User, channel: Channel) -> float:
    """Gives the seconds that the sign-up says the night will take."""
    sign_up, start = next(
        (message, button)
        for message in reversed(channel.messages)
        for button in message.buttons
        if button.custom_id.startswith(f"{NightVerb.START}:")
    )
    minutes = int(re.search(r"(\d+)\smin", sign_up.content)[1])
    await host.click(sign_up, start)
    return 60 * minutes


def _counts(diary: Diary, discord: Discord) -> Counter[str]:
    counts = Counter()
    for turn in diary.turns:
        counts["unshown" if turn.under_hand is None else "shown"] += 1
        counts["buried"] += (turn.under_hand or 0) >= BURIED_UNDER
        counts["poker"] += turn.is_poker
        counts["lone pass"] += turn.is_lone_pass
        counts["tap needed"] += turn.is_lone_pass and turn.lasted > FORCED_WITHIN
        if (left := round(turn.allowed - turn.lasted, 1)) <= WARNING_SECONDS:
            kind = "close" if left > 0 else "ran out"
            counts[kind] += 1
            counts[f"{kind}, pinged"] += turn.pinged
    scores = diary.last_boggle_scores()
    counts["finders"], counts["no score"] = len(scores), scores.count(0)
    counts["poker games"] = len(diary.poker_endings)
    counts["cut short"] = sum(cause != "played" for cause in diary.poker_endings.values())
    counts["rate limited"] = discord.counts["rate limited"]
    counts["violations"] = len(discord.violations)
    counts["interactions"] = len(discord.interactions)
    counts["unanswered"] = len(discord.unanswered)
    return counts
