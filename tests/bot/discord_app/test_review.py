"""Reviews, from the Review button on."""

import re

import pytest

from bot.tables.steps.deadlines import DAY
from games.registry import GAMES
from tests.bot.discord_app.evenings import Party
from tests.simulated import buttons, labels, said, words_of


def review_of(night, player):
    return [each for each in night.private(player) if each.content.startswith("**Review")][-1]


def menu_of(message):
    return message.components[-1].children[0]


async def reviewed(night, player, message):
    await night.press(player, message, "Review")
    return review_of(night, player)


async def test_a_duel_is_reviewed_in_private_and_only_by_its_players(night):
    await night.start(night.ann, "tictactoe")
    table_id = night.table().components[0].children[0].custom_id.split(":")[1]
    early = await night.forge(night.ann, night.table(), f"review:{table_id}:0:")
    assert said(early) == "That game is still going."
    table = await night.finish(night.ann)
    assert labels(table)[-2:] == ["Play again", "Review"]
    review = await reviewed(night, night.ann, table)
    assert "gave up the tie" in review.content
    assert night.table().content == table.content
    assert "not playing at this table" in said(await night.press(night.bob, table, "Review"))

    await night.restart(down_for=20 * DAY)
    forged = await night.forge(night.ann, table, f"review:{table_id}:7:slip99")
    assert said(forged) == review.content
    assert night.table().content == table.content


async def test_a_game_with_no_review_shows_no_button(night, monkeypatch):
    monkeypatch.setattr(GAMES["tictactoe"], "has_review", False)
    await night.start(night.ann, "tictactoe")
    assert "Review" not in labels(await night.finish(night.ann))


async def test_a_word_is_chosen_from_the_list_and_shown_with_its_path(night):
    await night.start(night.ann, "boggle")
    best, second, *_ = words_of(night.table())
    await night.enter(night.ann, night.table(), second)
    await night.wait(200)
    listing = await reviewed(night, night.ann, night.table())
    assert re.search(rf"{best} \+\d+.*\n{second} \+\d+ ✓", listing.content)
    assert [option.label for option in menu_of(listing).options[:2]] == [best, second]

    await night.ann.select(listing, ["word1"], custom_id=menu_of(listing).custom_id)
    await night.wait(0.01)
    page = review_of(night, night.ann)
    assert page.id == listing.id
    assert "Found by: Ann" in page.content
    assert second in page.attachments[0].description
    await night.press(night.ann, page, "All words")
    assert review_of(night, night.ann).attachments == []

    onlookers = await reviewed(night, night.bob, night.table())
    assert re.search(rf"{second} \+\d+ · Ann", onlookers.content)
    assert "Your share" not in onlookers.content


@pytest.mark.slow
async def test_poker_is_charted_and_stepped_through_to_its_end(night):
    await night.start(night.ann, "chinesepoker")
    await night.finish(night.ann)
    summary = await reviewed(night, night.ann, night.hand(night.ann))
    assert "chance of winning" in summary.attachments[0].description
    await night.press(night.ann, summary, "Step through")
    page = review_of(night, night.ann)
    assert (page.id, page.content.count("```"), page.attachments) == (summary.id, 6, [])
    while not page.components[0].children[1].disabled:
        await night.press(night.ann, page, "Next")
        page = review_of(night, night.ann)
    assert "no cards left" in page.content


@pytest.mark.slow
async def test_the_daily_board_is_reviewed_from_the_next_day(night):
    await night.start(night.ann, "daily")
    await night.press(night.ann, night.hand(night.ann), "Start")
    sheet = night.hand(night.ann)
    best, table_id = words_of(sheet)[0], buttons(sheet)[0].custom_id.split(":")[1]
    await night.wait(200)
    assert not any("Review" in label for label in labels(night.hand(night.ann)))
    early = said(await night.forge(night.ann, sheet, f"review:{table_id}:0:word0"))
    assert "opens the next day" in early

    await night.restart(down_for=DAY + 300)
    await night.start(night.ann, "daily")
    await night.press(night.ann, night.hand(night.ann), "Review last board")
    assert f"{best} +" in review_of(night, night.ann).content


@pytest.mark.slow
@pytest.mark.parametrize("refusals", [0, 1])
async def test_a_night_ends_with_a_picture_unless_it_is_refused(night, refusals):
    party = await Party(night, night.ann, night.bob).begin(game="tictactoe", rounds=2)
    await party.play_round()
    assert "Review" in labels(party.own(night.ann))
    asked = await party.press(night.ann, "End night")
    if refusals:
        night.env.inject_error("PATCH", f"*/messages/{party.board.id}", status=403, code=50013)
    await night.press(night.ann, asked.response.message, button=buttons(asked.response.message)[0])
    await night.wait(5)
    assert "Play again" in labels(party.board)
    alts = [each.description for each in party.board.attachments]
    assert ["Bob" in alt for alt in alts] == [True] * (1 - refusals)
