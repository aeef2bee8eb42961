"""Games with a day for each turn."""

import re

import pytest

from bot.discord_app.handlers.invitations import MOST_INVITATIONS, MOST_SLOW_GAMES
from bot.tables.steps.deadlines import DAY, HOUR
from tests.simulated import CARD, is_over, labels, moves, said

AWAY = 125
"""Seconds after which someone has stopped looking."""


async def slow_duel(server, game="tictactoe"):
    """Ann invited Bob, and had gone by the time that he joined."""
    await server.start(server.ann, game, opponent=server.bob, pace="slow")
    await server.time_passes(5 * HOUR)
    await server.press(server.bob, server.table(), "Join")


def called(server):
    mentioned = re.search(r"<@(\d+)>", server.table().content)[1]
    return next(each for each in (server.ann, server.bob, server.cat) if each.id == int(mentioned))


async def take_turn(server):
    """Whoever is pinged moves, with nothing but the ping to go on."""
    player = called(server)
    if "My hand" in labels(server.table()):
        await server.press(player, server.table(), "My hand")
    while True:
        screen = server.screen_of(player)
        chosen = moves(screen)[-1 if "Pass" in labels(screen) else 0]
        await server.press(player, screen, button=chosen)
        if not chosen.label.endswith("…"):
            return


@pytest.mark.parametrize("game", ["tictactoe", "blackjack"])
async def test_the_ping_is_the_table_and_is_all_that_a_player_needs(server, game):
    await slow_duel(server, game)
    assert server.pings() == ["Bob", "Ann"]
    assert "it's your turn in" in server.table().content

    while not is_over(server.table()):
        await server.time_passes(3 * HOUR)
        await server.wait(3)
        player, before = called(server), len(server.pings())
        await take_turn(server)
        assert player.name not in server.pings()[before:]
        assert len(server.pings()) <= before + 1
        assert len(server.public()) == 1

    assert {"Ann", "Bob"} - {player.name} == {server.pings()[-1]}
    assert "Rating: " in server.table().content


async def test_a_forced_pass_is_made_at_once_and_the_ping_tells_all_that_was_missed(server):
    await server.start(
        server.ann, "chinesepoker", opponent=server.bob, opponent2=server.cat, pace="slow"
    )
    for guest in (server.bob, server.cat):
        await server.press(guest, server.table(), "Join")
    table_id, missed, forced = (await server.bot.app.tables.unfinished(server.ann.id))[0].id, {}, 0
    while not is_over(server.table()) and forced < 3:
        player, ping = called(server), server.table().content
        history = (await server.bot.app.tables.get(table_id)).state.history
        for turn in history[missed.get(player.id, 0) :][-9:]:
            assert " ".join(card.title for card in turn.cards) in ping
        forced += "had to pass" in ping
        await server.press(player, server.table(), "My hand")
        assert [each.label for each in moves(server.hand(player))] != ["Pass"]
        while (chosen := moves(server.hand(player))[-1]).label.endswith("…"):
            await server.press(player, server.hand(player), button=chosen)
        await server.press(player, server.hand(player), button=chosen)
        missed[player.id] = len(history) + 1
    assert forced == 3


async def test_someone_who_is_watching_is_pinged_only_if_they_then_go_quiet(server):
    await server.start(server.ann, "tictactoe", opponent=server.bob, pace="slow")
    await server.press(server.bob, server.table(), "Join")
    await server.press(server.ann, server.table(), "1")
    await server.press(server.bob, server.table(), "2")
    await server.wait(100)
    assert server.pings() == ["Bob"]

    await server.wait(30)
    assert server.pings() == ["Bob", "Ann"]
    assert "Bob took the top middle" in server.table().content
    await server.time_passes(23 * HOUR)
    await server.wait(5)
    assert server.pings() == ["Bob", "Ann"]


async def test_a_ping_that_a_crash_lost_is_sent_after_all(server):
    await server.start(server.ann, "tictactoe", opponent=server.bob, pace="slow")
    await server.press(server.bob, server.table(), "Join")
    await server.time_passes(10 * 60)
    await server.wait(5)
    assert server.pings() == ["Bob", "Ann"]


async def test_a_turn_runs_out_after_a_day_however_often_the_bot_restarts(server):
    await slow_duel(server)
    for _ in range(4):
        await server.time_passes(6 * HOUR - 60)
        await server.restart(down_for=10)
        await server.disconnect(5)
    assert called(server) is server.ann

    await server.wait(4 * 60 + 30)
    assert "Ann ran out of time" in server.table().content
    assert server.pings() == ["Bob", "Ann", "Bob"]
    assert len(server.public()) == 1


async def test_a_waiting_game_makes_no_requests(server):
    await slow_duel(server)
    await server.wait(AWAY)
    made = len(server.env.http_requests)
    await server.wait(20 * 60)
    assert len(server.env.http_requests) == made


async def test_an_invitation_lasts_two_days_and_starts_with_whoever_joined(server):
    await server.start(server.ann, "blackjack", opponent=server.cat, pace="slow")
    await server.start(server.ann, "chinesepoker", pace="slow", level="easy")
    await server.time_passes(2 * DAY - 60)
    await server.press(server.bob, server.table(), "Join")

    await server.wait(65)
    unanswered, *_ = server.public()
    assert "the invitation closed" in unanswered.content
    assert labels(unanswered) == []
    assert "My hand" in labels(server.table())


async def test_an_unanswered_live_invitation_can_be_kept_open_with_no_second_ping(server):
    await server.start(server.ann, "tictactoe", opponent=server.bob)
    await server.time_passes(11 * 60)
    await server.wait(5)
    assert "Only whoever started" in said(
        await server.press(server.bob, server.table(), "Keep it open")
    )
    await server.press(server.ann, server.table(), "Keep it open")
    assert "A slow game" in server.table().content

    await server.time_passes(DAY)
    await server.press(server.bob, server.table(), "Join")
    assert server.pings() == ["Bob", "Ann"]


async def test_play_again_stays_slow_and_two_who_press_it_get_one_game(server):
    await slow_duel(server)
    await server.quit(server.bob, server.table())
    result = server.table()
    await server.press(server.ann, result, "Play again")
    await server.press(server.ann, result, "Play again")
    assert "A slow game" in server.table().content

    await server.press(server.bob, result, "Play again")
    (game,) = await server.bot.app.tables.unfinished(server.bob.id)
    assert (game.in_play, game.terms.timing) == (True, "slow")


async def test_it_leaves_room_for_a_live_game_and_comes_back_on_request(server):
    await slow_duel(server, "blackjack")
    await server.start(server.ann, "blackjack")
    assert "Ann is playing Blackjack" in server.table().content

    await server.start(server.ann, "blackjack", pace="slow")
    assert "it's your turn in Blackjack" in server.table().content
    assert CARD.search(server.hand(server.ann).content)
    assert len(server.public()) == 2


async def test_invitations_and_games_are_limited(server):
    friends = [server.member(f"F{number}") for number in range(MOST_SLOW_GAMES)]
    for friend in friends[:MOST_INVITATIONS]:
        await server.start(server.ann, "tictactoe", opponent=friend, pace="slow")
    refused = await server.start(server.ann, "tictactoe", opponent=server.bob, pace="slow")
    assert "5 invitations open" in said(refused)

    for friend in friends[MOST_INVITATIONS:]:
        await server.start(friend, "tictactoe", opponent=server.ann, pace="slow")
        await server.press(server.ann, server.table(), "Join")
    await server.start(server.bob, "tictactoe", opponent=server.ann, pace="slow")
    assert "10 slow games" in said(await server.press(server.ann, server.table(), "Join"))


async def test_someone_who_has_not_accepted_is_pinged_only_once(server):
    await server.start(server.ann, "tictactoe", opponent=server.bob, pace="slow")
    await server.start(server.ann, "tictactoe", opponent=server.bob, pace="slow")
    await server.press(server.ann, server.table(), "Cancel")
    await server.restart()
    again = await server.start(server.ann, "blackjack", opponent=server.bob, pace="slow")
    assert "didn't ping them again" in said(again)
    assert server.pings() == ["Bob"]

    await server.press(server.bob, server.table(), "Join")
    await server.start(server.ann, "tictactoe", opponent=server.bob, pace="slow")
    assert server.pings() == ["Bob", "Bob"]


async def test_the_last_person_left_still_hears_of_their_turn(server):
    await server.start(server.ann, "chinesepoker", opponent=server.bob, pace="slow", level="easy")
    await server.press(server.bob, server.table(), "Join")
    await server.quit(server.bob, server.table())
    await server.wait(AWAY)
    assert server.pings() == ["Bob", "Ann"]
