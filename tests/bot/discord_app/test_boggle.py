"""Boggle rounds: chat, the form, and the clock."""

from games.boggle.dictionary import builtin
from games.boggle.solver import words_on
from tests.simulated import Server, board_of, code_block, is_over, labels, said, words_of


async def begin(night, **options):
    result = await night.start(night.ann, "boggle", **options)
    assert result.ephemeral
    return night.table(), words_of(night.table())


async def say(night, player, text, reply_to=None):
    """Send a message, and return the reactions it drew."""
    sent = await player.send(night.channel, text, reply_to=reply_to)
    await night.wait(0.01)
    message = next(each for each in night.channel.history() if each.id == sent.id)
    return [str(reaction.emoji) for reaction in message.reactions]


async def test_a_round_from_the_command_to_the_result_and_again(night):
    grid, words = await begin(night)
    assert grid.interaction_metadata is None
    assert "reply to this message" in grid.content
    assert "<t:" in grid.content
    assert await say(night, night.bob, f"**{words[0].upper()}**, {words[1]}", grid) == ["✅"]
    assert await say(night, night.ann, words[0], grid) == ["🔁"]
    await night.wait(90)
    assert f"({words[0]}, {words[1]})" in night.table().content
    assert "Computer: 0 points" not in night.table().content

    await night.wait(92)
    end = night.table()
    assert is_over(end)
    assert f"The board held {len(words_on(board_of(grid)))} words." in end.content
    assert "Nobody found: " in end.content
    assert "No finished games" in await night.stats(night.bob), "two words are too few to count"

    assert (await night.press(night.cat, end, "Play again")).ephemeral
    assert night.table().interaction_metadata is None
    assert "Cat: 0 points" in night.table().content


async def test_the_options(night):
    grid, _ = await begin(night, size=5, seconds=30, level="hard")
    assert len(board_of(grid)) == 5
    await night.wait(32)
    await night.press(night.ann, night.table(), "Play again")
    assert len(board_of(night.table())) == 5
    assert "· hard" in night.table().content


async def test_a_round_in_a_dm_takes_plain_messages(night):
    user = night.ann.user
    await user.slash("boggle")
    word = words_of(night.table(user.dm_channel))[0]
    await user.send_dm(word)
    await night.wait(182)
    assert f"({word})" in night.table(user.dm_channel).content


async def test_chat_that_arrives_empty_may_be_a_picture_and_gets_no_explanation(night):
    _, words = await begin(night)
    await say(night, night.bob, "just chatting")
    await say(night, night.ann, words[0])
    assert len(night.public()) == 1


async def test_with_the_intent_plain_messages_count_and_chatter_is_ignored(database_url):
    async with Server(database_url, reads_chat=True) as night:
        grid, words = await begin(night)
        assert "plain messages count" in grid.content
        assert await say(night, night.ann, words[0]) == ["✅"]
        assert await say(night, night.ann, "zzz hmmm zzz") == []
        assert await say(night, night.bob, words[1]) == []
        assert await say(night, night.bob, words[1], grid) == ["✅"]
        assert await say(night, night.bob, words[2]) == ["✅"]
        assert "hmmm" not in said(await night.press(night.ann, grid, "My words"))


async def test_edits_are_merged(night):
    grid, words = await begin(night, level="easy")
    for word in words[:4]:
        await say(night, night.ann, word, grid)
    await night.wait(3)
    assert len([each for each in night.env.http_requests if each.method == "PATCH"]) == 1
    assert ", ".join(words[:4]) in night.table().content


async def test_a_buried_grid_moves_down_twice_a_minute(night):
    grid, _ = await begin(night)
    seen = {grid.id}
    for _ in range(16):
        for _ in range(5):
            await say(night, night.cat, "chatter")
        await night.wait(5)
        (latest,) = night.public()
        seen.add(latest.id)
    assert len(seen) == 3
    assert code_block(latest) == code_block(grid)


async def test_the_form_shows_the_grid_and_gives_a_verdict_for_each_word(night):
    grid, words = await begin(night)
    await say(night, night.bob, words[1], grid)
    form = await night.press(night.ann, grid, "Enter words")
    shown = form.modal["components"][0]["content"]
    assert code_block(grid) in shown
    assert "<t:" in shown

    result = await night.submit(
        night.ann, form, f"{words[0]} {words[0]} {words[1]} ab zzzz pizzazz"
    )
    verdicts = [
        "Too short: ab",
        "Not in the dictionary: zzzz",
        "Not on this board: pizzazz",
        f"You already have it: {words[0]}",
        f"Someone else has it: {words[1]}",
    ]
    assert result.ephemeral
    assert labels(result.response.message) == ["Enter words"]
    for answer in (said(result), said(await night.press(night.ann, grid, "My words"))):
        assert all(line in answer for line in (f"{words[0]} +", *verdicts))
    assert words[2] in said(await night.enter(night.ann, night.hand(night.ann), words[2]))


async def test_a_form_opened_in_time_has_ten_seconds_of_grace(night):
    grid, words = await begin(night, seconds=30)
    early, late = [await night.press(each, grid, "Enter words") for each in (night.ann, night.bob)]
    await night.wait(38)
    assert "Nobody found" not in night.table().content
    assert await say(night, night.cat, words[2], grid) == ["⏰"]
    assert "Time is up" in said(await night.press(night.cat, grid, "Enter words"))
    assert "Accepted" in said(await night.submit(night.ann, early, words[0]))
    await night.wait(3)
    assert is_over(night.table())
    assert "over" in said(await night.submit(night.bob, late, words[1]))


async def test_only_the_starter_ends_a_round_which_is_then_unrated(night):
    grid, _ = await begin(night)
    assert "Only whoever started" in said(await night.press(night.bob, grid, "End round"))
    assert "already running" in said(await night.start(night.bob, "boggle", seconds=30))
    await night.press(night.ann, grid, "End round")
    assert "ended early" in night.table().content
    assert "No finished games" in await night.stats(night.ann)


async def test_a_round_ends_on_time_across_a_restart(night):
    grid, words = await begin(night)
    await say(night, night.ann, words[0], grid)
    await night.restart(down_for=100)
    assert await say(night, night.ann, words[1], grid) == ["✅"]
    await night.wait(78)
    assert not is_over(night.table())
    await night.wait(4)
    assert f"({words[0]}, {words[1]})" in night.table().content
    assert is_over(night.table())


async def test_unfamiliar_words_score_but_are_not_spelled_in_public(night):
    grid, _ = await begin(night)
    obscure = max(
        sorted(word for word in words_on(board_of(grid)) if not builtin().is_sayable(word)), key=len
    )
    assert await say(night, night.ann, obscure, grid) == ["✅"]
    await night.wait(182)
    assert "(1 word)" in night.table().content
    assert obscure not in night.table().content
    assert obscure in said(await night.press(night.ann, night.table(), "My words"))
    assert obscure not in await night.stats(night.bob, player=night.ann)


async def test_hints_end_when_a_second_person_joins(night):
    grid, words = await begin(night)
    assert "letters that starts with" in said(await night.press(night.ann, grid, "Hint"))
    await say(night, night.bob, words[0], grid)
    assert "only for games with one person" in said(await night.press(night.ann, grid, "Hint"))
    await night.wait(3)
    assert "Hint" not in labels(night.table())
    assert "hinted" in night.table().content


async def test_too_much_text_is_refused_at_the_limit(night):
    grid, words = await begin(night)
    assert await say(night, night.ann, f"{words[0]} " * 200, grid) == []
    assert "at most 1,000 characters" in night.public()[-1].content


async def test_a_reaction_tells_how_the_words_fared(night):
    grid, words = await begin(night)
    assert await say(night, night.ann, words[0], grid) == ["✅"]
    assert await say(night, night.bob, f"{words[1]} zzzz", grid) == ["🌓"]
    assert await say(night, night.bob, words[0], grid) == ["🔁"]
    assert await say(night, night.bob, "zzzz", grid) == ["❌"]


async def test_a_reply_that_is_corrected_in_time_counts(night):
    grid, words = await begin(night)
    sent = await night.bob.send(night.channel, f"{words[0]} zzzz", reply_to=grid)
    await night.wait(1)
    await night.bob.edit(sent, f"{words[0]} {words[1]}")
    await night.wait(3)
    corrected = next(each for each in night.channel.history() if each.id == sent.id)
    assert [str(each.emoji) for each in corrected.reactions] == ["✅"]
    assert f"({words[0]}, {words[1]})" in night.table().content


async def test_the_form_reuses_one_private_message(night):
    grid, words = await begin(night)
    for word in words[:4]:
        await night.enter(night.bob, grid, word)
        (verdict,) = night.private(night.bob)
        assert f"Accepted: {word}" in verdict.content


async def test_replies_do_not_count_under_paper_rules(night):
    grid, words = await begin(night, rules="paper")
    for word in words[:2]:
        assert await say(night, night.ann, word, grid) == []
    assert ["Lists are secret" in each.content for each in night.public()] == [False, True]
    assert words[0] not in said(await night.press(night.ann, grid, "My words"))


async def test_many_wrong_replies_draw_one_warning(night):
    grid, _ = await begin(night)
    for first in "abc":
        await say(night, night.ann, " ".join(f"{first}zz{each}" for each in "abcdefghijklmn"), grid)
    assert sum("a lot of wrong words" in each.content for each in night.public()) == 1
