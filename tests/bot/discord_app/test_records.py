"""/stats, /leaderboard, /settings and deleting one's data."""

import re
import sqlite3
from contextlib import closing

from tests.simulated import labels, said, words_of


async def beat(night, winner, loser):
    await night.start(winner, "tictactoe", opponent=loser)
    await night.press(loser, night.table(), "Join")
    await night.quit(loser, night.table())


async def test_stats_count_results_and_streaks(night):
    for winner, loser in ((night.ann, night.bob),) * 2 + ((night.bob, night.ann),):
        await beat(night, winner, loser)
    result = await night.start(night.cat, "stats", player=night.ann)
    assert " people          2     1     0" in said(result)
    assert "win streak 0 (best 2)" in said(result)
    assert labels(result.response.message) == []


async def test_one_server_never_sees_another(night):
    await beat(night, night.ann, night.bob)
    other = night.env.create_guild("Other")
    channel, ann = other.create_text_channel("games"), other.add_member(night.ann.user)
    assert "No finished games" in said(await ann.slash(channel, "stats"))
    assert "Nobody here" in said(await ann.slash(channel, "leaderboard"))
    assert "No finished games" in said(await night.ann.user.slash("stats"))
    assert "Nobody here" in said(await night.ann.user.slash("leaderboard"))


async def test_the_leaderboard_is_paged_and_shows_your_place(night):
    for number in range(11):
        await beat(night, night.ann, night.member(f"P{number}"))
    await beat(night, night.ann, night.bob)
    await beat(night, night.cat, night.bob)
    first = (await night.start(night.bob, "leaderboard", game="tictactoe")).response.message
    assert "#1 Ann" in first.content
    assert "Page 1 of 2" in first.content
    second = said(await night.press(night.bob, first, "Next"))
    place, rating = re.search(r"Your place: #(\d+), rated (\d+)", first.content).groups()
    assert f"#{place} Bob: {rating}" in first.content + second
    assert len(re.findall(r"^#\d+", first.content + "\n" + second, re.MULTILINE)) == 14
    assert "Nobody here" in said(await night.start(night.bob, "leaderboard", game="boggle"))
    assert "#1 Ann" in said(await night.start(night.bob, "leaderboard"))


async def test_a_friend_who_joins_and_quits_earns_you_nothing(night):
    for _ in range(3):
        await beat(night, night.ann, night.bob)
    assert "rating 1000, win streak 3" in await night.stats(night.ann)


async def test_a_shared_board_is_public_and_has_nobodys_own_place(night):
    await beat(night, night.ann, night.bob)
    board = (await night.start(night.bob, "leaderboard")).response.message
    assert labels(board) == ["Daily", "Nights", "Share"]
    await night.press(night.bob, board, "Share")
    assert "#1 Ann: 1000\n#2 Bob: 950\n-# Shared by Bob" in night.table().content
    nights = (await night.press(night.bob, board, "Nights")).response.message
    assert "No game night" in nights.content
    assert labels(nights) == ["Ratings", "Daily"]


async def test_a_new_display_name_shows_once_its_owner_is_seen(night):
    await beat(night, night.ann, night.bob)
    night.env.backend.get_member(night.guild.id, night.ann.id).nick = "Anna"
    await night.start(night.ann, "stats")
    assert "#1 Anna" in said(await night.start(night.bob, "leaderboard", game="tictactoe"))


async def delete_data(night, player):
    stats = (await night.start(player, "stats")).response.message
    confirm = (await night.press(player, stats, "Delete my data")).response.message
    return await night.press(player, confirm, "Yes, delete everything")


async def test_a_finished_game_stays_for_the_other_player(night):
    await beat(night, night.ann, night.bob)
    finished = night.table()
    await delete_data(night, night.bob)
    assert night.table().content == finished.content, "old messages are not drawn again"
    await night.press(night.ann, finished, "Play again")
    assert "Ann's turn" in night.table().content
    assert " people          1     0     0" in await night.stats(night.ann)


async def test_deleting_your_data_in_a_game_does_not_rob_the_winner(night):
    await night.start(night.ann, "tictactoe", opponent=night.bob)
    await night.press(night.bob, night.table(), "Join")
    for _ in range(4):
        await night.move(night.ann, night.bob)
    await delete_data(night, night.bob)
    assert "rating 1050" in await night.stats(night.ann)


async def test_a_round_goes_on_when_its_host_deletes_their_data(night):
    await night.start(night.ann, "boggle", level="easy")
    await night.enter(night.bob, night.table(), " ".join(words_of(night.table())[:20]))
    await delete_data(night, night.ann)
    assert "Enter words" in labels(night.table())
    await night.wait(200)
    assert "Ann" not in night.table().content
    assert "rating 1050" in await night.stats(night.bob)


async def test_solo_games_in_play_are_deleted_and_not_only_unnamed(night, tmp_path):
    await night.press(night.ann, (await night.start(night.ann, "daily")).response.message, "Start")
    await night.start(night.ann, "tictactoe")
    await delete_data(night, night.ann)
    assert "resigned" in night.table().content
    assert not any("A manager" in each.content for each in night.private(night.ann))
    with closing(sqlite3.connect(tmp_path / "games.db")) as database:
        assert database.execute("SELECT id FROM tables").fetchall() == []


async def test_deleting_your_data_leaves_no_trace_and_spares_the_others(night, tmp_path):
    gone = night.member("Zebedee")
    await beat(night, night.bob, gone)
    await night.press(gone, (await night.start(gone, "daily")).response.message, "Start")
    await night.start(night.cat, "blackjack", opponent=gone)
    await night.start(night.ann, "boggle")
    await gone.send(night.channel, words_of(night.table())[0], reply_to=night.table())
    await night.start(gone, "chinesepoker", opponent=night.bob, opponent2=night.cat)
    for guest in (night.bob, night.cat):
        await night.press(guest, night.table(), "Join")

    stats = (await night.start(gone, "stats")).response.message
    confirm = (await night.press(gone, stats, "Delete my data")).response.message
    await night.press(gone, confirm, "Keep my data")
    assert " people " in await night.stats(gone)
    assert "deleted" in said(await night.press(gone, confirm, "Yes, delete everything"))

    await night.finish(night.bob, night.cat)
    await night.wait(200)
    with closing(sqlite3.connect(tmp_path / "games.db")) as database:
        everything = "\n".join(database.iterdump())
    assert str(night.bob.id) in everything
    assert str(gone.id) not in everything
    assert "Zebedee" not in everything
    assert "Chinese Poker" in await night.stats(night.bob)


async def test_settings_need_manage_server_on_every_use(night):
    command = next(
        each for each in await night.bot.tree.fetch_commands() if each.name == "settings"
    )
    night.guild.set_command_permissions(command, {night.guild.default_role: True})
    assert "Manage Server" in said(await night.start(night.ann, "settings", level="easy"))
    await night.start(night.ann, "tictactoe")
    assert "· hard" in night.table().content


async def test_settings_apply_to_new_games(night):
    manager = night.member("Meg", manage_guild=True)
    await night.start(manager, "settings", level="easy", turn_seconds=20)
    shown = said(await night.start(manager, "settings", reminders=False))
    assert all(each in shown for each in ("level: easy", "20 seconds", "Reminders: off"))
    await night.start(night.cat, "tictactoe")
    assert "· easy" in night.table().content

    await night.start(night.ann, "tictactoe", opponent=night.bob)
    await night.press(night.bob, night.table(), "Join")
    await night.wait(19)
    assert len(night.public()) == 2
    await night.wait(2)
    assert "ran out of time" in night.table().content
    assert "game’s own" in said(await night.start(manager, "settings", level="default"))
