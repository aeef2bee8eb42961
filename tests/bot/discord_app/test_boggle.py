"""Boggle rounds: chat, the form, and the clock."""

import re

from games.boggle.board import points
from games.boggle.dictionary import builtin
from games.boggle.solver import words_on
from tests.simulated import Server, board_of, code_block, is_over, labels, said, words_of


async def begin(server, **options):
    await server.start(server.ann, "boggle", **options)
    assert server.private(server.ann) == []
    return server.table(), words_of(server.table())


async def say(server, player, text, reply_to=None):
    """Send a message, and return the reactions it drew."""
    sent = await player.send(server.channel, text, reply_to=reply_to)
    await server.wait(0.01)
    message = next(each for each in server.channel.history() if each.id == sent.id)
    return [str(reaction.emoji) for reaction in message.reactions]


async def test_a_round_from_the_command_to_the_result_and_again(server):
    grid, words = await begin(server)
    assert grid.interaction_metadata is None
    assert "Reply to this" in grid.content
    assert "<t:" in grid.content
    assert await say(server, server.bob, f"**{words[0].upper()}**, {words[1]}", grid) == ["✅"]
    assert await say(server, server.ann, words[0], grid) == ["🔁"]
    assert await say(server, server.ann, words[-1], grid) == ["✅"]
    await server.wait(90)
    assert f"({words[0]}, {words[1]})" in server.table().content
    assert "🤖 Bolt: 0 points" not in server.table().content
    assert "Reply to this" not in server.table().content

    await server.wait(92)
    end = server.table()
    assert is_over(end)
    assert f"{len(words_on(board_of(grid)))} words on the board" in end.content
    assert "Nobody found: " in end.content
    assert "No finished games" in await server.stats(server.bob), "two words are too few to count"

    await server.press(server.cat, end, "Play again")
    assert server.private(server.cat) == []
    assert server.table().interaction_metadata is None
    await server.enter(server.cat, server.table(), words_of(server.table())[0])
    await server.wait(5)
    assert "Cat: " in server.table().content
    assert "Ann: " not in server.table().content


async def test_the_options(server):
    grid, _ = await begin(server, size=5, seconds=30, level="hard")
    assert len(board_of(grid)) == 5
    await server.wait(32)
    await server.press(server.ann, server.table(), "Play again")
    assert len(board_of(server.table())) == 5
    assert "· hard" in server.table().content


async def test_a_round_in_a_dm_takes_plain_messages(server):
    user = server.ann.user
    await user.slash("boggle")
    word = words_of(server.table(user.dm_channel))[0]
    await user.send_dm(word)
    await server.wait(182)
    assert f"({word})" in server.table(user.dm_channel).content


async def test_chat_that_arrives_empty_may_be_a_picture_and_gets_no_explanation(server):
    _, words = await begin(server)
    await say(server, server.bob, "just chatting")
    await say(server, server.ann, words[0])
    assert len(server.public()) == 1


async def test_with_the_intent_plain_messages_count_and_chatter_is_ignored(database_url):
    async with Server(database_url, reads_chat=True) as server:
        grid, words = await begin(server)
        assert "just type in the channel" in said(await server.press(server.ann, grid, "Rules"))
        assert await say(server, server.ann, words[0]) == ["✅"]
        assert await say(server, server.ann, "zzz hmmm zzz") == []
        assert await say(server, server.bob, words[1]) == []
        assert await say(server, server.bob, words[1], grid) == ["✅"]
        assert await say(server, server.bob, words[2]) == ["✅"]
        assert "hmmm" not in said(await server.press(server.ann, grid, "My words"))


async def test_edits_are_merged(server):
    grid, words = await begin(server, level="easy")
    for word in words[:4]:
        await say(server, server.ann, word, grid)
    await server.wait(3)
    assert len([each for each in server.env.http_requests if each.method == "PATCH"]) == 1
    assert ", ".join(words[:4]) in server.table().content


async def test_a_grid_follows_chat_down_but_not_more_often_than_once_in_six_seconds(server):
    grid, _ = await begin(server)
    seen = set()
    for _ in range(20):
        for _ in range(5):
            await say(server, server.cat, "chatter")
        await server.wait(3)
        seen.add(server.table().id)
    assert 8 <= len(seen) <= 11
    await server.wait(40)
    (latest,) = server.public()
    assert code_block(latest) == code_block(grid)


async def test_a_grid_that_has_moved_is_kept_for_whoever_has_its_form_open(server):
    grid, words = await begin(server)
    form = await server.press(server.ann, grid, "Enter words")
    for _ in range(10):
        await say(server, server.cat, "chatter")
    await server.wait(120)
    assert server.table().id != grid.id
    assert f"{words[0]} +" in said(await server.submit(server.ann, form, words[0]))
    await server.wait(31)
    assert len(server.public()) == 1


async def test_the_form_shows_the_grid_and_gives_a_verdict_for_each_word(server):
    grid, words = await begin(server)
    await say(server, server.bob, words[1], grid)
    form = await server.press(server.ann, grid, "Enter words")
    shown = form.modal["components"][0]["content"]
    assert code_block(grid) in shown
    assert "<t:" in shown

    result = await server.submit(
        server.ann, form, f"{words[0]} {words[0]} {words[1]} ab zzzz pizzazz"
    )
    verdicts = [
        "Too short: ab",
        "Not in the dictionary: zzzz",
        "Not on this board: pizzazz",
        f"You already have: {words[0]}",
        f"Someone else got there first: {words[1]}",
    ]
    assert result.ephemeral
    assert labels(result.response.message) == ["Enter words"]
    for answer in (said(result), said(await server.press(server.ann, grid, "My words"))):
        assert all(line in answer for line in (f"{words[0]} +", *verdicts))
    assert words[2] in said(await server.enter(server.ann, server.hand(server.ann), words[2]))


async def test_a_form_opened_in_time_has_ten_seconds_of_grace(server):
    grid, words = await begin(server, seconds=30)
    early, late = [
        await server.press(each, grid, "Enter words") for each in (server.ann, server.bob)
    ]
    await server.wait(38)
    assert "Nobody found" not in server.table().content
    assert await say(server, server.cat, words[2], grid) == ["⏰"]
    assert "Time's up" in said(await server.press(server.cat, grid, "Enter words"))
    assert "Accepted" in said(await server.submit(server.ann, early, words[0]))
    await server.wait(3)
    assert is_over(server.table())
    assert f"don't count: {words[1]}" in said(await server.submit(server.bob, late, words[1]))


async def test_only_the_starter_ends_a_round_which_is_then_unrated(server):
    grid, _ = await begin(server)
    assert "Only whoever started" in said(await server.press(server.bob, grid, "End round"))
    assert "already a round going" in said(await server.start(server.bob, "boggle", seconds=30))
    asked = (await server.press(server.ann, grid, "End round")).response.message
    assert not is_over(server.table())
    await server.press(server.ann, asked, "Yes, end it")
    assert "This round doesn't count" in server.table().content
    assert "No finished games" in await server.stats(server.ann)


async def test_a_round_ended_while_ahead_says_that_it_is_a_tie(server):
    grid, words = await begin(server)
    await say(server, server.ann, words[0], grid)
    asked = (await server.press(server.ann, grid, "End round")).response.message
    await server.press(server.ann, asked, "Yes, end it")
    assert "it counts as an unrated tie" in server.table().content
    assert re.search(r"match +0 +0 +1", await server.stats(server.ann))


async def test_short_misses_in_plain_chat_get_a_verdict_but_never_count_against_you(database_url):
    async with Server(database_url, reads_chat=True) as server:
        grid, words = await begin(server)
        wrong = [word[::-1] for word in words[:3]]
        assert await say(server, server.ann, " ".join(wrong)) == ["❌"]
        assert await say(server, server.ann, "zzzq qqqz") == []
        assert await say(server, server.ann, "ok I am off to lunch") == []
        sheet = said(await server.press(server.ann, grid, "My words"))
        assert ", ".join([*wrong, "zzzq", "qqqz"]) in sheet
        assert "lunch" not in sheet
        for _ in range(15):
            wrong = [word + word[-1] for word in wrong]
            await say(server, server.ann, " ".join(wrong))
        assert "wrong words" not in said(await server.press(server.ann, grid, "My words"))


async def test_the_rules_give_the_grid_in_words_and_the_form_says_when_to_send(server):
    grid, _ = await begin(server)
    first_row = ", ".join(code_block(grid).split()[:4])
    assert f"Row 1: {first_row}" in said(await server.press(server.bob, grid, "Rules"))
    form = await server.press(server.bob, grid, "Enter words")
    assert "Submit before the end" in str(form.modal)


async def test_unfamiliar_words_score_but_are_not_spelled_in_public(server):
    grid, _ = await begin(server)
    obscure = max(
        sorted(word for word in words_on(board_of(grid)) if not builtin().is_sayable(word)), key=len
    )
    assert await say(server, server.ann, obscure, grid) == ["✅"]
    await server.wait(182)
    assert "(1 word)" in server.table().content
    assert obscure not in server.table().content
    assert obscure in said(await server.press(server.ann, server.table(), "My words"))
    assert obscure not in await server.stats(server.bob, player=server.ann)


async def test_hints_end_when_a_second_person_joins(server):
    grid, words = await begin(server)
    assert "letters that starts with" in said(await server.press(server.ann, grid, "Hint"))
    await say(server, server.bob, words[0], grid)
    assert "only for games against the computer" in said(
        await server.press(server.ann, grid, "Hint")
    )
    await server.wait(3)
    assert "Hint" not in labels(server.table())
    assert "hint used" in server.table().content


async def test_too_much_text_is_refused_at_the_limit(server):
    grid, words = await begin(server)
    assert await say(server, server.ann, f"{words[0]} " * 200, grid) == []
    assert "up to 1,000 characters" in server.public()[-1].content


async def test_a_reaction_tells_how_the_words_fared(server):
    grid, words = await begin(server)
    assert await say(server, server.ann, words[0], grid) == ["✅"]
    assert await say(server, server.bob, f"{words[1]} zzzz", grid) == ["🌓"]
    assert await say(server, server.bob, words[0], grid) == ["🔁"]
    assert await say(server, server.bob, "zzzz", grid) == ["❌"]


async def test_a_reply_that_is_corrected_in_time_counts(server):
    grid, words = await begin(server)
    sent = await server.bob.send(server.channel, f"{words[0]} zzzz", reply_to=grid)
    await server.wait(1)
    await server.bob.edit(sent, f"{words[0]} {words[1]}")
    await server.wait(3)
    corrected = next(each for each in server.channel.history() if each.id == sent.id)
    assert [str(each.emoji) for each in corrected.reactions] == ["✅"]
    assert f"({words[0]}, {words[1]})" in server.table().content


async def test_the_form_reuses_one_private_message(server):
    grid, words = await begin(server)
    for word in words[:4]:
        await server.enter(server.bob, grid, word)
        (verdict,) = server.private(server.bob)
        assert f"Accepted: {word}" in verdict.content


async def test_replies_do_not_count_under_paper_rules(server):
    grid, words = await begin(server, rules="paper")
    for word in words[:2]:
        assert await say(server, server.ann, word, grid) == []
    assert ["Words are secret" in each.content for each in server.public()] == [False, True]
    assert words[0] not in said(await server.press(server.ann, grid, "My words"))


async def test_a_party_round_keeps_lists_secret_and_doubles_a_word_that_only_one_found(server):
    grid, words = await begin(server, rules="party", level="easy", seconds=30)
    own, shared = words[0], words[-1]
    await server.enter(server.ann, grid, f"{own} {shared}")
    await server.enter(server.bob, grid, shared)
    assert own not in server.table().content
    await server.wait(45)
    sheet = said(await server.press(server.ann, server.table(), "My words"))
    assert f"{own} +{2 * points(own)}" in sheet
    assert f"{shared} +{points(shared)}" in sheet
    await server.press(server.ann, server.table(), "Review")
    await server.wait(1)
    assert f"(+{points(own)})" in server.private(server.ann)[-1].content


async def test_many_wrong_replies_draw_one_warning(server):
    grid, _ = await begin(server)
    for first in "abc":
        await say(
            server, server.ann, " ".join(f"{first}zz{each}" for each in "abcdefghijklmn"), grid
        )
    assert sum("Careful, " in each.content for each in server.public()) == 1
