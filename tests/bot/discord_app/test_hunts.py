"""A board for the whole channel, and Keep going."""

import re

import pytest

from bot.tables.steps.deadlines import DAY, HOUR
from games.boggle import together
from games.boggle.dictionary import Tier, builtin
from games.boggle.solver import words_on
from tests.simulated import board_of, is_over, labels, said


def wanted(grid):
    return sorted(together.required(board_of(grid), "en"), key=lambda word: (-len(word), word))


async def begin(server):
    await server.start(server.ann, "boggle", rules="together")
    return wanted(server.table())


async def reply(server, person, text, grid=None):
    message = await person.send(server.channel, text, reply_to=grid or server.table())
    await server.wait(7)
    return message


async def test_everyone_hunts_one_board_and_the_last_word_is_celebrated_once(server):
    first, *most, last = await begin(server)
    assert f"0 of {len(most) + 2} words found" in server.table().content
    rare = min(words_on(board_of(server.table())) - {first, *most, last})
    await reply(server, server.bob, f"{first} {rare}")
    await server.restart(down_for=HOUR)
    assert f"Someone else got there first: {first}" in said(
        await server.enter(server.cat, server.table(), " ".join((first, *most)))
    )
    await server.wait(40)
    assert f"Left: 1 with {len(last)} letters\n" in server.table().content
    assert f"Cat: {len(most)} · Bob: 1" in server.table().content

    await server.restart()
    before = server.table().id
    await reply(server, server.ann, last)
    await server.restart()
    await server.wait(40)
    (result,) = (each for each in server.public() if "Every word is found" in each.content)
    assert result.id > before
    assert f"Ann found the last one: {last}" in result.content
    assert "Plus 1 bonus word" in result.content
    assert "No finished games" in await server.stats(server.cat)


async def test_it_ends_after_a_day_with_each_share_and_the_words_missed(server):
    longest, *words = await begin(server)
    await reply(server, server.bob, " ".join(words[:10]))
    await server.time_passes(DAY - 30)
    await server.restart(down_for=100)
    assert not is_over(server.table())

    await server.wait(40)
    assert f"Bob: {round(1000 / (len(words) + 1))}%" in server.table().content
    assert f"Missed: {longest}" in server.table().content
    await server.press(server.cat, server.table(), "Play again")
    assert "### 0 of " in server.table().content


async def test_it_runs_beside_a_timed_round_and_takes_no_plain_chat(server):
    words, hunt = await begin(server), server.table()
    await server.start(server.ann, "boggle", level="easy")
    await reply(server, server.bob, words[0], hunt)
    await server.bob.send(server.channel, words[1])
    await server.wait(40)

    grids = [each.content for each in server.public()]
    assert sum("### 1 of " in each and "Bob: 1" in each for each in grids) == 1
    assert sum("Find words" in each and "Bob" not in each for each in grids) == 1


async def test_the_grid_moves_down_only_when_someone_plays(server):
    words, grid = await begin(server), server.table()
    for _ in range(12):
        await server.cat.send(server.channel, "so\nwhat\nelse")
    await server.wait(10)
    assert server.table().id == grid.id

    await reply(server, server.bob, words[0])
    assert server.table().id > grid.id
    await reply(server, server.cat, words[1], grid)
    assert "### 2 of " in server.table().content


async def test_hints_are_rationed_and_in_the_end_spell_the_word(server):
    longest, *others = await begin(server)
    await server.enter(server.bob, server.table(), " ".join(others))
    clues = []
    for _ in range(3):
        await server.press(server.cat, server.table(), "Hint")
        clues += re.findall(r"💡 (\w+)…", server.table().content)
    assert all(longest.upper().startswith(each) for each in clues)
    assert len(set(clues)) == 3
    assert "another in 60 minutes" in said(await server.press(server.ann, server.table(), "Hint"))

    await server.time_passes(HOUR)
    await server.press(server.cat, server.table(), "Hint")
    assert f"💡 {clues[-1]}…" not in server.table().content


async def test_a_day_of_wrong_guesses_puts_nobody_out(server):
    words = await begin(server)
    misses = " ".join(f"zz{a}{b}" for a in "abcdefg" for b in "abcdefg")
    answer = said(await server.enter(server.bob, server.table(), f"{misses} {words[0]}"))
    assert "out of this round" not in answer
    assert f"Accepted: {words[0]}" in answer


def test_a_word_that_may_not_be_printed_is_never_required():
    board = ("shit", "aeor", "ntls", "dgce")
    muted = {word for word in words_on(board) if builtin().tier(word) is Tier.MUTED_COMMON}
    assert muted
    assert muted.isdisjoint(together.required(board, "en"))


async def test_the_button_of_the_daily_post_starts_one_and_then_brings_it_back(server):
    for person in (server.ann, server.bob):
        post = (await server.start(person, "help")).response.message
        await server.forge(person, post, "hunt:0:0:boggle")
    (grid,) = server.public()
    assert "### 0 of " in grid.content


async def test_a_channel_has_one_which_comes_back_however_often_it_is_deleted(server):
    words = await begin(server)
    for _ in range(4):
        await server.member("Mod", manage_messages=True).delete(server.table())
        await server.wait(1)
    assert server.public() == []
    await server.start(server.bob, "boggle", rules="together")
    assert wanted(server.table()) == words


@pytest.mark.parametrize("person", ["ann", "cat"])
async def test_keep_going_is_private_has_no_clock_and_changes_no_record(server, person):
    await server.start(server.ann, "boggle", seconds=30)
    first, second, *rest = wanted(server.table())
    await server.enter(server.ann, server.table(), first)
    await server.wait(45)
    player, result = getattr(server, person), server.table()
    stats = await server.stats(player)

    await server.press(player, result, "Keep going")
    assert f"### {int(player is server.ann)} of " in server.hand(player).content
    await server.enter(player, server.hand(player), second)
    await server.time_passes(3 * DAY)
    await server.press(player, result, "Keep going")
    assert f"{second} +" in server.hand(player).content
    await server.press(player, server.hand(player), "Hint")
    assert "💡" in server.hand(player).content

    await server.enter(player, server.hand(player), " ".join((first, *rest)))
    assert "Every word is found" in server.hand(player).content
    assert await server.stats(player) == stats
    assert [each.content for each in server.public()] == [result.content]


async def test_keep_going_gives_nothing_away_while_the_daily_board_is_open(server):
    await server.press(
        server.ann, (await server.start(server.ann, "daily")).response.message, "Start"
    )
    await server.wait(200)
    result = server.hand(server.ann)
    await server.press(server.ann, result, "Keep going")
    sheet = server.hand(server.ann)
    assert labels(sheet) == ["Enter words", "Rules"]
    hint = sheet.components[0].children[0].custom_id.replace("form", "hint")
    assert "no hints yet" in said(await server.forge(server.ann, sheet, hint))

    await server.time_passes(DAY)
    await server.press(server.ann, result, "Keep going")
    assert "Hint" in labels(server.hand(server.ann))
    await server.forge(server.ann, server.hand(server.ann), hint.replace("hint", "quit!"))
    await server.press(server.ann, result, "Keep going")
    assert f"Missed: {wanted(sheet)[0]}" in server.hand(server.ann).content
