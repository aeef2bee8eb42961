"""Deletion that meets damaged rows, or that is made by a process other than the game's."""

from datetime import datetime
from random import Random

import pytest

from bot.features.installed import FEATURES
from bot.store.connection import open_database
from bot.tables import deleting
from bot.tables.deleting import forget_some
from bot.tables.table import Moment
from tests.bot.features.daily.test_commands import attempt
from tests.bot.features.nights.parties import Party
from tests.bot.features.records.test_commands import beat, delete_data
from tests.databases import Database
from tests.simulated import moves, said


@pytest.fixture
def database(database_url):
    return Database(database_url)


def now(server):
    return datetime.fromisoformat(server.env.backend.now_iso()).timestamp()


def forget_elsewhere(server, person, clock_error=0):
    with open_database(server.settings.database_url).begin() as connection:
        return forget_some(
            connection, person.id, Moment(now(server) + clock_error, Random(1)), FEATURES
        )


async def test_play_again_does_not_bring_back_someone_who_was_deleted_elsewhere(server, database):
    gone = server.member("Zebedee")
    await beat(server, server.ann, gone)
    forget_elsewhere(server, gone)
    pings = server.pings()
    await server.press(server.ann, server.table(), "Play again")
    assert moves(server.table())
    assert server.pings() == pings
    assert database.tables_with(gone.id) == database.tables_with("Zebedee") == set()


@pytest.mark.parametrize("clock_error", [-3600, 3600])
@pytest.mark.slow
async def test_the_next_player_in_a_night_is_shown_their_whole_turn(server, database, clock_error):
    people = (server.member("Zebedee"), server.member("Yolanda"))
    party = await Party(server, *people).begin(game="tictactoe", rounds=2)
    await server.wait(3)
    waiting, gone = sorted(people, key=lambda each: bool(moves(party.own(each))))
    forget_elsewhere(server, gone, clock_error)
    await server.wait(2)
    await delete_data(server, server.cat)  # which has the same effect as hearing of the other
    await server.wait(3)
    assert moves(party.own(waiting))
    (table,) = map(database.table, database.column("SELECT id FROM tables"))
    left = table.clock.deadline - now(server)
    assert table.turn_seconds - 3.5 < left <= table.turn_seconds
    await party.finish(waiting)
    assert database.tables_with(gone.id) == database.tables_with(gone.name) == set()


async def test_a_request_that_waits_at_anothers_table_no_longer_invites_them(server, database):
    await server.start(server.ann, "tictactoe")
    await server.start(server.ann, "tictactoe", opponent=server.bob)
    assert "tables" in database.tables_with(server.bob.id)
    await delete_data(server, server.bob)
    assert database.tables_with(server.bob.id) == set()
    await server.finish(server.ann)


@pytest.mark.parametrize("ending", ["''", "CAST(x'e299' AS text)"], ids=["cut", "cut in a letter"])
async def test_a_truncated_row_is_set_aside_and_the_rest_is_deleted(
    server, database, ending, caplog
):
    await beat(server, server.ann, server.bob)
    await server.start(server.bob, "blackjack")
    await Party(server, server.bob, server.cat).sign_up()
    for table in ("tables", "nights"):
        database.run(f"UPDATE {table} SET data = substr(data, 1, 40) || {ending}")
    await server.restart()
    assert "deleted" in said(await delete_data(server, server.bob))
    assert database.column("SELECT due_at FROM tables") == [float("inf")] * 2
    assert database.run("SELECT * FROM results WHERE user_id = :id", id=server.bob.id) == []
    caplog.clear()


async def test_a_deletion_that_a_crash_cut_short_is_finished_at_the_next_start(
    server, database, monkeypatch
):
    monkeypatch.setattr(deleting, "BATCH", 2)
    gone = server.member("Zebedee")
    for _ in range(5):
        await beat(server, server.ann, gone)
    assert forget_elsewhere(server, gone) is None
    assert "tables" in database.tables_with("Zebedee")
    await server.restart(down_for=60)
    assert database.tables_with(gone.id) == database.tables_with("Zebedee") == set()
    assert "win streak 5" in await server.stats(server.ann)


async def test_a_deleted_name_is_gone_from_the_files_once_no_reader_is_in_the_way(server, tmp_path):
    def files_with(text):
        return [each.name for each in tmp_path.iterdir() if text.encode() in each.read_bytes()]

    gone = server.member("Zebedee")
    await beat(server, server.ann, gone)
    await attempt(server, gone, 1)
    with open_database(server.settings.database_url).connect() as backup:
        backup.exec_driver_sql("BEGIN")
        backup.exec_driver_sql("SELECT * FROM results").all()
        await delete_data(server, gone)
        await server.wait(3)
        assert files_with("Zebedee")
    await server.wait(2)
    assert files_with("Zebedee") == files_with(str(gone.id)) == []
    assert files_with("Ann")


async def test_an_unreadable_game_that_names_them_goes_too(server, database, caplog):
    await beat(server, server.ann, server.bob)
    database.run("UPDATE tables SET data = data || 'damaged'")
    await delete_data(server, server.bob)
    assert database.tables_with(server.bob.id) == database.tables_with("Bob") == set()


@pytest.mark.parametrize("first", ["game", "daily"])
async def test_someone_who_was_taken_off_the_boards_stays_off_them(server, database, first):
    async def boards():
        pages = [await server.start(server.ann, "leaderboard", game=each) for each in subjects]
        return "".join(map(said, pages))

    subjects, gone = ("tictactoe", "daily"), server.member("Zebedee")
    manager = server.member("Meg", manage_guild=True)
    await server.start(manager, "manage remove", player=gone)
    for _ in range(2):
        assert "you stay off them" in said(await delete_data(server, gone))
    assert database.tables_with(gone.id) == set()

    await (beat(server, gone, server.ann) if first == "game" else attempt(server, gone, 1))
    assert "Zebedee" not in await boards()
    await delete_data(server, gone)
    assert "back on the boards" in said(await server.start(manager, "manage restore", player=gone))
    await beat(server, gone, server.ann)
    assert "Zebedee" in await boards()


async def test_a_deletion_reaches_more_nights_than_one_transaction_takes(
    server, database, monkeypatch
):
    monkeypatch.setattr(deleting, "BATCH", 1)
    gone = server.member("Zebedee")
    for _ in range(3):
        party = await Party(server, server.ann, gone).sign_up()
        question = (await party.press(server.ann, "End night")).response.message
        await server.press(server.ann, question, "Yes, end the night")
        server.channel = server.guild.create_text_channel("another")
    await delete_data(server, gone)
    assert database.tables_with(gone.id) == database.tables_with("Zebedee") == set()
