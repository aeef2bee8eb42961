"""/stats, /leaderboard, /settings and deleting one's data."""

import re
import sqlite3
from contextlib import closing

import pytest

from tests.simulated import labels, said, words_of


async def beat(server, winner, loser):
    await server.start(winner, "tictactoe", opponent=loser)
    await server.press(loser, server.table(), "Join")
    await server.quit(loser, server.table())


async def test_stats_count_results_and_streaks(server):
    for winner, loser in ((server.ann, server.bob),) * 2 + ((server.bob, server.ann),):
        await beat(server, winner, loser)
    result = await server.start(server.cat, "stats", player=server.ann)
    assert labels(result.response.message) == ["Details"]
    details = said(await server.press(server.cat, result.response.message, "Details"))
    assert " people        2     1     0" in details
    assert "win streak 0 (best 2)" in details


async def test_one_server_never_sees_another(server):
    await beat(server, server.ann, server.bob)
    other = server.env.create_guild("Other")
    channel, ann = other.create_text_channel("games"), other.add_member(server.ann.user)
    assert "No finished games" in said(await ann.slash(channel, "stats"))
    assert "Nobody here" in said(await ann.slash(channel, "leaderboard", game="tictactoe"))
    assert "No finished games" in said(await server.ann.user.slash("stats"))
    assert "Nobody here" in said(await server.ann.user.slash("leaderboard", game="tictactoe"))


@pytest.mark.slow
async def test_the_leaderboard_is_paged_and_shows_your_place(server):
    for number in range(11):
        await beat(server, server.ann, server.member(f"P{number}"))
    await beat(server, server.ann, server.bob)
    await beat(server, server.cat, server.bob)
    first = (await server.start(server.bob, "leaderboard", game="tictactoe")).response.message
    assert "#1 Ann" in first.content
    assert "Page 1 of 2" in first.content
    second = said(await server.press(server.bob, first, "Next"))
    place, rating = re.search(r"Your place: #(\d+), rated (\d+)", first.content).groups()
    assert f"#{place} Bob: {rating}" in first.content + second
    assert len(re.findall(r"^#\d+", first.content + "\n" + second, re.MULTILINE)) == 14
    assert "Nobody here" in said(await server.start(server.bob, "leaderboard", game="boggle"))


async def test_a_friend_who_joins_and_quits_earns_you_nothing(server):
    for _ in range(3):
        await beat(server, server.ann, server.bob)
    assert "rating 1000, win streak 3" in await server.stats(server.ann)


async def test_a_shared_board_is_public_and_has_nobodys_own_place(server):
    await beat(server, server.ann, server.bob)
    board = (await server.start(server.bob, "leaderboard", game="tictactoe")).response.message
    assert labels(board) == ["Share", "Daily", "Puzzles", "Nights", "Hall of fame"]
    await server.press(server.bob, board, "Share")
    assert "#1 Ann: 1000\n#2 Bob: 950\n-# Shared by Bob" in server.table().content
    nights = (await server.press(server.bob, board, "Nights")).response.message
    assert "No game night" in nights.content
    assert labels(nights) == [
        "Last month",
        "All time",
        "Ratings",
        "Daily",
        "Puzzles",
        "Hall of fame",
    ]


async def test_a_new_display_name_shows_once_its_owner_is_seen(server):
    await beat(server, server.ann, server.bob)
    server.env.backend.get_member(server.guild.id, server.ann.id).nick = "Anna"
    await server.start(server.ann, "stats")
    assert "#1 Anna" in said(await server.start(server.bob, "leaderboard", game="tictactoe"))


async def delete_data(server, player):
    confirm = await server.ask_to_delete(player)
    return await server.press(player, confirm, "Yes, delete everything")


async def test_a_finished_game_stays_for_the_other_player(server):
    await beat(server, server.ann, server.bob)
    finished = server.table()
    await delete_data(server, server.bob)
    assert server.table().content == finished.content, "old messages are not drawn again"
    await server.press(server.ann, finished, "Play again")
    assert "Ann's turn" in server.table().content
    assert " people        1     0     0" in await server.stats(server.ann)


async def test_deleting_your_data_in_a_game_does_not_rob_the_winner(server):
    await server.start(server.ann, "tictactoe", opponent=server.bob)
    await server.press(server.bob, server.table(), "Join")
    for _ in range(4):
        await server.move(server.ann, server.bob)
    await delete_data(server, server.bob)
    assert "rating 1050" in await server.stats(server.ann)


async def test_a_round_goes_on_when_its_host_deletes_their_data(server):
    await server.start(server.ann, "boggle", level="easy")
    await server.enter(server.bob, server.table(), " ".join(words_of(server.table())[:20]))
    await delete_data(server, server.ann)
    assert "Enter words" in labels(server.table())
    await server.wait(200)
    assert "Ann" not in server.table().content
    assert "rating 1050" in await server.stats(server.bob)


async def test_solo_games_in_play_are_deleted_and_not_only_unnamed(server, tmp_path):
    await server.press(
        server.ann, (await server.start(server.ann, "daily")).response.message, "Start"
    )
    await server.start(server.ann, "tictactoe")
    await delete_data(server, server.ann)
    assert "resigned" in server.table().content
    assert not any("A manager" in each.content for each in server.private(server.ann))
    with closing(sqlite3.connect(tmp_path / "games.db")) as database:
        assert database.execute("SELECT id FROM tables").fetchall() == []


async def test_deleting_your_data_leaves_no_trace_and_spares_the_others(server, tmp_path):
    gone = server.member("Zebedee")
    await beat(server, server.bob, gone)
    await server.press(gone, (await server.start(gone, "daily")).response.message, "Start")
    await server.start(server.ann, "blackjack", opponent=gone)
    await server.start(server.ann, "boggle")
    await gone.send(server.channel, words_of(server.table())[0], reply_to=server.table())
    await server.start(gone, "chinesepoker", opponent=server.bob, opponent2=server.cat)
    for guest in (server.bob, server.cat):
        await server.press(guest, server.table(), "Join")

    confirm = await server.ask_to_delete(gone)
    await server.press(gone, confirm, "Keep my data")
    assert " people " in await server.stats(gone)
    confirm = await server.ask_to_delete(gone)
    assert "deleted" in said(await server.press(gone, confirm, "Yes, delete everything"))

    await server.finish(server.bob, server.cat)
    await server.wait(200)
    with closing(sqlite3.connect(tmp_path / "games.db")) as database:
        everything = "\n".join(database.iterdump())
    assert str(server.bob.id) in everything
    assert str(gone.id) not in everything
    assert "Zebedee" not in everything
    assert "Chinese Poker" in await server.stats(server.bob)


async def test_settings_need_manage_server_on_every_use(server):
    command = next(
        each for each in await server.bot.tree.fetch_commands() if each.name == "settings"
    )
    server.guild.set_command_permissions(command, {server.guild.default_role: True})
    assert "Manage Server" in said(await server.start(server.ann, "settings", level="easy"))
    await server.start(server.ann, "tictactoe")
    assert "· hard" in server.table().content


async def test_settings_apply_to_new_games(server):
    manager = server.member("Meg", manage_guild=True)
    await server.start(manager, "settings", level="easy", turn_seconds=20)
    shown = said(await server.start(manager, "settings", reminders=False))
    assert all(each in shown for each in ("level: easy", "20 seconds", "Reminders: off"))
    await server.start(server.cat, "tictactoe")
    assert "· easy" in server.table().content

    await server.start(server.ann, "tictactoe", opponent=server.bob)
    await server.press(server.bob, server.table(), "Join")
    await server.wait(19)
    assert len(server.public()) == 2
    await server.wait(2)
    assert "ran out of time" in server.table().content
    assert "game's own" in said(await server.start(manager, "settings", level="default"))
