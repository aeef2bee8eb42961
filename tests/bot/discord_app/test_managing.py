"""/manage, and the settings that managers choose."""

from tests.simulated import labels, said


async def lose(night, player):
    await night.start(player, "tictactoe")
    await night.finish(player)


async def test_a_manager_takes_a_player_off_the_boards_and_puts_them_back(night):
    manager = night.member("Meg", manage_guild=True)
    await lose(night, night.ann)
    before = said(await night.start(night.ann, "leaderboard"))
    removed = await night.start(manager, "manage remove", player=night.ann)
    assert f"Off the boards (1): <@{night.ann.id}>" in said(removed)
    assert night.pings() == []
    board = said(await night.start(night.ann, "leaderboard"))
    assert "Ann" not in board
    assert "taken you off" in board

    assert "is back" in said(await night.start(manager, "manage restore", player=night.ann))
    assert "was not off" in said(await night.start(manager, "manage restore", player=night.ann))
    assert said(await night.start(night.ann, "leaderboard")) == before


async def test_a_new_season_asks_first_and_keeps_wins_and_losses(night):
    manager = night.member("Meg", manage_guild=True)
    await lose(night, night.ann)
    question = (await night.start(manager, "manage season")).response.message
    await night.press(manager, question, "Keep the ratings")
    assert "#1 Ann" in said(await night.start(night.ann, "leaderboard"))

    await night.press(manager, question, "Yes, start a new season")
    assert "Nobody here" in said(await night.start(night.ann, "leaderboard"))
    stats = await night.stats(night.ann)
    assert "unrated" in stats
    assert " hard            0     1     0" in stats


async def test_every_use_needs_manage_server(night):
    await lose(night, night.bob)
    for command in await night.bot.tree.fetch_commands():
        night.guild.set_command_permissions(command, {night.guild.default_role: True})
    refusals = [
        await night.start(night.ann, "manage remove", player=night.bob),
        await night.start(night.ann, "manage restore", player=night.bob),
        await night.start(night.ann, "manage season"),
        await night.forge(night.ann, night.table(), "season:0:0:"),
        await night.forge(night.ann, night.table(), "unpost:0:0:"),
    ]
    assert all("Manage Server" in said(each) for each in refusals)
    assert "#1 Bob" in said(await night.start(night.ann, "leaderboard"))


async def test_a_servers_blackjack_rules_hold_unless_the_host_chooses(night):
    manager = night.member("Meg", manage_guild=True)
    shown = await night.start(manager, "settings", blackjack_rules="classic")
    assert "Blackjack rules: classic" in said(shown)
    assert labels(shown.response.message) == []
    await night.start(night.ann, "blackjack")
    assert "classic" in night.table().content.lower()
    await night.start(night.bob, "blackjack", rules="house")
    assert "classic" not in night.table().content.lower()
