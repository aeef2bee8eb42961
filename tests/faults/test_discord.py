"""What Discord does: failed requests, lost messages and channels, and a gateway that drops."""

from typing import NamedTuple

import pytest

from tests.databases import eventually
from tests.faults.scene import free_square, marks, shares_a_bot, table_id
from tests.loopback import Message, Permission, Response

pytestmark = shares_a_bot

TROUBLES = {
    "429": lambda faults, *request: faults.rate_limit(*request, 0.3),
    "500": lambda faults, *request: faults.fail(*request, 500),
    "503": lambda faults, *request: faults.fail(*request, 503),
    "reset": lambda faults, *request: faults.reset(*request),
    "reset after taking effect": lambda faults, *request: faults.reset(*request, applied=True),
}


class Duel(NamedTuple):
    """Blackjack for two. Moves are made on private hands, so the table needs an edit of its own."""

    table: Message
    hands: dict
    edits: str
    """The path by which the table will be edited."""

    async def stand(self, person):
        hand = self.hands[person]
        if "Refresh" in hand.labels:
            await person.click(hand, "Refresh")
            await person.discord.until(lambda: "Your turn" in hand.content)
        return await person.click(hand, "Stand")

    def progress(self):
        """For each version of the table: 0 as dealt, 1 once Ann has stood, 2 when it is over."""
        _lobby, *versions = self.table.versions
        return [int("stood" in each.content) if "??" in each.content else 2 for each in versions]


async def deal(scene, *, tokens_expired=False):
    table = await scene.start("blackjack", opponent=scene.bob)
    joining = await scene.bob.click(table, "Join")
    hands = {person: await scene.hand(person) for person in (scene.ann, scene.bob)}
    await scene.caught_up()
    if tokens_expired:
        scene.discord.expire_tokens()
        return Duel(table, hands, f"/channels/{scene.channel.id}/messages/{table.id}")
    return Duel(table, hands, f"/{joining.token}/messages/@original")


async def closes(scene, table):
    await eventually(lambda: scene.saved(table).ending)
    assert scene.saved(table).ending.cause == "unreachable"
    assert scene.database.claims(table.channel.id) == []
    assert scene.database.results(table_id(table)) == []


async def reposted(scene, old):
    """The table's new message, once it is on record."""
    await eventually(lambda: scene.saved(old).message_id != old.id)
    return scene.channel.by_id[scene.saved(old).message_id]


@pytest.mark.parametrize(
    ("trouble", "tokens_expired"),
    [("429", False), ("500", False), ("reset", False), ("429", True), ("503", True)],
)
async def test_a_table_catches_up_after_a_failed_edit(scene, trouble, tokens_expired):
    duel = await deal(scene, tokens_expired=tokens_expired)
    fault = TROUBLES[trouble](scene.faults, "PATCH", duel.edits)

    assert (await duel.stand(scene.ann)).response is Response.UPDATE
    await scene.until(lambda: fault.hits)
    await duel.stand(scene.bob)

    await scene.until(lambda: "Play again" in duel.table.labels)
    assert duel.progress() == sorted(duel.progress())


async def test_a_stalled_edit_delays_no_answer_and_overwrites_nothing_newer(scene):
    duel = await deal(scene)
    stall = scene.faults.stall("PATCH", duel.edits)
    assert (await duel.stand(scene.ann)).response is Response.UPDATE
    await scene.until(lambda: stall.hits)
    assert (await scene.bob.click(duel.table, "Quit")).response is Response.DEFERRED_UPDATE

    stall.release()
    await scene.until(lambda: "Play again" in duel.table.labels)
    await scene.caught_up()
    assert duel.progress()[-2:] == [1, 2]


@pytest.mark.parametrize("trouble", ["429", "500", "reset", "reset after taking effect"])
async def test_an_answer_that_fails_is_given_again(scene, trouble):
    table = await scene.start("tictactoe")
    click = scene.ann.click(table, free_square(table))
    fault = TROUBLES[trouble](scene.faults, "POST", f"/{click.token}/callback")
    await click
    await scene.ann.click(table, free_square(table))

    assert (fault.hits, marks(table), click.replies) == (1, 4, [])


async def test_a_deleted_table_is_posted_again(scene):
    old = await scene.start("tictactoe")
    await scene.ann.click(old, free_square(old))
    old.delete()

    new = await reposted(scene, old)
    await scene.ann.click(new, free_square(new))
    assert marks(new) >= 4


async def test_a_click_on_a_table_that_is_being_deleted_is_answered_and_shown(scene):
    old = await scene.start("tictactoe")
    click = scene.ann.click(old, free_square(old))
    old.delete()
    await click

    new = await reposted(scene, old)
    await scene.until(lambda: marks(new) == 2)


@pytest.mark.parametrize("code", [10008, 30046], ids=["deleted unannounced", "too old"])
async def test_a_table_that_cannot_be_edited_is_posted_again(scene, code):
    duel = await deal(scene, tokens_expired=True)
    scene.faults.fail("PATCH", duel.edits, 400, code, times=None)
    await duel.stand(scene.ann)
    assert "Ann stood" in (await reposted(scene, duel.table)).content


async def test_a_click_that_waits_out_a_repost_is_shown_on_the_new_table(scene):
    old = await scene.start("tictactoe")
    again = scene.ann.slash(scene.channel, "tictactoe")
    stall = scene.faults.stall("POST", f"/{again.token}/callback")
    await scene.until(lambda: stall.hits)
    await scene.ann.click(old, free_square(old))
    stall.release()

    new = (await again).message
    await scene.until(lambda: marks(new) == 2)


async def test_a_repost_whose_receipt_is_lost_makes_one_message_with_the_newest_state(scene):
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


@pytest.mark.parametrize("loss", LOSSES)
async def test_a_table_closes_when_its_thread_is_lost(scene, loss):
    scene.channel = scene.channel.thread()
    table = await scene.duel("tictactoe")
    LOSSES[loss](scene.channel)
    await closes(scene, table)


async def test_all_tables_close_when_their_channel_is_deleted(scene):
    tables = [await scene.start(game) for game in ("tictactoe", "boggle")]
    tables.append(await scene.start("chinesepoker", open=True))
    scene.channel.delete()
    await eventually(lambda: not scene.database.claims(scene.channel.id))
    for table in tables:
        await closes(scene, table)


async def test_a_table_closes_when_access_is_lost_and_is_not_tried_again(scene):
    duel = await deal(scene, tokens_expired=True)
    scene.channel.deny(Permission.VIEW_CHANNEL)
    await duel.stand(scene.ann)
    await closes(scene, duel.table)

    await scene.until(lambda: "can no longer be reached" in duel.hands[scene.ann].content)
    await scene.caught_up()
    assert [each.status for each in scene.discord.requests if each.path == duel.edits] == [403]


@pytest.mark.parametrize("game", ["tictactoe", "boggle", "daily"])
async def test_a_failed_start_leaves_nothing_locked(scene, game):
    command = scene.ann.slash(scene.channel, game)
    if game == "boggle":
        scene.faults.fail("POST", f"/channels/{scene.channel.id}/messages", 403, 50013)
    else:
        scene.faults.fail("POST", f"/{command.token}/callback", 400, 200000)
    await scene.until(lambda: any("would not show" in each.content for each in command.replies))
    assert scene.database.table(command.id) is None

    second = await scene.ann.slash(scene.channel, game)
    assert scene.database.table(second.id)


@pytest.mark.parametrize("trouble", ["drop", "ask_to_reconnect"])
async def test_a_click_made_while_the_gateway_is_down_is_played_on_resuming(scene, trouble):
    gateway, table = scene.discord.gateway, await scene.start("tictactoe")
    resumes, identifies = gateway.resumes, gateway.identifies
    getattr(gateway, trouble)()
    await scene.ann.click(table, free_square(table))

    assert marks(table) == 2
    assert (gateway.resumes, gateway.identifies) == (resumes + 1, identifies)


async def test_a_clock_rings_once_after_the_bot_has_identified_again(scene):
    gateway, requests = scene.discord.gateway, scene.discord.requests
    scene.set_turn_seconds(2)
    table = await scene.duel("tictactoe")
    requests.clear()
    gateway.invalidate()
    await scene.until(lambda: gateway.sessions)

    await scene.until(lambda: "Ann ran out of time" in table.content)
    await scene.bob.click(table, "Quit")
    assert (scene.saved(table).turn, scene.saved(table).ending.cause) == (1, "resigned")
    assert sum(f"{scene.ann.mention}, it is your" in str(each.body) for each in requests) <= 1
    assert not any(each.path.endswith("/commands") for each in requests)
