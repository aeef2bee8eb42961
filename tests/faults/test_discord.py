"""What Discord does: failed requests, lost messages and channels, and a gateway that drops."""

import asyncio
from itertools import product
from typing import NamedTuple

import pytest

from bot.discord_app.messages.sync.public import MOST_REPOSTS
from tests.databases import eventually
from tests.faults.drawings import CardWatch, assert_all_fresh
from tests.faults.monkey import TROUBLES
from tests.faults.scene import Scene, free_square, marks, table_id
from tests.faults.together import Scenarios
from tests.loopback import Message, Permission

scenarios, long = Scenarios(), Scenarios()


class Duel(NamedTuple):
    """Blackjack for two. Moves are made on private hands, so the table needs an edit of its own."""

    scene: Scene
    table: Message
    hands: dict
    edits: str
    """The path by which the table will be edited."""

    async def stand(self, person):
        hand = self.scene.latest(self.hands[person])
        if "Refresh" in hand.labels:
            await person.click(hand, "Refresh")
        return await person.click(await self.scene.until_turn(hand), "Stand")

    def progress(self):
        """For each version of the table: 0 as dealt, 1 once Ann has stood, 2 when it is over."""
        _lobby, *versions = self.table.versions
        return [int("stood" in each.content) if "??" in each.content else 2 for each in versions]


async def deal(scene, *, tokens_expired=False):
    table = await scene.start("blackjack", opponent=scene.bob)
    joining = await scene.bob.click(table, "Join")
    hands = {person: await scene.hand(person) for person in (scene.ann, scene.bob)}
    await scene.settled(1)
    if tokens_expired:
        scene.discord.expire_tokens(scene.channel)
        return Duel(scene, table, hands, f"/channels/{scene.channel.id}/messages/{table.id}")
    return Duel(scene, table, hands, f"/{joining.token}/messages/{table.id}")


async def closes(scene, table):
    await eventually(lambda: scene.saved(table).ending)
    assert scene.saved(table).ending.cause == "unreachable"
    assert scene.database.claims(table.channel.id) == []
    assert scene.database.results(table_id(table)) == []


async def reposted(scene, old):
    """The table's new message, once it is on record."""
    await eventually(lambda: scene.saved(old).message_id not in (old.id, None))
    return scene.channel.by_id[scene.saved(old).message_id]


@scenarios.add(*product(TROUBLES, ("its own token", "the bot token")))
async def a_table_catches_up_after_a_failed_edit(scene, case):
    trouble, token = case
    duel = await deal(scene, tokens_expired=token == "the bot token")
    fault = TROUBLES[trouble](scene.faults, "PATCH", duel.edits)

    await duel.stand(scene.ann)
    await scene.until(lambda: fault.hits)
    await duel.stand(scene.bob)

    await scene.until(lambda: "Play again" in duel.table.labels)
    assert duel.progress() == sorted(duel.progress())


@scenarios.add()
async def a_stalled_edit_delays_no_answer_and_overwrites_nothing_newer(scene):
    duel = await deal(scene)
    stall = scene.faults.stall("PATCH", duel.edits)
    await duel.stand(scene.ann)
    await scene.until(lambda: stall.hits)
    await scene.quit(scene.bob, duel.table)

    stall.release()
    await scene.until(lambda: "Play again" in duel.table.labels)
    await scene.settled()
    assert duel.progress()[-2:] == [1, 2]


@scenarios.add(*TROUBLES)
async def an_answer_that_fails_is_given_again(scene, trouble):
    table = await scene.start("tictactoe")
    click = scene.ann.click(table, free_square(table))
    fault = TROUBLES[trouble](scene.faults, "POST", f"/{click.token}/callback")
    await scene.until(lambda: marks(table) == 2)
    await scene.square(scene.ann, table)

    assert (fault.hits, marks(table), click.replies) == (1, 4, [])


@scenarios.add()
async def a_deleted_table_is_posted_again(scene):
    old = await scene.start("tictactoe")
    await scene.square(scene.ann, old)
    old.delete()

    new = await reposted(scene, old)
    await scene.square(scene.ann, new)
    assert marks(new) >= 4


@scenarios.add()
async def a_click_on_a_table_that_is_being_deleted_is_answered_and_shown(scene):
    old = await scene.start("tictactoe")
    click = scene.ann.click(old, free_square(old))
    old.delete()
    await click

    new = await reposted(scene, old)
    await scene.until(lambda: marks(new) == 2)
    assert click.replies == []  # such as "try again", after a move that was made


@scenarios.add()
async def old_copies_are_cleared_away_though_the_first_try_fails(scene):
    table = await scene.start("chinesepoker", open=True)
    (hand,) = await scene.until(lambda: table.interaction.replies[1:])
    await scene.settled(1)
    for old in (table, hand):
        scene.faults.reset("*", f"/messages/{old.id}", times=2)
    await scene.ann.slash(scene.channel, "chinesepoker")
    await scene.until(lambda: hand.deleted and table.deleted)


@scenarios.add()
async def a_table_that_is_deleted_during_an_edit_is_posted_again(scene):
    duel = await deal(scene, tokens_expired=True)
    stall = scene.faults.stall("PATCH", duel.edits)
    await duel.stand(scene.ann)
    await scene.until(lambda: stall.hits)
    duel.table.delete()
    await eventually(lambda: scene.saved(duel.table).message_id is None)
    stall.release()
    assert "Ann stood" in (await reposted(scene, duel.table)).content


@scenarios.add(10008, 50083)
async def a_table_that_cannot_be_edited_is_posted_again(scene, code):
    duel = await deal(scene, tokens_expired=True)
    scene.faults.fail("PATCH", duel.edits, 400, code, times=None)
    await duel.stand(scene.ann)
    assert "Ann stood" in (await reposted(scene, duel.table)).content


@scenarios.add()
async def an_old_table_that_was_edited_too_often_catches_up_where_it_is(scene):
    duel = await deal(scene, tokens_expired=True)
    refusal = scene.faults.fail("PATCH", duel.edits, 400, 30046, times=2)
    await duel.stand(scene.ann)
    await scene.until(lambda: "Ann stood" in duel.table.content)
    assert (refusal.hits, scene.saved(duel.table).reposts) == (2, 0)


@scenarios.add()
async def a_click_that_waits_out_a_repost_is_shown_on_the_new_table(scene):
    old = await scene.start("tictactoe")
    again = scene.ann.slash(scene.channel, "tictactoe")
    stall = scene.faults.stall("POST", f"/{again.token}/callback")
    await scene.until(lambda: stall.hits)
    await scene.ann.click(old, free_square(old))
    stall.release()

    new = await reposted(scene, old)
    await scene.until(lambda: marks(new) == 2)


@long.add()
async def a_first_response_whose_receipt_is_slow_is_not_sent_again(scene):
    command = scene.ann.slash(scene.channel, "tictactoe")
    scene.faults.stall_answer("POST", f"/{command.token}/callback")
    await eventually(lambda: (saved := scene.database.table(command.id)) and saved.message_id)

    (table,) = scene.channel.messages
    await scene.square(scene.ann, table)
    paths = [each.path for each in scene.discord.requests]
    assert sum(path.endswith(f"/{command.token}/callback") for path in paths) == 1


@scenarios.add()
async def a_repost_whose_receipt_is_lost_makes_one_message_with_the_newest_state(scene):
    duel = await deal(scene)
    lost = scene.faults.reset("POST", f"/channels/{scene.channel.id}/messages", applied=True)
    duel.table.delete()
    await scene.until(lambda: lost.hits)
    await duel.stand(scene.ann)

    new = await reposted(scene, duel.table)
    await scene.until(lambda: "Ann stood" in new.content)
    assert scene.channel.messages == [new]


LOSSES = {
    "thread deleted": lambda thread: thread.delete(),
    "thread locked": lambda thread: thread.update(locked=True),
    "its channel deleted": lambda thread: thread.parent.delete(),
    "bot removed": lambda thread: thread.guild.remove_bot(),
}


@scenarios.add(*LOSSES)
async def a_table_closes_when_its_thread_is_lost(scene, loss):
    scene.channel = scene.channel.thread()
    table = await scene.duel("tictactoe")
    LOSSES[loss](scene.channel)
    await closes(scene, table)


@scenarios.add()
async def all_tables_close_when_their_channel_is_deleted(scene):
    tables = [await scene.start(game) for game in ("tictactoe", "boggle")]
    tables.append(await scene.start("chinesepoker", open=True))
    scene.channel.delete()
    await eventually(lambda: not scene.database.claims(scene.channel.id))
    for table in tables:
        await closes(scene, table)


@scenarios.add()
async def a_table_closes_when_access_is_lost_and_is_not_tried_again(scene):
    duel = await deal(scene, tokens_expired=True)
    scene.channel.deny(Permission.VIEW_CHANNEL)
    await duel.stand(scene.ann)
    await closes(scene, duel.table)

    await scene.until(lambda: "can't reach this channel" in duel.hands[scene.ann].content)
    await scene.settled()
    assert [each.status for each in scene.discord.requests if each.path == duel.edits] == [403]


@scenarios.add()
async def a_failed_start_leaves_nothing_locked(scene):
    command = scene.ann.slash(scene.channel, "tictactoe")
    scene.faults.fail("POST", f"/{command.token}/callback", 400, 200000)
    await scene.until(lambda: any("wouldn't show" in each.content for each in command.replies))
    assert scene.database.table(command.id) is None
    await scene.start("tictactoe")


@scenarios.add(*(each for each in TROUBLES if "after taking effect" in each))
async def a_table_whose_first_answer_took_effect_unreceipted_plays_on(scene, trouble):
    command = scene.ann.slash(scene.channel, "tictactoe")
    TROUBLES[trouble](scene.faults, "POST", f"/{command.token}/callback")
    table = (await command).message
    await eventually(lambda: scene.saved(table).message_id == table.id)
    await scene.square(scene.ann, table)

    await assert_all_fresh(scene)
    assert scene.channel.seen_by(scene.ann) == [table]


@scenarios.add()
async def a_moderation_bot_is_not_fought_for_ever(scene):
    def delete_soon(message):
        if len(message.versions) == 1 and not message.owner:
            asyncio.get_running_loop().call_later(0.1, message.delete)

    table = await scene.start("tictactoe")
    await scene.square(scene.ann, table)
    scene.channel.watchers.append(delete_soon)
    table.delete()
    await eventually(lambda: scene.saved(table).reposts > MOST_REPOSTS)
    await scene.settled()
    assert (scene.channel.messages, len(scene.channel.posted)) == ([], 1 + MOST_REPOSTS)

    scene.channel.watchers.clear()
    await scene.ann.slash(scene.channel, "tictactoe")
    await assert_all_fresh(scene)
    assert [marks(each) for each in scene.channel.messages] == [2]


CLOSED_PLACES = {
    "private thread": lambda channel: channel.thread(private=True),
    "Connect": lambda channel: channel.guild.voice_channel(),
}


@scenarios.add(*CLOSED_PLACES)
async def boggle_says_what_keeps_the_bot_out_and_goes_by_form(scene, lack):
    scene.channel = CLOSED_PLACES[lack](scene.channel)
    grid = await scene.start("boggle")
    await scene.until(lambda: any(lack in each.content for each in grid.interaction.replies))
    await plays_by_form(scene, grid)


@scenarios.add(50001, 50013)
async def boggle_goes_by_form_where_a_post_is_refused_against_all_signs(scene, code):
    scene.faults.fail("POST", f"/channels/{scene.channel.id}/messages", 403, code, times=None)
    await plays_by_form(scene, await scene.start("boggle"))


async def plays_by_form(scene, grid):
    assert "Chat doesn't count" in grid.content
    form = (await scene.ann.click(grid, "Enter words")).form
    assert "Accepted" in await scene.told(scene.ann.submit(form, scene.words(grid)[0]))
    assert not any("try again" in each.content for each in scene.channel.posted)


@long.add()
async def a_round_whose_first_grid_stalls_still_appears(scene):
    stall = scene.faults.stall("POST", f"/channels/{scene.channel.id}/messages")
    command = await scene.ann.slash(scene.channel, "boggle")
    await scene.until(lambda: scene.channel.messages)  # from a second try, after giving up
    stall.release()

    await assert_all_fresh(scene)
    (grid,) = scene.channel.messages
    assert table_id(grid) == command.id
    word = scene.bob.say(scene.channel, scene.words(grid)[0], reply_to=grid)
    assert await scene.until(lambda: word.reactions) == ["✅"]


@scenarios.add()
async def guests_who_join_together_get_their_hands_and_no_ping(scene):
    cards = CardWatch(scene)
    table = await scene.start("chinesepoker", opponent=scene.bob, opponent2=scene.cat)
    join = table.button("Join")
    first = scene.bob.click(table, join)
    await asyncio.sleep(0.1)
    await asyncio.gather(first, scene.cat.click(table, join))

    await asyncio.gather(*map(scene.hand, (scene.ann, scene.bob, scene.cat)))
    await assert_all_fresh(scene)
    assert [each for each in scene.channel.posted if not each.owner] == [table]
    assert cards.own_cards_seen
    assert cards.leaks == []


@scenarios.add()
async def someone_who_leaves_a_lobby_no_longer_has_a_seat(scene):
    table = await scene.start("chinesepoker", open=True)
    hand = await scene.reply(scene.bob.click(table, "Join"))
    assert "You have a seat" in hand.content
    await scene.bob.click(table, "Cancel")
    await scene.until(lambda: "no longer at this table" in hand.content)


test_on_a_slow_network = scenarios.as_tests()
test_with_no_delay_and_the_long_ones = pytest.mark.slow(
    Scenarios(long + scenarios).as_tests(round_trip=None, check_spec=True)
)
