"""Every release must open, and finish, the games in each database under tests/fixtures.

The fixtures are never regenerated. A release that changes the format adds its own, with
`python -m tests.test_stored_databases schema-NNNN`, and likewise `night-NNNN`, `club-NNNN`
and `friends-NNNN`.
"""

import asyncio
import re
import sqlite3
import sys
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from bot.features.records.queries import records
from bot.store.ids import ANY_CHANNEL
from games.registry import GAMES
from tests.bot.features.nights.parties import Party
from tests.bot.features.puzzles import solvers
from tests.simulated import Server, code_block, is_over, labels, said, words_of

FIXTURES = Path(__file__).parent / "fixtures"
TURN_GAMES = ("tictactoe", "blackjack", "chinesepoker")


async def leave_games_in_progress(server):
    await server.start(server.member("Meg", manage_guild=True), "settings", turn_seconds=90)
    await server.start(server.ann, "tictactoe")
    await server.finish(server.ann)
    for game in TURN_GAMES:
        await server.start(server.ann, game)
        if game != "blackjack":
            await server.move(server.ann)
    await server.start(server.bob, "blackjack", opponent=server.cat)
    await server.press(server.cat, server.table(), "Join")
    await server.start(server.bob, "chinesepoker", open=True)
    await server.start(server.bob, "puzzle")
    await solvers.fail(server, server.bob)
    await server.press(server.bob, server.hand(server.bob), "Next puzzle")
    await server.press(server.bob, server.hand(server.bob), "Hint")
    await server.start(server.ann, "boggle")
    await server.enter(server.bob, server.table(), words_of(server.table())[0] + " zzz")
    await server.press(
        server.ann, (await server.start(server.ann, "daily")).response.message, "Start"
    )
    await server.enter(server.ann, server.hand(server.ann), words_of(server.hand(server.ann))[0])


async def leave_a_night_in_progress(server):
    """Ann has won the Boggle, and the first hands of Blackjack are in play."""
    party = await Party(server).begin(rounds=2, seconds=30, level="easy")
    await party.play_round(server.ann)
    await party.press(server.ann, "Next round")


async def leave_a_club_with_plans(server):
    """It has a daily post, a booking in two hours, a night for later and a running score."""
    meg = server.member("Meg", manage_guild=True, mention_everyone=True)
    await server.start(meg, "settings", daily_channel=server.channel)
    at = server.env.now() + timedelta(hours=2)
    when = {"day": f"{at:%A}".lower(), "time": f"{at:%Hh%M}", "timezone": "UTC"}
    await server.start(meg, "schedule", role=server.guild.default_role, **when)
    await server.start(server.bob, "gamenight", starts_in=600)
    await server.start(server.ann, "tictactoe")
    await server.press(server.ann, await server.finish(server.ann), "Play again")


async def leave_friends_who_are_away(server):
    """Ann has played a challenge and is hunting on; a slow game and a hunt wait for Bob."""
    await server.start(server.ann, "challenge", opponent=server.bob)
    await server.press(server.ann, server.table(), "Play")
    await server.enter(server.ann, server.hand(server.ann), words_of(server.hand(server.ann))[0])
    await server.wait(200)
    await server.press(server.ann, server.hand(server.ann), "Keep going")
    await server.start(server.cat, "challenge", game="chinesepoker")
    await server.start(server.bob, "tictactoe", opponent=server.ann, pace="slow")
    await server.press(server.ann, server.table(), "Join")
    await server.start(server.cat, "boggle", rules="together")
    await server.enter(server.cat, server.table(), words_of(server.table())[0])
    await server.press(server.cat, server.table(), "Hint")


async def renumbered(dump, folder):
    """simcord numbers the server, its channel and its members in turn, after the bot's commands."""
    async with Server(f"sqlite:///{folder / 'empty.db'}") as today:
        first, count = today.guild.id, today.cat.id - today.guild.id + 1
    stored = int(re.search(r'"guild_id":(\d+)', dump)[1])
    ids = {str(stored + step): str(first + step) for step in range(count)}
    return re.sub(r"\d{19}", lambda found: ids.get(found[0], found[0]), dump)


def each_fixture(kind):
    paths = sorted(FIXTURES.glob(f"{kind}-*.sql"))
    quick = (*paths[:1], *paths[-1:])
    cases = [
        pytest.param(path, id=path.stem, marks=() if path in quick else pytest.mark.slow)
        for path in paths
    ]
    return pytest.mark.parametrize("fixture", cases)


async def restored(fixture, folder):
    with closing(sqlite3.connect(folder / "games.db")) as database:
        database.executescript(await renumbered(fixture.read_text(encoding="utf-8"), folder))
    return Server(f"sqlite:///{folder / 'games.db'}")


@each_fixture("night")
async def test_a_stored_night_goes_on_to_its_champion(fixture, tmp_path):
    async with await restored(fixture, tmp_path) as server:
        await server.wait(1)
        party = Party(server)
        for person in party.people:
            await server.start(person, "gamenight")
            assert "Round 2 of 2: Blackjack · game 1 of 5" in party.own(person).content
        await server.wait(5)
        assert "1\\. Ann: 10\n" in party.board.content
        await party.finish()
        standings = said(await party.press(server.ann, "Standings"))
        assert re.search(r"Ann: \d+ \(10 \d+\)", standings)
        kept = 3 if fixture.stem == "night-0006" else 0  # that release paid even for no word
        assert re.search(rf"Bob: \d+ \({kept} \d+\)", standings)
        assert "Best word: " in party.board.content


@each_fixture("schema")
async def test_a_released_database_opens_and_its_games_finish(fixture, tmp_path):
    async with await restored(fixture, tmp_path) as server:
        await server.wait(1)  # after which new ids differ from the stored ones
        assert await server.bot.app.tables.claimed(ANY_CHANNEL, "daily", server.ann.id)
        assert re.search(r" hard +0 +1 +0", await server.stats(server.ann))
        assert "90 seconds" in said(
            await server.start(server.member("M", manage_guild=True), "settings")
        )

        await server.start(server.ann, "tictactoe")
        assert code_block(server.table()).count("X") == 1
        for game in TURN_GAMES:
            assert await server.bot.app.tables.find(GAMES[game], server.channel.id, server.ann.id)
            await server.start(server.ann, game)
            assert is_over(await server.finish(server.ann))

        await server.start(server.cat, "blackjack")
        assert "Bob: 2 cards" in server.table().content
        await server.start(server.bob, "blackjack")
        await server.finish(server.bob, server.cat)
        await server.start(server.bob, "chinesepoker")
        assert labels(server.table()) == ["Join", "Start", "Rules", "Cancel"]
        await server.press(server.bob, server.table(), "Start")
        await server.finish(server.bob)

        await server.wait(30)  # a grid moves down at most twice a minute
        await server.start(server.ann, "boggle")
        assert f"({words_of(server.table())[0]})" in server.table().content
        await server.wait(200)
        assert is_over(server.table())
        assert "from 1 word" in said(await server.start(server.ann, "daily"))

        await server.start(server.member("L", manage_guild=True), "settings", language="es")
        await server.press(server.ann, server.table(), "Play again")
        assert "· inglés ·" in server.table().content


@pytest.mark.parametrize("name", ["schema-0014", "schema-0017"])
async def test_a_stored_game_gives_its_rating_to_the_chart(name, tmp_path):
    async with await restored(FIXTURES / f"{name}.sql", tmp_path) as server:
        whose = server.guild.id, server.ann.id
        [first] = (await server.bot.app.store.read(records.history, *whose))["tictactoe"]
        standing = (await server.bot.app.store.read(records.of_player, *whose))["tictactoe"]
        assert first.rating == standing.rating < 1000


async def test_a_stored_puzzle_is_still_there(tmp_path):
    async with await restored(FIXTURES / "schema-0020.sql", tmp_path) as server:
        await server.wait(1)
        assert "💡 Split a set" in said(await server.start(server.bob, "puzzle"))
        assert "Solved!" in (await solvers.solve(server, server.bob)).content
        assert "solved 0 of 1" in await server.stats(server.bob)


@each_fixture("club")
async def test_a_stored_club_keeps_its_plans(fixture, tmp_path):
    async with await restored(fixture, tmp_path) as server:
        await server.wait(1)
        await server.start(server.ann, "tictactoe")
        assert "Score: Ann 0 · 🤖 Bolt 1" in server.table().content
        assert "A computer won the last game" in server.table().content
        assert "already has a game" in said(
            await server.start(server.cat, "gamenight", starts_in=60)
        )

        await server.restart(down_for=91 * 60)
        await server.wait(20)
        (sign_up,) = (each for each in server.public() if "@everyone" in each.content)
        manager = server.member("M", manage_guild=True)
        assert "at least two" in said(await server.press(manager, sign_up, "Start"))

        await server.restart(down_for=23 * 3600)
        await server.wait(20)
        assert sum("new daily Boggle board" in each.content for each in server.public()) == 1


@each_fixture("friends")
async def test_stored_slow_games_challenges_and_hunts_go_on(fixture, tmp_path):
    async with await restored(fixture, tmp_path) as server:
        await server.wait(300)
        day = (await server.start(server.bob, "daily")).response.message
        turn, board, cards = labels(day)[2:]
        assert "Your turn" in said(await server.press(server.bob, day, turn))
        assert "Challenge · normal" in said(await server.press(server.bob, day, cards))
        await server.press(server.bob, day, board)
        await server.wait(200)
        assert any("Ann wins the challenge" in each.content for each in server.public())

        await server.start(server.bob, "boggle", rules="together")
        assert "💡" in server.table().content
        assert "Cat: " in server.table().content


async def write_fixture(name):
    with TemporaryDirectory() as folder:
        async with Server(f"sqlite:///{folder}/games.db") as server:
            leave = {
                "schema": leave_games_in_progress,
                "night": leave_a_night_in_progress,
                "club": leave_a_club_with_plans,
                "friends": leave_friends_who_are_away,
            }
            await leave[name.partition("-")[0]](server)
        with closing(sqlite3.connect(f"{folder}/games.db")) as database:
            dump = "".join(f"{line}\n" for line in database.iterdump())
    with (FIXTURES / f"{name}.sql").open("x", encoding="utf-8") as file:
        file.write(dump)


if __name__ == "__main__":
    asyncio.run(write_fixture(sys.argv[1]))
