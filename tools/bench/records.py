"""Time to answer /leaderboard and /stats, with nine tenths of all results in one server."""

from time import time

from bot.discord_app import custom_ids
from bot.features.records.months import day_of
from bot.features.records.queries.leaderboard import PAGE_SIZE
from bot.features.records.verbs import RecordsVerb
from bot.screens.screen import Action
from bot.store.connection import open_database
from tests.loopback import Button, Channel, Interaction, User
from tools.bench import history
from tools.bench.pace import spread
from tools.bench.venue import open_venue

ASKERS = 100
DAYS_PLAYED = 3 * 365


async def run(*, results: int = 1_000_000, players: int = 200_000) -> None:
    async with open_venue() as venue:
        (channel,) = venue.channels(1)
        askers = [venue.discord.user(f"Asker {number}") for number in range(ASKERS)]
        with open_database(venue.database_url).begin() as connection:
            asker_ids = [asker.id for asker in askers]
            history.invent(connection, results, players, channel.guild.id, asker_ids)
            days = range(day_of(time()) - DAYS_PLAYED, day_of(time()))
            history.invent_dailies(connection, channel.guild.id, asker_ids, days)
        async with venue.bot:
            await _ask_and_time(channel, askers, players // PAGE_SIZE)


async def _ask_and_time(channel: Channel, askers: list[User], pages: int) -> None:
    _report("/stats", [await asker.slash(channel, "stats") for asker in askers])
    of_a_game = [await asker.slash(channel, "leaderboard", game="tictactoe") for asker in askers]
    _report("/leaderboard of a game", of_a_game)
    boards = [await asker.slash(channel, "leaderboard") for asker in askers]
    _report("/leaderboard", boards)
    for page in (pages // 2, pages):
        button = Button(custom_ids.encode(Action(RecordsVerb.RANKS, turn=page - 1)))
        turned = [await board.user.click(board.message, button) for board in boards]
        _report(turned[0].message.content.rpartition("-# ")[2], turned)


def _report(label: str, answered: list[Interaction]) -> None:
    print(f"{label}: {spread([each.latency for each in answered])}")
