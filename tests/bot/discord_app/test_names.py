"""Everyone's name works: shared, right-to-left, changed, or in any script."""

from unittest.mock import Mock

import pytest

from bot.features.nights.queries import nights
from bot.features.nights.screens.scoreboard import scoreboard
from bot.features.nights.service import NightService
from bot.features.records.schema import usernames
from bot.store import tables
from tests.bot.features.nights.parties import Party
from tests.simulated import moves, said


def member(server, username, name):
    return server.guild.add_member(server.env.create_user(username, global_name=name))


def rename(server, person, name):
    server.env.backend.get_member(server.guild.id, person.id).nick = name


async def duel(server, host, guest):
    await server.start(host, "tictactoe", opponent=guest)
    await server.press(guest, server.table(), "Join")
    for person in [host, guest] * 5:
        if free := moves(server.table()):
            await server.press(person, server.table(), button=free[0])


async def stored_usernames(server):
    rows = await server.bot.app.store.read(lambda db: db.execute(usernames.select()).all())
    return {row.username for row in rows}


async def test_two_of_a_name_are_told_apart_at_a_table_and_on_the_leaderboard(server):
    one, other = member(server, "alex1", "Alex"), member(server, "alex2", "alex")
    await duel(server, one, other)
    for shown in (
        server.table().content,
        said(await server.start(server.ann, "leaderboard", game="tictactoe")),
    ):
        assert "Alex (alex1)" in shown
        assert "alex (alex2)" in shown

    rename(server, other, "Sasha")
    assert "alex" not in said(await server.start(other, "leaderboard", game="tictactoe"))


async def test_a_username_is_kept_only_with_records_and_is_deleted_with_them(server):
    one, other = member(server, "alex1", "Alex"), member(server, "alex2", "Alex")
    await duel(server, one, other)
    await server.start(server.ann, "help")
    assert await stored_usernames(server) == {"alex1", "alex2"}

    await server.ask_to_delete(one)
    await server.press(one, server.private(one)[-1], "Yes, delete everything")
    await server.start(one, "leaderboard", game="tictactoe")
    assert await stored_usernames(server) == {"alex2"}


async def test_a_right_to_left_name_is_isolated_from_its_figures(server):
    await duel(server, member(server, "noa", "נועה"), server.bob)
    assert "\u2068נועה\u2069: 10" in said(
        await server.start(server.ann, "leaderboard", game="tictactoe")
    )


async def test_a_game_in_progress_takes_a_new_name_and_does_not_write_back_the_old(server):
    await duel(server, server.ann, server.bob)
    await server.start(server.ann, "tictactoe", opponent=server.bob)
    await server.press(server.bob, server.table(), "Join")
    rename(server, server.bob, "Rob")
    await server.start(server.bob, "help")
    await server.wait(3)
    assert "Rob" in server.table().content
    await server.quit(server.ann, server.table())
    assert "Rob" in said(await server.start(server.cat, "leaderboard", game="tictactoe"))


async def test_a_move_carries_a_new_name_to_its_table_and_the_records(server):
    await duel(server, server.ann, server.bob)
    await server.start(server.ann, "tictactoe", opponent=server.bob)
    await server.press(server.bob, server.table(), "Join")
    await server.move(server.ann, server.bob)
    rename(server, server.bob, "Rob")
    await server.press(server.bob, server.table(), button=moves(server.table())[0])
    assert "Rob" in server.table().content
    assert "Rob" in said(await server.start(server.cat, "leaderboard", game="tictactoe"))


async def test_a_name_that_came_with_a_result_is_not_undone_by_an_older_game(server):
    await duel(server, server.ann, server.bob)
    await server.start(server.ann, "blackjack", opponent=server.bob)
    await server.press(server.bob, older := server.table(), "Join")
    rename(server, server.bob, "Rob")
    await server.start(server.bob, "tictactoe")
    await server.finish(server.bob)
    await server.quit(server.ann, next(each for each in server.public() if each.id == older.id))
    shown = said(await server.start(server.cat, "leaderboard", game="tictactoe"))
    assert ("Rob" in shown, "Bob" in shown) == (True, False)


async def test_playing_reads_nothing_about_names(server, monkeypatch):
    monkeypatch.setattr(tables, "open_with_in_guild", looked_up := Mock(return_value=[]))
    await server.start(server.ann, "tictactoe")
    await server.finish(server.ann)
    assert not looked_up.called
    await server.start(server.ann, "help")
    assert looked_up.called


@pytest.mark.slow
async def test_a_night_follows_a_rename_and_gives_its_picture_the_usernames(server):
    kenji, namesake = member(server, "kenji", "健二"), member(server, "ann2", "Ann")
    party = await Party(server, server.ann, kenji, namesake, server.bob).sign_up(
        rounds=2, game="tictactoe"
    )
    (night_id,) = await server.bot.app.store.read(nights.open_in_channel, server.channel.id)
    rename(server, server.bob, "Rob")
    await party.press(server.ann, "Start")
    await party.finish()

    for shown in (
        party.board.content,
        said(await server.start(server.cat, "leaderboard", game="tictactoe")),
    ):
        assert "Rob" in shown
        assert "Bob" not in shown
        assert "Ann (ann2)" in shown
    rows = scoreboard(
        await server.bot.app.part(NightService).get(night_id), None
    ).picture.subject.runners
    assert ("健二", "kenji") in [(row.name, row.username) for row in rows]
