"""/challenge, from its card to its end."""

import re
from random import Random

import pytest

from bot.features.challenges.handlers.opening import MOST_OPEN
from bot.features.challenges.steps.card import GRACE, KEPT_SECONDS, OPEN_SECONDS
from games.chinese_poker import estimates, rules, shared_deals
from tests.simulated import CARD, board_of, labels, moves, said, words_of


def card(server):
    return [each for each in server.public() if "challenge" in each.content][-1]


async def hunt(server, person, which, on=None):
    """Play the board, finding that slice of its words. Return all of them."""
    await server.press(person, on or card(server), "Play")
    words = words_of(server.hand(person))
    await server.enter(person, server.hand(person), " ".join(words[which]))
    await server.time_passes(200)
    await server.wait(6)
    return words


async def play_cards(server, person, first):
    """Play the deal, with that button as the first real choice. Return every hand that was seen."""
    await server.press(person, card(server), "Play")
    seen = []
    while offered := moves(hand := server.hand(person)):
        seen.append(hand.content)
        await server.press(person, hand, button=offered[-1 if len(seen) > 1 else first])
    await server.wait(4)
    return seen


async def test_two_play_one_board_in_private_and_then_see_where_they_differed(server):
    await server.start(server.ann, "challenge", opponent=server.bob)
    assert "between two other people" in said(await server.press(server.cat, card(server), "Play"))
    words = await hunt(server, server.ann, slice(2))
    assert re.search(r"🥇 Ann: \d+ points", card(server).content)
    assert "```" not in card(server).content
    assert not set(words[:2]) & set(re.findall(r"\w+", card(server).content))
    assert "only for those who have played" in said(
        await server.press(server.bob, card(server), "Results")
    )

    assert await hunt(server, server.bob, slice(1, 8)) == words
    (result,) = server.public()
    assert "Bob wins the challenge" in result.content
    assert server.pings() == ["Bob", "Bob", "Ann"]
    compared = said(await server.press(server.ann, result, "Results"))
    assert f"Only you: {words[0]}\nOnly Bob: {words[2]}" in compared
    assert "Both of you: 1 word" in compared
    assert "You found 2 of" in said(await server.press(server.ann, result, "Review"))
    assert "Bob leads you 1–0" in await server.stats(server.ann, player=server.bob)
    assert "rating" not in await server.stats(server.bob)

    await server.time_passes(3600)
    await server.press(server.ann, result, "Rematch")
    await server.press(server.bob, result, "Rematch")
    assert len(server.public()) == 2
    assert server.pings() == ["Bob", "Bob", "Ann", "Bob"]


async def test_a_leader_is_told_once_and_the_review_waits_for_the_end(server):
    await server.start(server.ann, "challenge")
    first = card(server)
    await hunt(server, server.ann, slice(2), first)
    await hunt(server, server.bob, slice(4), first)
    await hunt(server, server.cat, slice(3), first)
    assert server.pings() == ["Ann"]
    assert "Bob has overtaken you" in server.public()[-1].content
    own = (await server.press(server.ann, card(server), "Results")).response.message
    assert "Your place: #3 of 3" in own.content
    review = own.components[0].children[0].custom_id.replace("keepgoing", "review")
    assert "has to wait" in said(await server.forge(server.ann, own, review))
    menu = own.components[1].children[0]
    await server.ann.select(own, [menu.options[1].value], custom_id=menu.custom_id)
    assert "Only Cat: " in server.hand(server.ann).content
    await server.press(server.ann, own, "Keep going")
    assert "Hint" not in labels(server.hand(server.ann))

    await server.time_passes(OPEN_SECONDS)
    await server.wait(6)
    await server.time_passes(3600)
    await server.wait(6)
    (result,) = server.public()
    assert "Bob wins the challenge" in result.content
    assert server.pings() == ["Ann", "Bob", "Cat", "Ann"]
    assert "You found 2 of" in said(await server.forge(server.ann, own, review))
    late = server.member("Dan")
    play = first.components[0].children[0].custom_id
    assert "has closed" in said(await server.forge(late, result, play))

    await server.time_passes(KEPT_SECONDS)
    await server.wait(6)
    assert "too old" in said(await server.press(server.ann, result, "Rematch"))
    assert "You lead Ann 1–0" in await server.stats(server.cat, player=server.ann)


async def test_the_same_moves_get_the_same_replies_and_the_parting_is_shown(server):
    await server.start(server.ann, "challenge", game="chinesepoker")
    anns = await play_cards(server, server.ann, -1)
    assert await play_cards(server, server.bob, -1) == anns
    assert "You both made the same moves" in server.hand(server.bob).content
    assert not CARD.search(card(server).content)

    assert (await play_cards(server, server.cat, 0))[0] == anns[0]
    compared = server.hand(server.cat).content
    assert re.search(r"parted at move \d", compared)
    assert "The computer on hard: " in compared


def test_a_deal_can_be_won_or_lost():
    for seed in range(3):
        state, par = shared_deals.deal(Random(seed))
        assert 0.25 <= estimates.chances([rules.view(state, 0)])[0] <= 0.75
        assert -18 <= par < 0 or 102 <= par <= 136


async def test_an_attempt_begun_in_time_may_finish_and_is_then_stopped_as_it_stands(server):
    await server.start(server.ann, "challenge", game="chinesepoker")
    await server.press(server.bob, card(server), "Play")
    await server.time_passes(OPEN_SECONDS)
    await server.wait(6)
    await server.press(server.bob, card(server), "Play")
    assert moves(server.hand(server.bob))

    await server.time_passes(GRACE)
    await server.wait(6)
    assert "Bob: 18 cards left" in card(server).content


@pytest.mark.parametrize("way", ["quitting", "a restart", "another channel", "deleting"])
async def test_nobody_gets_a_second_try(server, way):
    await server.start(server.ann, "challenge")
    await server.press(server.bob, card(server), "Play")
    sheet = server.hand(server.bob)
    if way == "quitting":
        quit_ = sheet.components[0].children[0].custom_id.replace("form", "quit!")
        await server.forge(server.bob, sheet, quit_)
    elif way == "a restart":
        await server.wait(100)
        await server.restart(down_for=3600)
    elif way == "deleting":
        question = await server.ask_to_delete(server.bob)
        done = await server.press(server.bob, question, "Yes, delete everything")
        assert "you've had your try" in said(done)
    else:
        await server.wait(200)
    asked_in = card(server)
    if way == "another channel":
        elsewhere = server.guild.create_text_channel("other")
        asked_in = (await server.bob.slash(elsewhere, "help")).response.message

    play = card(server).components[0].children[0].custom_id
    expected = {"a restart": r"You have 8\d seconds left", "deleting": "You've had your try"}
    answer = said(await server.forge(server.bob, asked_in, play))
    assert re.search(expected.get(way, "Your result: 0 points"), answer)


async def test_whoever_deletes_their_data_leaves_the_card_and_the_other_plays_on(server):
    await server.start(server.ann, "challenge", opponent=server.bob)
    await hunt(server, server.ann, slice(5))
    await server.press(server.ann, await server.ask_to_delete(server.ann), "Yes, delete everything")
    await server.wait(6)
    assert "Ann" not in card(server).content

    await hunt(server, server.bob, slice(1))
    assert "Bob wins the challenge" in card(server).content


async def test_it_can_be_called_off_only_by_someone_who_has_not_seen_it(server):
    await server.start(server.ann, "challenge", opponent=server.bob)
    await hunt(server, server.ann, slice(1))
    for person, reason in ((server.ann, "You've played this one"), (server.cat, "Only its host")):
        assert reason in said(await server.press(person, card(server), "Cancel"))
    await server.press(server.bob, card(server), "Cancel")
    assert "turned down" in card(server).content

    again = await server.start(server.ann, "challenge", opponent=server.bob)
    assert "didn't ping them again" in said(again)
    assert server.pings() == ["Bob"]


async def test_open_challenges_are_limited(server):
    for number in range(MOST_OPEN):
        await server.start(server.ann, "challenge", opponent=server.member(f"F{number}"))
    assert "5 challenges open" in said(await server.start(server.ann, "challenge"))
    await server.press(server.ann, card(server), "Cancel")
    assert "challenges everyone" in said(await server.start(server.ann, "challenge"))


async def test_a_deleted_card_comes_back_with_the_same_board(server):
    await server.start(server.ann, "challenge")
    await server.press(server.bob, card(server), "Play")
    for _ in range(4):
        await server.member("Mod", manage_messages=True).delete(card(server))
        await server.wait(4)
    assert server.public() == []

    await server.start(server.ann, "challenge")
    await server.press(server.ann, card(server), "Play")
    assert board_of(server.hand(server.ann)) == board_of(server.hand(server.bob))
