"""Nights and months: their totals, their champions, and who has the better of whom."""

import pytest

from bot.features.daily.model import CONTEST as DAILY
from bot.features.daily.queries import attempts as daily
from bot.features.nights.queries import night_results
from bot.features.nights.queries.night_results import CONTEST as NIGHTS
from bot.features.nights.queries.night_results import NightResult
from bot.features.records.model import Entrant, GameResult, Outcome, Stake
from bot.features.records.months import month_after, month_before
from bot.features.records.queries import hall, players, records, rivalries, totals
from bot.features.records.queries.totals import ALL_TIME
from bot.store import erasing
from bot.store.ids import NOBODY
from bot.store.rows import Conflict
from bot.tables.steps.deadlines import DAY
from games.core import Feat

HERE, ELSEWHERE = 10, 11
ANN, BOB, CAT = 1, 2, 3
JANUARY, FEBRUARY, MARCH = 20_454, 20_485, 20_513
WIN, LOSS, TIE = Outcome
RESULTS = [
    NightResult(ANN, 100, HERE, "Ann", 30, True, JANUARY * DAY, 1, 2),
    NightResult(BOB, 100, HERE, "Bob", 25, False, JANUARY * DAY, 2, 2),
    NightResult(ANN, 101, HERE, "Anna", 5, False, FEBRUARY * DAY - 1, 2, 2),
    NightResult(BOB, 101, HERE, "Bob", 20, True, FEBRUARY * DAY - 1, 1, 2),
    NightResult(ANN, 102, HERE, "Anna", 40, True, FEBRUARY * DAY, 1, 2),
    NightResult(ANN, 103, ELSEWHERE, "A", 40, True, JANUARY * DAY, 1, 2),
]


async def points(store, period, guild_id=HERE):
    page = await store.read(totals.page, guild_id, NIGHTS, period, 0, ANN)
    return [(each.name, each.rating) for each in page.entries]


async def test_nights_are_totalled_by_place_and_period(store):
    await store.write(night_results.add, RESULTS)
    nights, titles, recent = await store.read(night_results.of_player, HERE, ANN)
    assert (nights, titles, [each.night_id for each in recent]) == (3, 2, [102, 101, 100])
    assert await store.read(night_results.of_player, ELSEWHERE, BOB) == (0, 0, ())
    assert await points(store, JANUARY) == [("Bob", 45), ("Anna", 35)]
    assert await points(store, FEBRUARY) == [("Anna", 40)]
    assert await points(store, ALL_TIME) == [("Anna", 75), ("Bob", 45)]


async def test_a_night_counts_once_and_can_be_forgotten(store):
    await store.write(night_results.add, RESULTS)
    with pytest.raises(Conflict):
        await store.write(night_results.add, RESULTS[:1])
    await store.write(erasing.delete_some, erasing.of_user(ANN))
    assert await points(store, ALL_TIME) == [("Bob", 45)]
    assert await points(store, ALL_TIME, ELSEWHERE) == []


def test_months_follow_the_calendar():
    assert [month_after(each) for each in (JANUARY, FEBRUARY)] == [FEBRUARY, MARCH]
    assert [month_before(each) for each in (MARCH, JANUARY)] == [FEBRUARY, JANUARY - 31]


def nights_of(page):
    return page.titles.get(NIGHTS.titles.heading, [])


def named(page):
    months = [
        (each.month, contest.name, [one.name for one in won.first])
        for each in page.months
        for contest, won in each.champions.items()
    ]
    return months, [list(night.names) for night in nights_of(page)]


async def test_the_hall_has_ended_months_and_won_nights_but_nobody_off_the_boards(store):
    untitled = NightResult(CAT, 104, HERE, "Cat", 0, False, MARCH * DAY, 1, 1)
    await store.write(night_results.add, [*RESULTS, untitled])
    for user_id, name, score in ((ANN, "Anna", 9), (BOB, "Bob", 9), (CAT, "Cat", 8)):
        await store.write(daily.begin, user_id, JANUARY, HERE, user_id, name)
        await store.write(daily.finish, user_id, JANUARY, score)
    january = [(JANUARY, "nights", ["Bob"]), (JANUARY, "daily", ["Bob", "Anna"])]
    nights = [["Anna"], ["Bob"], ["Anna"]]
    assert named(await store.read(hall.page, (DAILY, NIGHTS), HERE, MARCH - 1, 0, NOBODY)) == (
        january,
        nights,
    )
    later = named(await store.read(hall.page, (DAILY, NIGHTS), HERE, MARCH + 40, 9, NOBODY))
    assert later == ([(FEBRUARY, "nights", ["Anna"]), *january], nights)

    await store.write(players.hide, HERE, ANN)
    without = named(await store.read(hall.page, (DAILY, NIGHTS), HERE, MARCH, 0, NOBODY))
    assert without == ([(JANUARY, "nights", ["Bob"]), (JANUARY, "daily", ["Bob"])], [["Bob"]])


async def test_the_hall_is_paged_and_a_shared_title_is_one_night(store):
    results = [
        NightResult(user_id, night, HERE, "", night, True, (JANUARY + 16 * night) * DAY, 1, 2)
        for night in range(1, 14)
        for user_id in (ANN, BOB)
    ]
    await store.write(night_results.add, results)
    pages = [
        await store.read(hall.page, (DAILY, NIGHTS), HERE, JANUARY + 999, at, NOBODY)
        for at in range(4)
    ]
    assert {page.pages for page in pages} == {4}
    nights = [(night.points, len(night.names)) for page in pages for night in nights_of(page)]
    assert nights == [(night, 2) for night in range(13, 0, -1)]
    assert len({each.month for page in pages for each in page.months}) == 7


async def test_a_rivalry_counts_only_what_sets_the_two_apart(store):
    def scored(outcome, score, stake=Stake.FULL):
        return outcome, -score, Feat(score, ""), stake

    games = [
        ("blackjack", HERE, (WIN, 0), (LOSS, 1)),
        ("blackjack", HERE, (TIE, 0), (TIE, 0)),
        ("blackjack", ELSEWHERE, (WIN, 0), (LOSS, 1)),
        ("chinesepoker", HERE, (LOSS, 1), (WIN, 0), (LOSS, 1)),
        ("chinesepoker", HERE, (LOSS, 1), (LOSS, 1), (WIN, 0)),
        ("boggle", HERE, scored(LOSS, 5), scored(LOSS, 4), scored(WIN, 9)),
        ("boggle", HERE, scored(WIN, 99, Stake.DISQUALIFIED), scored(WIN, 9), scored(LOSS, 4)),
        ("tictactoe", HERE, (WIN, 0)),
    ]
    for table_id, (game, guild_id, *ends) in enumerate(games):
        entrants = tuple(Entrant(user_id, "", *end) for user_id, end in enumerate(ends, ANN))
        await store.write(records.add, GameResult(table_id, guild_id, game, None, 0, entrants))
    await store.write(night_results.add, RESULTS)
    found = [await store.read(each.between, HERE, ANN, BOB) for each in (rivalries, night_results)]
    assert tuple(found) == (
        {"blackjack": {WIN: 1, TIE: 1}, "chinesepoker": {LOSS: 1}, "boggle": {WIN: 1}},
        {WIN: 1, LOSS: 1},
    )
