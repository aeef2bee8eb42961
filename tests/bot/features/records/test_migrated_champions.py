"""Nights and daily attempts that the last release stored."""

import pytest

from bot.features.daily.model import CONTEST as DAILY
from bot.features.nights.queries import night_results
from bot.features.nights.queries.night_results import CONTEST as NIGHTS
from bot.features.records.queries import month_posts, totals
from bot.features.records.queries.month_posts import MonthPost
from bot.features.records.queries.totals import ALL_TIME
from bot.store import migrate
from bot.store.address import parse
from bot.store.connection import engine_for, open_database
from bot.tables.steps.deadlines import DAY

HOME, QUIET = 2**62, 2**61
JANUARY, FEBRUARY = 20_454, 20_485


@pytest.fixture
def migrated(database):
    with engine_for(parse(database.url)).begin() as connection:
        migrate.run_up_to("0006", connection)

    def insert(table, *values):
        names = {f"v{at}": value for at, value in enumerate(values)}
        database.run(f"INSERT INTO {table} VALUES (:{', :'.join(names)})", **names)

    for night_id, at in ((1, FEBRUARY * DAY - 0.25), (2, FEBRUARY * DAY)):
        for user_id, points, champion in ((1, 20, False), (2, 20, True), (3, 5, False)):
            insert("night_results", user_id, night_id, HOME, "", points, champion, at)
        insert("nights", night_id, HOME, 0, 0, f'{{"channel_id":{HOME + night_id}}}', None)
    insert("night_results", 1, 3, QUIET, "", 9, True, JANUARY * DAY)
    insert("nights", 3, QUIET, 0, 0, '{"channel_id":', None)
    for day, score, ranked in ((0, 1, True), (30, 2, True), (31, 4, True), (32, 99, False)):
        insert("daily_attempts", 1, JANUARY + day, HOME, 0, score, "", "en", "", ranked)
    insert("daily_attempts", 2, FEBRUARY, HOME, 0, None, "", "en", "", True)
    with open_database(database.url).connect() as connection:
        yield connection


def test_they_count_in_their_months_and_have_their_places(migrated):
    def points(contest):
        periods = (JANUARY, FEBRUARY, ALL_TIME)
        pages = (totals.page(migrated, HOME, contest, period, 0, 1) for period in periods)
        return [[entry.rating for entry in page.entries] for page in pages]

    assert points(DAILY) == [[3], [4], [7]]
    assert points(NIGHTS) == [[20, 20, 5], [20, 20, 5], [40, 40, 10]]
    latest = [night_results.of_player(migrated, HOME, user_id).recent[0] for user_id in (1, 2, 3)]
    assert [(each.place, each.players) for each in latest] == [(2, 3), (1, 3), (3, 3)]
    (post,) = month_posts.JOBS.all(migrated)
    assert (post.guild_id, post.details) == (HOME, MonthPost(None, {"nights": HOME + 2}))


def test_the_points_of_a_night_with_no_title_are_taken_back(database):
    with engine_for(parse(database.url)).begin() as connection:
        migrate.run_up_to("0010", connection)
    # Night 1 had a title. Night 2 had none, and the champion of night 3 has deleted their data.
    for night_id, points, champion, place in (
        (1, 20, True, 1),
        (2, 30, False, 1),
        (3, 5, False, 2),
    ):
        result = (1, night_id, HOME, "Ann", points, champion, JANUARY * DAY, place, 2)
        database.run(f"INSERT INTO night_results VALUES {result}")
    for period in (JANUARY, ALL_TIME):
        database.run(f"INSERT INTO totals VALUES (1, {HOME}, 'nights', {period}, 55)")
    open_database(database.url)
    assert database.column("SELECT points FROM totals") == [25, 25]
