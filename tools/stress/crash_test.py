"""Kill the bot with `kill -9` at random moments, while people play games and game nights.

    python -m tools.stress.crash_test [--kills 200] [--seed 1]

After each kill, all that was sent to Discord must be in the database. After the last, every game
is played to its end, and each result must have been counted once. Needs the `test` extra.
"""

import argparse
import asyncio
import json
import re
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

from bot.discord_app import custom_ids
from bot.features.records.model import ALL_GAMES
from bot.screens.screen import Verb
from bot.tables import saving
from bot.tables.table import Cause
from games.boggle.solver import words_on
from tests.databases import empty_database
from tests.faults.room import check_nights_add_up, stored_nights
from tests.loopback import Discord
from tools.stress.crash_nights import NIGHTS, NightParty, check_nights_shown_are_saved, is_a_nights

# The command, its options, and the number of people.
PARTIES = (
    ("tictactoe", {"level": "easy"}, 1),
    ("tictactoe", {"open": True}, 2),
    ("blackjack", {"level": "hard"}, 1),
    ("blackjack", {"open": True}, 2),
    ("chinesepoker", {"level": "hard"}, 1),
    ("chinesepoker", {"open": True}, 3),
    # Shorter than Discord would offer, so that many rounds end by the clock.
    ("boggle", {"seconds": 3}, 2),
)
LONGEST_LIFE = 0.8
"""Seconds of play before a kill."""
LONGEST_GAME = 600
"""Actions within which any game can be finished."""
ONE_KILL_IN = 10
"""How often a kill comes while the bot is still starting."""


class Party:
    """People in one channel, who remember nothing and press what the screen offers."""

    def __init__(self, channel, database, rng, game, options, size):
        self.channel, self.database, self.rng = channel, database, rng
        self.game, self.options = game, options
        self.people = [channel.discord.user(f"Player {number}") for number in range(size)]
        self.words_sent = []

    async def play(self):
        while True:
            await self._pause()
            await self._act()

    async def finish(self):
        for _ in range(LONGEST_GAME):
            await self._pause()  # first, or a round that ends meanwhile would be begun again
            if not self.database.claims(self.channel.id):
                return
            await self._act()
        raise AssertionError(f"A table is stuck: {list(self.channel.by_id.values())[-5:]}")

    async def _pause(self):
        await asyncio.sleep(self.rng.uniform(0, 0.05))

    async def _act(self):
        person = self.rng.choice(self.people)
        table = self._newest(lambda each: not each.owner and each.labels not in ([], ["My hand"]))
        if table is None or "Play again" in table.labels:
            await self._begin()
        elif "Join" in table.labels:
            await person.click(table, "Join")
        elif self.game == "boggle":
            await self._send_word(person, table)
        else:
            await self._move(person, table)

    async def _begin(self):
        host = self.people[0]
        answer = (await host.slash(self.channel, self.game, **self.options)).message
        if "Resume" in answer.labels:  # a kill came between saving a table and showing it
            await host.click(answer, "Resume")

    async def _send_word(self, person, grid):
        table = self.database.table(_table_id(grid))
        if table.ending:  # its countdown has run out, and a click brings the result
            await person.click(grid, "End round")
            return
        word = self.rng.choice(sorted(words_on(table.state.board)))
        self.words_sent.append((table.id, person.say(self.channel, word, reply_to=grid)))

    async def _move(self, person, table):
        screen = table
        if "My hand" in table.labels:
            screen = self._newest(lambda each: each.owner is person and each.buttons)
            if screen is None or _table_id(screen) != _table_id(table):
                await person.click(table, "My hand")
                return
        offered = [button for button in screen.buttons if not button.disabled]
        wanted = [each for each in offered if each.label not in ("Quit", "Hint", "Play again")]
        # With only Play again left, the table itself is behind, and a click redraws it.
        await (
            person.click(screen, self.rng.choice(wanted)) if wanted else person.click(table, "Quit")
        )

    def _newest(self, condition):
        return next(filter(condition, reversed(self.channel.by_id.values())), None)


def _table_id(message):
    return custom_ids.decode(message.buttons[0].custom_id).table_id


def check_all_shown_is_saved(discord, database, parties):
    """Every button sent names its table and turn, and a tick on a word means that it scored."""
    sent = json.dumps([request.body for request in discord.requests])
    discord.requests.clear()
    ids = set(re.findall(r'"custom_id": "([^"]*)"', sent)) - {"words"}  # a form's field
    actions = set(map(custom_ids.decode, ids))
    of_nights = set(filter(is_a_nights, actions))
    check_nights_shown_are_saved(database, of_nights)
    actions -= of_nights
    tables = {table_id: database.table(table_id) for table_id in {a.table_id for a in actions}}
    for action in actions:
        table = tables[action.table_id]
        assert table, f"A table was shown and is lost: {action}"
        assert table.turn >= action.turn, f"A move was shown and is lost: {action}"
        assert table.ending or action.verb != Verb.AGAIN, f"An ending is lost: {action}"
    for party in parties:
        for table_id, message in party.words_sent:
            if "✅" in message.reactions:
                table = database.table(table_id)
                sheet = table.state.sheets[table.seat_of(message.author.id)]
                assert message.content in sheet.words, f"A word scored and is lost: {message}"
        party.words_sent.clear()


def check_each_result_counts_once(database):
    """Gives the number of games of each kind."""
    tables = list(map(saving.decode, database.column("SELECT data FROM tables")))
    assert all(table.ending for table in tables), "A table is stuck"
    played = [(table, table.seats[at].user_id) for table in tables for at in _counted(table)]
    results = database.run("SELECT table_id, user_id FROM results")
    stored, due = sorted(map(tuple, results)), sorted((table.id, user) for table, user in played)
    odd = {table_id for table_id, _ in {*stored} ^ {*due}}
    assert stored == due, [table for table in tables if table.id in odd]
    counted = {
        (user, game): sum(sum(tally.values()) for tally in json.loads(record)["tallies"].values())
        for user, game, record in database.run("SELECT user_id, game, record FROM standings")
    }
    assert counted == Counter(
        (user, game) for table, user in played for game in (table.game_name, ALL_GAMES)
    )
    return Counter(table.game_name for table in tables)


def _counted(table):
    """A round leaves out its guests with under three words, and all if nobody scored."""
    if table.ending.cause in (Cause.BELL, Cause.INTERRUPTED):
        return []
    if not table.game.as_round:
        return table.people
    feats = {at: table.game.feat(table.state, at) for at in table.people}
    if not any(feat.score for feat in feats.values()):
        return []
    return [at for at in feats if feats[at].words >= 3 or table.seats[at].user_id == table.host]


async def _live_and_die(bot, parties, rng):
    await bot.start()
    playing = []
    if rng.randrange(ONE_KILL_IN):
        await bot.ready()
        playing = [asyncio.create_task(party.play()) for party in parties]
    await asyncio.sleep(rng.uniform(0, LONGEST_LIFE if playing else 2 * LONGEST_LIFE))
    for task in playing:
        if not task.cancel():
            task.result()  # an interaction went unanswered while the bot was alive
    await bot.crash()
    assert " ERROR " not in bot.output, bot.output


async def crash_repeatedly(folder, kills, seed):
    """Raises AssertionError for a broken promise. Gives the games played, and the interactions."""
    rng = Random(seed)
    with empty_database("sqlite", folder) as database:
        async with Discord(check_spec=False) as discord:
            guild, bot = discord.guild(), discord.bot(folder)
            parties = [Party(guild.channel(), database, Random(rng.random()), *p) for p in PARTIES]
            nights = [
                NightParty(guild.channel(), database, Random(rng.random()), *n) for n in NIGHTS
            ]
            for _ in range(kills):
                await _live_and_die(bot, parties + nights, rng)
                check_all_shown_is_saved(discord, database, parties)
            async with bot:
                await asyncio.gather(*(party.finish() for party in parties + nights))
                await bot.terminate()
            assert " ERROR " not in bot.output, bot.output
            assert discord.violations == []
            check_nights_add_up(database, held := stored_nights(database))
            games = check_each_result_counts_once(database) + Counter(gamenight=len(held))
            return games, len(discord.latencies)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        games, answered = asyncio.run(crash_repeatedly(Path(folder), options.kills, options.seed))
    print(f"{options.kills} kills, {answered:,} interactions answered, {games.total():,} games:")
    print(", ".join(f"{count:,} {game}" for game, count in sorted(games.items())))
    print("Nothing that was shown was lost, no result counted twice, and no table stuck.")


if __name__ == "__main__":
    main()
