"""What people do: ordinary play, everything at once, and nonsense."""

import asyncio

import pytest

from bot.discord_app.messages.feedback import REACTIONS_AT_ONCE
from bot.discord_app.router import COMMANDS_ALLOWED
from tests.databases import eventually
from tests.faults.scene import free_square, marks, table_id
from tests.faults.together import Scenarios
from tests.loopback import Button, Permission

scenarios = Scenarios()


@scenarios.add()
async def tic_tac_toe_is_played_to_the_records(scene):
    ann, table = scene.ann, await scene.start("tictactoe", level="hard")
    while "Play again" not in table.labels:
        await scene.square(ann, table)

    assert "Tic Tac Toe" in await scene.told(ann.slash(scene.channel, "stats"))
    assert "Ann" in await scene.told(ann.slash(scene.channel, "leaderboard", game="tictactoe"))
    await ann.click(table, "Play again")
    await scene.until(lambda: "Quit" in scene.channel.messages[-1].labels)


@scenarios.add("blackjack", "chinesepoker")
async def a_card_game_is_played_to_its_end(scene, game):
    table = await scene.start(game, level="easy")
    hand = await scene.hand(scene.ann)
    while "Play again" not in hand.labels:
        moves = [each for each in hand.buttons if each.custom_id.startswith("move:")]
        moves.sort(key=lambda each: each.label == "Stand")
        move = [each for each in moves if not each.disabled][-1]
        await scene.ann.click(hand, move)
        await scene.until(lambda move=move: move not in hand.buttons)

    await scene.until(lambda: "Play again" in table.labels)
    assert len(scene.database.results(table_id(table))) == 1


@scenarios.add()
async def boggle_takes_words_by_reply_and_by_form(scene):
    ann, grid = scene.ann, await scene.start("boggle")
    first, second, *_ = scene.words(grid)
    reply = scene.bob.say(scene.channel, first, reply_to=grid)
    assert await scene.until(lambda: reply.reactions) == ["✅"]

    form = (await ann.click(grid, "Enter words")).form
    assert f"Accepted: {second}" in await scene.told(ann.submit(form, second))
    await scene.end_round(ann, grid)
    await scene.until(lambda: "Play again" in scene.channel.seen_by(ann)[-1].labels)


@scenarios.add()
async def the_other_commands_answer_privately(scene):
    manager, channel = scene.discord.user("Meg", permissions=Permission.MANAGE_GUILD), scene.channel
    assert "/daily" in await scene.told(manager.slash(channel, "help"))
    assert "45" in await scene.told(manager.slash(channel, "settings", turn_seconds=45))

    attempt = await scene.reply(manager.slash(channel, "daily"))
    await manager.click(attempt, "Start")
    await scene.until(lambda: "Enter words" in attempt.labels)
    form = (await manager.click(attempt, "Enter words")).form
    await manager.submit(form, scene.words(attempt)[0])
    await scene.until(lambda: "Accepted" in attempt.content)
    assert channel.messages == []


@scenarios.add()
async def replies_with_the_ping_off_get_one_explanation(scene):
    grid = await scene.start("boggle")
    first, second, third, *_ = scene.words(grid)
    for word in (first, second):
        scene.bob.say(scene.channel, word, reply_to=grid, ping=False)
    heard = scene.bob.say(scene.channel, third, reply_to=grid)

    def explanations():
        return [each for each in scene.channel.messages if "couldn't read" in each.content]

    await scene.until(lambda: heard.reactions and explanations())
    await scene.settled()
    assert len(explanations()) == 1


@scenarios.add()
async def reactions_are_dropped_when_behind_but_the_words_count(scene):
    grid = await scene.start("boggle", level="easy")
    words = scene.words(grid)[:10]
    stall = scene.faults.stall("PUT", f"/channels/{scene.channel.id}/.*/reactions/")
    replies = [scene.ann.say(scene.channel, word, reply_to=grid) for word in words]
    await eventually(lambda: len(scene.saved(grid).state.sheets[0].words) == len(words))
    await scene.caught_up()

    stall.release()
    await scene.until(lambda: sum(bool(each.reactions) for each in replies) == REACTIONS_AT_ONCE)
    latest = scene.ann.say(scene.channel, "zzzz", reply_to=grid)
    await scene.until(lambda: latest.reactions)
    assert sum(bool(each.reactions) for each in replies) == REACTIONS_AT_ONCE


@scenarios.add()
async def of_nine_squares_clicked_at_once_one_is_played(scene):
    table = await scene.start("tictactoe")
    await asyncio.gather(*(scene.ann.click(table, square) for square in table.buttons[:9]))

    await scene.until(lambda: marks(table) == 2)
    await scene.settled()
    assert scene.saved(table).turn == 2
    assert {marks(version) for version in table.versions} == {0, 2}


@scenarios.add()
async def of_two_people_who_take_the_last_seat_one_gets_it(scene):
    table = await scene.start("tictactoe", open=True)
    clicks = [person.click(table, "Join") for person in (scene.bob, scene.cat)]
    await asyncio.gather(*clicks)

    _, seated = (seat.user_id for seat in scene.saved(table).seats)
    (late,) = (click for click in clicks if click.user.id != seated)
    assert "already started" in await scene.told(late)


@scenarios.add()
async def of_two_commands_at_once_one_opens_a_table(scene):
    await asyncio.gather(
        *(person.slash(scene.channel, "boggle") for person in (scene.ann, scene.bob))
    )
    await scene.until(lambda: scene.channel.messages)
    await scene.settled()
    assert len(scene.database.claims(scene.channel.id)) == len(scene.channel.messages) == 1


@scenarios.add()
async def an_event_that_arrives_twice_takes_effect_once(scene):
    command = scene.ann.slash(scene.channel, "tictactoe")
    command.deliver()
    table = (await command).message
    await scene.until(lambda: table.buttons)
    click = scene.ann.click(table, free_square(table))
    click.deliver()
    await click
    click.deliver()
    await scene.settled()

    assert scene.channel.messages == [table]
    assert scene.saved(table).turn == 2


@scenarios.add()
async def a_chat_message_that_arrives_twice_gets_one_verdict(scene):
    grid = await scene.start("boggle")
    reply = scene.ann.say(scene.channel, scene.words(grid)[0], reply_to=grid)
    reply.deliver()
    later = scene.ann.say(scene.channel, "zzzz", reply_to=grid)
    await scene.until(lambda: later.reactions)
    assert reply.reactions == ["✅"]


@scenarios.add()
async def malformed_button_ids_are_refused_and_change_nothing(scene):
    table = await scene.start("tictactoe")
    before = scene.saved(table)
    verb, key, turn, _ = free_square(table).custom_id.split(":")
    refusals = {
        "don't know that": [
            *("", ":::", "x" * 100, "🂡:\0:\n:"),
            f"nonsense:{key}:0:",
            f"{verb}:{'f' * 16}:0:4",
            f"{verb}:{key}:-1:4",
            f"{verb}:{key}:{turn}:[[[",
            f'{verb}:{key}:{turn}:"4"',
        ],
        "no longer": [f"{verb}:1:0:4"],
        "square": [f"{verb}:{key}:{turn}:9", f"{verb}:{key}:{turn}:-1"],
    }
    clicks = {
        scene.ann.click(table, Button(custom_id)): reason
        for reason, ids in refusals.items()
        for custom_id in ids
    }
    for click, reason in clicks.items():
        assert reason in await scene.told(click)
    assert scene.saved(table) == before


@scenarios.add()
async def a_flood_of_junk_is_refused_at_the_stated_limit(scene):
    grid, junk = await scene.start("boggle"), "`@x\u202e " * 800
    form = (await scene.ann.click(grid, "Enter words")).form
    assert "up to 1,000 characters" in await scene.told(scene.ann.submit(form, junk))

    scene.ann.say(scene.channel, junk, reply_to=grid)
    await scene.until(lambda: "up to 1,000 characters" in scene.channel.messages[-1].content)
    word = scene.bob.say(scene.channel, scene.words(grid)[0], reply_to=grid)
    assert await scene.until(lambda: word.reactions) == ["✅"]


@scenarios.add()
async def a_flood_of_commands_is_refused_and_others_are_served(scene):
    flood = [scene.bob.slash(scene.channel, "help") for _ in range(COMMANDS_ALLOWED + 30)]
    table = await scene.start("tictactoe")
    answers = [await scene.told(command) for command in flood]

    assert sum("20 commands every 10 seconds" in answer for answer in answers) == 30
    await scene.square(scene.ann, table)


test_on_a_slow_network = scenarios.as_tests()
test_with_no_delay = pytest.mark.slow(scenarios.as_tests(round_trip=None, check_spec=True))
