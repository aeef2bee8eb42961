"""Reviews, from the Review button on."""

import re

import pytest

from bot.tables.steps.deadlines import DAY
from games.registry import GAMES
from tests.bot.features.nights.parties import Party
from tests.shown import is_titled
from tests.simulated import buttons, labels, said, words_of


def review_of(server, player):
    return [each for each in server.private(player) if is_titled(each, "Review")][-1]


def menu_of(message):
    return message.components[-1].children[0]


async def reviewed(server, player, message):
    await server.press(player, message, "Review")
    return review_of(server, player)


async def test_a_duel_is_reviewed_in_private_and_only_by_its_players(server):
    await server.start(server.ann, "tictactoe")
    table_id = server.table().components[0].children[0].custom_id.split(":")[1]
    early = await server.forge(server.ann, server.table(), f"review:{table_id}:0:")
    assert said(early) == "That game is still going."
    table = await server.finish(server.ann)
    assert labels(table)[-3:] == ["Play again", "Review", "Try normal"]
    review = await reviewed(server, server.ann, table)
    assert "force a win" in review.content
    assert server.table().content == table.content
    assert "not in this game" in said(await server.press(server.bob, table, "Review"))

    await server.restart(down_for=20 * DAY)
    forged = await server.forge(server.ann, table, f"review:{table_id}:7:slip99")
    assert said(forged) == review.content
    assert server.table().content == table.content


async def test_a_game_with_no_review_shows_no_button(server, monkeypatch):
    monkeypatch.setattr(GAMES["tictactoe"], "has_review", False)
    await server.start(server.ann, "tictactoe")
    assert "Review" not in labels(await server.finish(server.ann))


@pytest.mark.slow
async def test_a_word_is_chosen_from_the_list_and_shown_with_its_path(server):
    await server.start(server.ann, "boggle")
    best, second, *_ = words_of(server.table())
    await server.enter(server.ann, server.table(), second)
    await server.wait(200)
    listing = await reviewed(server, server.ann, server.table())
    assert re.search(rf"{best} \+\d+.*\n{second} \+\d+ ✓", listing.content)
    assert [option.label for option in menu_of(listing).options[:2]] == [best, second]

    await server.ann.select(listing, ["word1"], custom_id=menu_of(listing).custom_id)
    await server.wait(0.01)
    page = review_of(server, server.ann)
    assert page.id == listing.id
    assert "Found by: Ann" in page.content
    assert second in page.attachments[0].description
    await server.press(server.ann, page, "All words")
    assert review_of(server, server.ann).attachments == []

    onlookers = await reviewed(server, server.bob, server.table())
    assert re.search(rf"{second} \+\d+ · Ann", onlookers.content)
    assert "You found" not in onlookers.content


@pytest.mark.slow
async def test_poker_is_charted_and_stepped_through_to_its_end(server):
    await server.start(server.ann, "chinesepoker")
    await server.finish(server.ann)
    summary = await reviewed(server, server.ann, server.hand(server.ann))
    assert "chance to win" in summary.attachments[0].description
    await server.press(server.ann, summary, "Step through")
    page = review_of(server, server.ann)
    assert (page.id, page.content.count("```"), page.attachments) == (summary.id, 6, [])
    while not page.components[0].children[1].disabled:
        await server.press(server.ann, page, "Next")
        page = review_of(server, server.ann)
    assert "no cards left" in page.content


@pytest.mark.slow
async def test_the_daily_board_is_reviewed_from_the_next_day(server):
    await server.start(server.ann, "daily")
    await server.press(server.ann, server.hand(server.ann), "Start")
    sheet = server.hand(server.ann)
    best, table_id = words_of(sheet)[0], buttons(sheet)[0].custom_id.split(":")[1]
    await server.wait(200)
    assert not any("Review" in label for label in labels(server.hand(server.ann)))
    early = said(await server.forge(server.ann, sheet, f"review:{table_id}:0:word0"))
    assert "its review has to wait" in early

    await server.restart(down_for=DAY + 300)
    await server.start(server.ann, "daily")
    await server.press(server.ann, server.hand(server.ann), "Review last board")
    assert f"{best} +" in review_of(server, server.ann).content


@pytest.mark.slow
@pytest.mark.parametrize("refusals", [0, 1])
async def test_a_night_ends_with_a_picture_unless_it_is_refused(server, refusals):
    party = await Party(server, server.ann, server.bob).begin(game="tictactoe", rounds=3)
    for number in range(2):
        await server.wait(31 * number)
        await party.play_round()
    assert "Review" in labels(party.own(server.ann))
    asked = await party.press(server.ann, "End night")
    if refusals:
        server.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    await server.press(
        server.ann, asked.response.message, button=buttons(asked.response.message)[0]
    )
    await server.wait(5)
    assert "Play again" in labels(party.board)
    alts = [each.description for each in party.board.attachments]
    assert ["Bob" in alt for alt in alts] == [True] * (1 - refusals)


@pytest.mark.parametrize("game", ["tictactoe", "blackjack", "chinesepoker"])
@pytest.mark.slow
async def test_nobody_is_blamed_for_the_moves_that_the_table_made(server, game):
    await server.start(server.ann, game, opponent=server.bob, level="easy")
    await server.press(server.bob, server.table(), "Join")
    await server.wait(7 * 60)
    for player in (server.ann, server.bob):
        review = await reviewed(server, player, server.table())
        assert "I made all your moves, so there's nothing to judge" in review.content
        assert not re.search("fell from|You stood|count as yours", review.content)


async def test_a_review_says_how_many_moves_it_leaves_out(server):
    await server.start(server.ann, "tictactoe", opponent=server.bob)
    await server.press(server.bob, server.table(), "Join")
    await server.wait(61)
    table = await server.finish(server.ann, server.bob)
    assert "I made 1 move for you" in (await reviewed(server, server.ann, table)).content
    assert "for you" not in (await reviewed(server, server.bob, table)).content
