"""What luck, idle friends and odd rounds may not do to the records."""

import re
from random import Random

import pytest

from bot.store.rows import GuildSettings
from bot.tables.steps import lobby
from bot.tables.table import Person, Request
from bot.tables.terms import Terms
from games.registry import GAMES
from tests import histories
from tests.bot.discord_app.test_forgetting import now
from tests.bot.features.nights.parties import Party
from tests.simulated import moves, said, words_of


async def test_blackjack_moves_a_rating_a_tenth_as_far_and_only_skill_counts_overall(server):
    async def rating_after_quitting(game):
        await server.start(server.ann, game, opponent=server.bob)
        await server.press(server.bob, server.table(), "Join")
        await server.quit(server.ann, server.table())
        board = said(await server.start(server.ann, "leaderboard", game=game))
        return int(re.search(r"rated (\d+)", board)[1])

    assert await rating_after_quitting("blackjack") == 995
    assert await rating_after_quitting("tictactoe") == 950
    assert "Play /boggle or /chinesepoker" in said(await server.start(server.ann, "leaderboard"))

    await server.start(server.ann, "chinesepoker", level="easy")
    await server.quit(server.ann, server.table())
    overall = said(await server.start(server.ann, "leaderboard"))
    assert "Boggle and Chinese Poker\n#1 Ann: 967" in overall


@pytest.mark.parametrize("unusual", [{"seconds": 181}, {"size": 5}, {"rules": "party"}])
async def test_only_an_ordinary_round_sets_the_best_score(server, unusual):
    async def play(words, **options):
        await server.start(server.ann, "boggle", **{"seconds": 30} | options)
        await server.enter(server.ann, server.table(), " ".join(words_of(server.table())[:words]))
        await server.wait(options.get("seconds", 30) + 2)
        return re.search(r"best score (\d+)", await server.stats(server.ann))[1]

    best = await play(1)
    assert await play(10, **unusual) == best != await play(10)


async def test_a_night_with_no_rival_gives_the_month_no_points(server):
    party = await Party(server, server.ann, server.bob).begin(rounds=2, game="boggle", seconds=30)
    await party.finish(server.ann)
    assert "No champion tonight" in party.board.content
    for period in ("this_month", "all_time"):
        board = await server.start(server.ann, "leaderboard", game="nights", period=period)
        assert "Ann" not in said(board)


async def test_the_last_three_nights_go_by_their_times_and_not_their_ids(server):
    place, people = (server.guild.id, server.channel.id), (server.ann, server.bob)
    times = [round(now(server)) - ago for ago in (100, 200, 300, 400)]
    for at in times:  # each with a higher id than the one before
        await server.bot.app.store.write(histories.night, *place, at, *people)
    shown = re.findall(r"<t:(\d+):d>", await server.stats(server.ann))
    assert list(map(int, shown)) == times[:3]


async def test_a_win_from_a_given_position_counts_for_nothing(server):
    app, game, ann = server.bot.app, GAMES["tictactoe"], Person(server.ann.id, "Ann")
    state = game.start({}, Random(1), 0)
    for seat, square in ((0, 0), (1, 3), (0, 1), (1, 4)):
        state = game.play(state, seat, square)
    place = lobby.Place(1, server.guild.id, server.channel.id, GuildSettings())
    at = app.tables.moment()
    await app.tables.add(
        lobby.open_at(
            game, place, ann, at, state=state, computers=1, terms=Terms(), request=Request()
        )
    )
    await server.start(server.ann, "tictactoe")
    await server.press(server.ann, server.table(), button=moves(server.table())[0])
    assert "Ann wins" in server.table().content
    assert "No finished games" in await server.stats(server.ann)
