"""Start-up time and the cost of a click, with few stored tables and with ten times as many."""

import json
import random
from collections import defaultdict
from contextlib import AsyncExitStack
from statistics import median
from time import monotonic, time

from msgspec.structs import replace

from bot.demo.stand_in.messages import post
from bot.demo.stand_in.snowflakes import snowflake
from bot.discord_app.messages import rendering, views
from bot.features.installed import FEATURES
from bot.screens.shared.table import table_screen
from bot.store.connection import open_database
from bot.store.rows import GuildSettings
from bot.tables import saving
from bot.tables.steps import lobby
from bot.tables.table import Moment, Person, Request, Table
from bot.tables.view import view_of
from games.core import Level
from games.registry import GAMES
from tools.bench import cost
from tools.bench.parties import Party
from tools.bench.venue import Venue, open_venue

OTHER_GAMES = ("tictactoe", "blackjack", "chinesepoker")


async def run(*, few: int = 10_000, rounds: int = 7, games: int = 200) -> None:
    figures: dict[int, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    async with AsyncExitStack() as stack:
        venues = {size: await stack.enter_async_context(open_venue()) for size in (few, 10 * few)}
        parties = {size: _fill(venue, size, rounds * games) for size, venue in venues.items()}
        for number in range(rounds):
            for size, venue in venues.items():
                began = monotonic()
                async with venue.bot:
                    figures[size]["ms to start"].append(1000 * (monotonic() - began))
                    figures[size]["MB"].append(venue.megabytes())
                    click = await cost.of_click(venue, parties[size][number::rounds], cost.STEADY)
                    figures[size]["ms of CPU a click"].append(1000 * click.seconds_each)
    for size, measured in figures.items():
        medians = (f"{median(values):.2f} {unit}" for unit, values in measured.items())
        print(f"{size:,} stored tables:", ", ".join(medians))


def _fill(venue: Venue, size: int, played: int) -> list[Party]:
    """Save unfinished tables as the bot would. Those to be played are scattered among them."""
    parties = [Party(channel, "tictactoe") for channel in venue.channels(played)]
    slots: list[Party | None] = [*parties, *[None] * (size - played)]
    random.shuffle(slots)
    with open_database(venue.database_url).begin() as connection:
        for party in slots:
            saving.save(
                connection, None, _shown_to(party) if party else _somebody_elses(), FEATURES
            )
    return parties


def _shown_to(party: Party) -> Table:
    (person,), channel = party.people, party.channel
    table = _dealt("tictactoe", Level.HARD, channel.guild.id, channel.id, person.id, person.name)
    screen = table_screen(view_of(table, None))
    with views.lent(screen, table.language) as view:
        text = rendering.content(screen, table.language)
        body = json.dumps({"content": text, "components": view.to_components()})
    party.table = post(channel, json.loads(body))
    return replace(table, message_id=party.table.id)


def _somebody_elses() -> Table:
    game = random.choice(OTHER_GAMES)
    table = _dealt(game, Level.NORMAL, snowflake(), snowflake(), snowflake(), "Somebody")
    return replace(table, message_id=snowflake())


def _dealt(
    game: str, level: Level, guild_id: int, channel_id: int, user_id: int, name: str
) -> Table:
    place = lobby.Place(snowflake(), guild_id, channel_id, GuildSettings())
    request, moment = Request(level, {}), Moment(time(), random.Random())
    return lobby.open_table(GAMES[game], place, Person(user_id, name), request, moment)
