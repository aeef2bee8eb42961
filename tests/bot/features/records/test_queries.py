"""Results, the leaderboard, the daily board and settings."""

import asyncio

import pytest

from bot.features.daily.model import CONTEST as DAILY
from bot.features.daily.queries import attempts as daily
from bot.features.nights.queries import night_results
from bot.features.nights.queries.night_results import CONTEST as NIGHTS
from bot.features.records.model import ALL_GAMES, Entrant, GameResult, Outcome, Stake
from bot.features.records.months import month_of
from bot.features.records.queries import leaderboard, month_posts, players, records, seasons, totals
from bot.features.records.queries.totals import ALL_TIME
from bot.store import erasing, guilds
from bot.store.ids import DIRECT_MESSAGES
from bot.store.rows import Conflict, GuildSettings
from bot.tables.steps.deadlines import DAY
from bot.tables.table import Gain
from games.core import Feat, Level

ANN, BOB, CAT, HOME, AWAY = (2**62 + number for number in range(5))
DAY_OF_PLAY = 20_000
WIN, LOSS = Outcome.WIN, Outcome.LOSS


def solo(table_id, user_id, outcome, *, guild_id=HOME, game="boggle", rated=True, feat=None):
    won, stake = outcome is WIN, Stake.FULL if rated else Stake.UNRATED
    person = Entrant(user_id, "Someone", outcome, int(not won), feat, stake)
    computer = Entrant(None, "", LOSS if won else WIN, int(won))
    return GameResult(table_id, guild_id, game, Level.HARD, 0.0, (person, computer))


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
    assert await store.read(leaderboard.page, HOME, "blackjack", 0, BOB) == (0, 1, (), None, 0)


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
    today = DAY_OF_PLAY
    for back, score in ((4, 50), (1, 10), (0, 20)):
        await attempt(store, ANN, today - back, score)
    await attempt(store, BOB, today, 30)
    await attempt(store, CAT, today, 40, AWAY)

    day = await store.read(daily.standings, HOME, ANN, today, "en")
    assert ([each.user_id for each in day.entries], day.own.place, day.players) == (
        [BOB, ANN],
        2,
        2,
    )
    assert (await store.read(daily.standings, HOME, ANN, today, "es")).players == 0
    month = await store.read(totals.page, HOME, DAILY, month_of(today), 0, ANN)
    assert [(entry.place, entry.rating) for entry in month.entries] == [(1, 30), (1, 30)]
    assert (await store.read(daily.of_player, HOME, ANN, today + 2))[:3] == (3, 50, 2)
    assert (await store.read(daily.of_player, HOME, ANN, today + 3))[:3] == (3, 50, 0)
    assert (await store.read(daily.of_player, HOME, CAT, today))[:3] == (0, 0, 0)


@pytest.mark.parametrize(
    ("played", "streak"),
    [
        ("x", 1),
        ("x.", 1),
        ("x..", 1),
        ("x...", 0),
        ("xx.x", 3),
        ("x.x.x", 3),
        ("xx..x", 1),
        ("", 0),
    ],
)
def test_a_streak_survives_one_missed_day_and_counts_the_days_played(played, streak):
    """The last mark is today, which is not missed until it is over."""
    days = [day for day, mark in enumerate(played) if mark == "x"]
    assert daily.streak(reversed(days), len(played) - 1) == streak


async def test_a_game_says_what_it_did_to_a_record(store):
    first = await store.write(records.add, solo(1, ANN, WIN, feat=Feat(9, "tin")))
    second = await store.write(records.add, solo(2, ANN, WIN, feat=Feat(10, "tin")))
    unrated = await store.write(records.add, solo(3, ANN, LOSS, rated=False))
    rating = (await store.read(records.of_player, HOME, ANN))["boggle"].rating

    assert first[ANN] == Gain(
        1000 + first[ANN].change, first[ANN].change, is_first_win_on_hard=True
    )
    assert second[ANN] == Gain(rating, rating - first[ANN].rating, best_score=10, best_streak=2)
    assert unrated == {ANN: Gain()}
    assert await store.read(records.has_played, ANN, "boggle")
    assert not await store.read(records.has_played, ANN, "blackjack")


async def everything_of(store, user_id, guild_id):
    await add(store, solo(user_id + guild_id % 7 * 100, user_id, WIN, guild_id=guild_id))
    await attempt(store, user_id, DAY_OF_PLAY, 20, guild_id)
    night = night_results.NightResult(
        user_id, 1, guild_id, "Someone", 10, True, DAY_OF_PLAY * DAY, 1, 2
    )
    await store.write(night_results.add, [night])


async def boards(store, guild_id, viewer):
    return [
        (await store.read(leaderboard.page, guild_id, "boggle", 0, viewer)).entries,
        (await store.read(leaderboard.page, guild_id, ALL_GAMES, 0, viewer)).entries,
        (await store.read(daily.standings, guild_id, viewer, DAY_OF_PLAY, "en")).entries,
        (await store.read(totals.page, guild_id, DAILY, ALL_TIME, 0, viewer)).entries,
        (await store.read(totals.page, guild_id, NIGHTS, ALL_TIME, 0, viewer)).entries,
    ]


async def test_a_new_name_shows_on_every_board_of_its_place(store):
    await everything_of(store, ANN, HOME)
    await add(store, solo(8, ANN, WIN, guild_id=AWAY))
    finish = solo(9, ANN, LOSS, game="blackjack")
    renamed = finish.entrants[0]._replace(name="Anna")
    await add(store, finish._replace(entrants=(renamed, finish.entrants[1])))

    assert [entry.name for (entry,) in await boards(store, HOME, ANN)] == ["Anna"] * 5
    assert (await boards(store, AWAY, ANN))[0][0].name != "Anna"


async def test_a_hidden_player_is_on_no_board_until_restored(store):
    await store.write(players.hide, HOME, ANN)
    await store.write(players.hide, HOME, ANN)
    await store.write(players.hide, AWAY, BOB)
    for user_id in (ANN, BOB):
        await everything_of(store, user_id, HOME)
    await add(store, solo(9, ANN, WIN))
    assert [entry.user_id for (entry,) in await boards(store, HOME, ANN)] == [BOB] * 5

    await store.write(players.restore, HOME, ANN)
    restored = await boards(store, HOME, ANN)
    assert [len(board) for board in restored] == [2] * 5
    assert restored[0][0].user_id == ANN


async def test_in_the_bots_own_dms_nobody_sees_anyone_else(store):
    for user_id in (ANN, BOB):
        await everything_of(store, user_id, DIRECT_MESSAGES)
    assert [entry.user_id for (entry,) in await boards(store, DIRECT_MESSAGES, BOB)] == [BOB] * 5


async def test_a_new_season_begins_one_servers_ratings_again(store):
    await add(store, solo(1, ANN, WIN), solo(2, ANN, WIN, guild_id=AWAY))
    await store.write(seasons.begin, HOME)
    record, rating = (await store.read(records.of_player, HOME, ANN))["boggle"]
    assert (record.tallies, record.streak, rating) == ({"hard": {WIN: 1}}, 1, None)
    assert (await boards(store, HOME, ANN))[:2] == [(), ()]

    await add(store, solo(3, ANN, WIN))
    assert (await boards(store, HOME, ANN))[:2] == (await boards(store, AWAY, ANN))[:2]


async def test_deleting_a_player_reaches_every_server_and_nobody_else(store, database):
    await add(store, solo(1, ANN, WIN), solo(2, ANN, WIN, guild_id=AWAY), solo(3, BOB, WIN))
    for user_id in (ANN, BOB):
        await attempt(store, user_id, DAY_OF_PLAY, 20)
    await store.write(erasing.delete_some, erasing.of_user(ANN))

    for name in ("results", "standings", "daily_attempts", "totals"):
        assert database.column(f"SELECT DISTINCT user_id FROM {name}") == [BOB]


async def test_settings_change_one_at_a_time_and_for_one_server(store):
    await store.write(guilds.change, HOME, {"level": "hard", "reminders": False})
    await store.write(guilds.change, HOME, {"turn_seconds": 30})
    assert await store.read(guilds.settings, HOME) == GuildSettings(Level.HARD, 30, False)
    assert await store.read(guilds.settings, AWAY) == GuildSettings()


async def test_a_servers_blackjack_rules_are_an_option_of_that_game_alone(store):
    changes = {"blackjack_rules": "classic", "language": "pt_BR"}
    settings = await store.write(guilds.change, HOME, changes)
    assert settings == GuildSettings(**changes)
    assert settings.game_options("blackjack") == {"rules": "classic"}
    assert settings.game_options("boggle") == GuildSettings().game_options("blackjack") == {}


async def test_a_months_post_that_may_have_arrived_keeps_its_channel(store):
    await store.write(month_posts.expect, NIGHTS, HOME, 1, 20_000)
    await store.write(month_posts.expect, NIGHTS, HOME, 2, 20_000)
    await store.write(month_posts.JOBS.claim, HOME, 1e10, 1e10 + 60)
    await store.write(month_posts.expect, NIGHTS, HOME, 3, 20_040)
    assert (await store.read(month_posts.JOBS.load, HOME)).details.channels == {"nights": 2}
