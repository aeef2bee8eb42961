"""Results, the leaderboard, the daily board and settings."""

import asyncio

import pytest

from bot.store import daily, guilds, leaderboard, records
from bot.store.rows import ALL_GAMES, Conflict, Entrant, Finish, GuildSettings, Outcome
from games.core import Feat, Level

ANN, BOB, CAT, HOME, AWAY = (2**62 + number for number in range(5))
WIN, LOSS = Outcome.WIN, Outcome.LOSS


def solo(table_id, user_id, outcome, *, guild_id=HOME, game="boggle", rated=True, feat=None):
    won = outcome is WIN
    person = Entrant(user_id, "Someone", outcome, int(not won), feat)
    computer = Entrant(None, "", LOSS if won else WIN, int(won))
    return Finish(table_id, guild_id, game, Level.HARD, rated, 0.0, (person, computer))


async def add(store, *finishes):
    await asyncio.gather(*(store.write(records.add, finish) for finish in finishes))


async def test_a_result_counts_once(store):
    await add(store, solo(1, ANN, WIN))
    once = await store.read(records.of_player, HOME, ANN)
    with pytest.raises(Conflict):
        await add(store, solo(1, ANN, WIN))

    assert await store.read(records.of_player, HOME, ANN) == once
    assert once["boggle"].record.tallies == {"hard": {WIN: 1}}


async def test_records_add_up_by_game_and_by_server(store):
    await add(
        store,
        solo(1, ANN, WIN, feat=Feat(30, "tin")),
        solo(2, ANN, WIN, feat=Feat(9, "tinsel")),
        solo(3, ANN, LOSS, game="blackjack", rated=False),
        solo(4, ANN, WIN, guild_id=AWAY, feat=Feat(99, "tinselled")),
    )
    standings = await store.read(records.of_player, HOME, ANN)
    boggle, overall = standings["boggle"].record, standings[ALL_GAMES].record

    assert (boggle.streak, boggle.best_score, boggle.longest_word) == (2, 30, "tinsel")
    assert (overall.streak, overall.best_streak) == (0, 2)
    assert overall.tallies == {"hard": {WIN: 2, LOSS: 1}}
    assert standings["blackjack"].rating is None
    assert standings[ALL_GAMES].rating == standings["boggle"].rating > 1000


async def test_the_leaderboard_is_paged_and_a_tie_shares_its_place_across_pages(store):
    tied = range(100, 112)
    await add(
        store,
        solo(1, ANN, WIN),
        solo(2, ANN, WIN),
        solo(3, BOB, LOSS),
        solo(4, CAT, WIN, rated=False),
        solo(5, CAT, WIN, guild_id=AWAY),
        *(solo(user_id, user_id, WIN) for user_id in tied),
    )
    first, second, beyond = [
        await store.read(leaderboard.page, HOME, "boggle", number, BOB) for number in (0, 1, 7)
    ]
    entries = first.entries + second.entries

    assert (first.pages, len(first.entries), beyond) == (2, 10, second)
    assert [entry.place for entry in entries] == [1, *[2] * 12, 14]
    assert {entry.user_id for entry in entries} == {ANN, BOB, *tied}
    assert first.own == entries[-1]
    assert await store.read(leaderboard.page, HOME, "blackjack", 0, BOB) == (0, 1, (), None)


async def attempt(store, user_id, day, score, guild_id=HOME):
    await store.write(daily.begin, user_id, day, guild_id, day)
    await store.write(daily.finish, user_id, day, score)


async def test_a_day_has_one_board_and_one_attempt_each_in_all_servers(store):
    await store.write(daily.set_board, 7, "first")
    with pytest.raises(Conflict):
        await store.write(daily.set_board, 7, "second")
    assert await store.read(daily.board, 7) == "first"

    await store.write(daily.begin, ANN, 7, HOME, 1)
    with pytest.raises(Conflict):
        await store.write(daily.begin, ANN, 7, AWAY, 2)
    await store.write(daily.cancel, ANN, 7)
    await store.write(daily.begin, ANN, 7, AWAY, 3)
    assert await store.read(daily.attempt_table, ANN, 7) == 3


async def test_a_daily_score_is_ranked_in_its_server(store):
    for day, score in ((4, 50), (6, 10), (7, 20)):
        await attempt(store, ANN, day, score)
    await attempt(store, BOB, 7, 30)
    await attempt(store, CAT, 7, 40, AWAY)

    assert await store.read(daily.standing, HOME, ANN, 7, 20) == (2, 2, 2)
    assert await store.read(daily.of_player, HOME, ANN, 8) == (3, 50, 2)
    assert await store.read(daily.of_player, HOME, ANN, 9) == (3, 50, 0)
    assert await store.read(daily.of_player, HOME, CAT, 7) == (0, 0, 0)


async def test_deleting_a_player_reaches_every_server_and_nobody_else(store, database):
    await add(store, solo(1, ANN, WIN), solo(2, ANN, WIN, guild_id=AWAY), solo(3, BOB, WIN))
    for user_id in (ANN, BOB):
        await attempt(store, user_id, 7, 20)
    await store.write(records.delete_player, ANN)

    for name in ("results", "standings", "daily_attempts"):
        assert database.column(f"SELECT DISTINCT user_id FROM {name}") == [BOB]


async def test_settings_change_one_at_a_time_and_for_one_server(store):
    await store.write(guilds.change, HOME, {"level": "hard", "reminders": False})
    await store.write(guilds.change, HOME, {"turn_seconds": 30})
    assert await store.read(guilds.settings, HOME) == GuildSettings(Level.HARD, 30, False)
    assert await store.read(guilds.settings, AWAY) == GuildSettings()


async def test_a_servers_blackjack_rules_are_an_option_of_that_game_alone(store):
    changes = {"blackjack_rules": "classic", "daily_channel": AWAY, "language": "pt_BR"}
    settings = await store.write(guilds.change, HOME, changes)
    assert settings == GuildSettings(**changes)
    assert settings.game_options("blackjack") == {"rules": "classic"}
    assert settings.game_options("boggle") == GuildSettings().game_options("blackjack") == {}
