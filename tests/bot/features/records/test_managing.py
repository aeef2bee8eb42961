"""/manage, and the settings that managers choose."""

from tests.simulated import labels, said


async def lose(server, player):
    await server.start(player, "tictactoe")
    await server.finish(player)


async def test_a_manager_takes_a_player_off_the_boards_and_puts_them_back(server):
    manager = server.member("Meg", manage_guild=True)
    await lose(server, server.ann)
    before = said(await server.start(server.ann, "leaderboard", game="tictactoe"))
    removed = await server.start(manager, "manage remove", player=server.ann)
    assert f"Off the boards (1): <@{server.ann.id}>" in said(removed)
    assert server.pings() == []
    board = said(await server.start(server.ann, "leaderboard", game="tictactoe"))
    assert "Ann" not in board
    assert "taken you off" in board

    assert "is back" in said(await server.start(manager, "manage restore", player=server.ann))
    assert "wasn't off" in said(await server.start(manager, "manage restore", player=server.ann))
    assert said(await server.start(server.ann, "leaderboard", game="tictactoe")) == before


async def test_a_new_season_asks_first_and_keeps_wins_and_losses(server):
    manager = server.member("Meg", manage_guild=True)
    await lose(server, server.ann)
    question = (await server.start(manager, "manage season")).response.message
    await server.press(manager, question, "Keep the ratings")
    assert "#1 Ann" in said(await server.start(server.ann, "leaderboard", game="tictactoe"))

    await server.press(manager, question, "Yes, start a new season")
    assert "Nobody here" in said(await server.start(server.ann, "leaderboard", game="tictactoe"))
    stats = await server.stats(server.ann)
    assert "unrated" in stats
    assert " hard          0     1     0" in stats


async def test_every_use_needs_manage_server(server):
    await lose(server, server.bob)
    for command in await server.bot.tree.fetch_commands():
        server.guild.set_command_permissions(command, {server.guild.default_role: True})
    refusals = [
        said(await server.start(server.ann, "manage remove", player=server.bob)),
        said(await server.start(server.ann, "manage restore", player=server.bob)),
        said(await server.start(server.ann, "manage season")),
        said(await server.forge(server.ann, server.table(), "season:0:0:")),
        said(await server.forge(server.ann, server.table(), "unpost:0:0:")),
    ]
    assert all("Manage Server" in each for each in refusals)
    assert "#1 Bob" in said(await server.start(server.ann, "leaderboard", game="tictactoe"))


async def test_a_servers_blackjack_rules_hold_unless_the_host_chooses(server):
    manager = server.member("Meg", manage_guild=True)
    shown = await server.start(manager, "settings", blackjack_rules="classic")
    assert "Blackjack rules: classic" in said(shown)
    assert labels(shown.response.message) == ["Make a champion role"]
    await server.start(server.ann, "blackjack")
    assert "classic" in server.hand(server.ann).content.lower()
    await server.start(server.bob, "blackjack", rules="house")
    assert "classic" not in server.hand(server.bob).content.lower()
