"""Time to answer /leaderboard and /stats, with nine tenths of all results in one server."""

from collections.abc import Callable
from time import time

from bot.discord_app import custom_ids
from bot.screens.screen import Action, Verb
from bot.store.connection import open_database
from bot.store.leaderboard import PAGE_SIZE
from bot.tables.daily import day_of
from tests.loopback import Button, Interaction, User
from tools.bench import history
from tools.bench.pace import spread
from tools.bench.venue import open_venue

ASKERS = 100


async def run(*, results: int = 1_000_000, players: int = 200_000) -> None:
    async with open_venue() as venue:
        (channel,) = venue.channels(1)
        askers = [venue.discord.user(f"Asker {number}") for number in range(ASKERS)]
        with open_database(venue.database_url).begin() as connection:
            asker_ids = [asker.id for asker in askers]
            history.invent(connection, results, players, channel.guild.id, asker_ids)
            history.invent_dailies(connection, channel.guild.id, asker_ids, day_of(time()))
        async with venue.bot:

            async def measure(label: str, ask: Callable[[User], Interaction]) -> dict:
                answers = {asker: await ask(asker) for asker in askers}
                print(f"{label}: {spread([each.latency for each in answers.values()])}")
                return answers

            await measure("/stats", lambda asker: asker.slash(channel, "stats"))
            await measure(
                "/leaderboard of a game",
                lambda asker: asker.slash(channel, "leaderboard", game="tictactoe"),
            )
            boards = await measure(
                "/leaderboard", lambda asker: asker.slash(channel, "leaderboard")
            )
            for label, page in (("middle", players // PAGE_SIZE // 2), ("last", players)):
                button = Button(custom_ids.encode(Action(Verb.RANKS, turn=page)))
                await measure(
                    f"Its {label} page",
                    lambda asker, button=button: asker.click(boards[asker].message, button),
                )
            print(*boards[askers[0]].message.content.splitlines()[-2:])
