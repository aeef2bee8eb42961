"""Tables that other tables have pushed to the back of memory."""

from random import Random

import pytest
from msgspec.structs import replace

from bot.store.rows import GuildSettings
from bot.tables import saving
from bot.tables.recent import READY_TABLES, RecentTables
from bot.tables.steps import lobby
from bot.tables.table import Cause, Moment, Person
from games.registry import GAMES


def put(recent, table):
    recent.put(table, saving.encode(table))


def bury(recent, table):
    for number in range(READY_TABLES):
        put(recent, replace(table, id=table.id + 1 + number))


@pytest.fixture(params=GAMES)
def table(request):
    place, bare = lobby.Place(1, 1, 1, GuildSettings()), lobby.Request(None, {})
    at = Moment(1000.0, Random(0))
    return lobby.open_table(GAMES[request.param], place, Person(7, "Zoë ♥"), bare, at)


def test_a_table_in_play_comes_back_as_last_saved(table):
    recent, later = RecentTables(), replace(table, version=1)
    put(recent, table)
    put(recent, later)
    bury(recent, table)
    assert recent.get(table.id) == later


def test_a_finished_table_never_comes_back_unfinished(table):
    recent = RecentTables()
    put(recent, table)
    put(recent, table.ended(Cause.RESIGNED, 2000.0))
    bury(recent, table)
    assert recent.get(table.id) is None


def test_a_dropped_table_is_gone(table):
    recent = RecentTables()
    put(recent, table)
    recent.drop(table.id)
    assert recent.get(table.id) is None
