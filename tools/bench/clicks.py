"""CPU time of a Tic Tac Toe click, a start and a whole game, beside two bots that save nothing."""

from collections import defaultdict
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import median

from tools.bench import cost
from tools.bench.contenders import BARE, GAME_NIGHT, LIBRARY
from tools.bench.venue import open_venue

TRIALS = {
    "200 a second": (cost.STEADY, False),
    "30 at once": (cost.FLAT_OUT, False),
    "30 at once, new players": (cost.FLAT_OUT, True),
}
"""The pace of each, and whether every game has a player whom the bot has never seen."""


async def run(*, rounds: int = 7, games: int = 200, other: str = "") -> None:
    """`--other` is a checkout to compare with."""
    contenders = [BARE, LIBRARY, GAME_NIGHT]
    if other:
        contenders.append(GAME_NIGHT._replace(name=other, checkout=Path.cwd() / other))
    costs: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    async with AsyncExitStack() as stack:
        running = []
        for contender in contenders:
            venue = await stack.enter_async_context(
                open_venue(contender.script, checkout=contender.checkout)
            )
            parties = [contender.party(channel) for channel in venue.channels(games)]
            await stack.enter_async_context(venue.bot)
            await cost.of_start(venue, parties, cost.FLAT_OUT)  # to warm up
            await cost.of_click(venue, parties, cost.FLAT_OUT)
            running.append((contender.name, venue, parties))
        # The bots take turns, so that a change in the machine's speed touches them alike.
        for _ in range(rounds):
            for label, (pace, has_new_players) in TRIALS.items():
                starts, clicks = {}, {}
                for name, venue, parties in running:
                    for party in parties if has_new_players else ():
                        party.change_people()
                    starts[name] = await cost.of_start(venue, parties, pace)
                    clicks[name] = await cost.of_click(venue, parties, pace)
                # Every bot is charged for a game of the same length.
                length = clicks[GAME_NIGHT.name].per_game
                for name, start in starts.items():
                    click = clicks[name].seconds_each
                    costs[f"Start, {label}"][name].append(start)
                    costs[f"Click, {label}"][name].append(click)
                    costs[f"Whole game, {label}"][name].append(start + length * click)
    for action, by_name in sorted(costs.items()):
        print(action)
        for name, seconds in by_name.items():
            ratios = [own / bare for own, bare in zip(seconds, by_name[BARE.name], strict=True)]
            print(
                f"  {name:<16} {1000 * median(seconds):.2f} ms  {median(ratios):.2f}x"
                f"  (rounds: {min(ratios):.2f}x to {max(ratios):.2f}x)"
            )
