import asyncio

import pytest
from msgspec.structs import replace

from bot.discord_app.messages.requests import Fault
from bot.discord_app.messages.sync import live
from bot.discord_app.messages.sync.public import MOST_REPOSTS
from bot.discord_app.messages.sync.reports import CutOff, InTouch, Moved, Reminded
from bot.features.nights.handlers import presenter
from bot.screens.shared.table import table_screen
from bot.tables.steps import play
from bot.tables.table import Person, Reach, Reminder
from bot.tables.view import view_of
from games.blackjack.rules import Move
from games.cards import Card, Rank, Suit
from tests.bot.discord_app.sync.wire import ANN, AT, BOB, CHANNEL, Wire, duel
from tests.bot.features.nights.evening import Evening


@pytest.fixture
def wire(monkeypatch):
    monkeypatch.setattr(live, "RETRY_PAUSES", (0, 0, 0))
    yield (wire := Wire())
    wire.background.cancel()


@pytest.fixture
async def table(wire):
    """One of Tic Tac Toe, which has been posted as message 1000."""
    table = wire.commit(duel("tictactoe"))
    assert (await wire.taken(), wire.reports.pop()) == (["post"], Moved(1000, 0))
    return table


def moved(table, chosen):
    return play.move(table, table.seats[table.to_move].user_id, chosen, table.turn, AT)


def drawn(table):
    return table_screen(view_of(table, None))


async def test_commits_made_during_an_edit_become_one_more_edit_of_the_newest(wire, table):
    wire.open.clear()
    first = wire.commit(moved(table, 0))
    await wire.spin()
    last = wire.commit(moved(wire.commit(moved(first, 1)), 2))
    wire.open.set()
    await wire.taken()
    assert wire.last == [("edit", 1000, drawn(first)), ("edit", 1000, drawn(last))]


async def test_a_commit_that_does_not_show_makes_no_request(wire, table):
    wire.commit(replace(table, touched_at=5))
    assert await wire.taken() == []


async def test_an_edit_that_fails_is_made_again(wire, table):
    wire.faults = [Fault.PASSING, Fault.PASSING]
    table = wire.commit(moved(table, 0))
    await wire.taken()
    assert wire.last == [("edit", 1000, drawn(table))]


async def test_an_edit_that_keeps_failing_waits_for_the_next_commit(wire, table):
    wire.faults = [Fault.PASSING] * 4
    table = wire.commit(moved(table, 0))
    assert (await wire.taken(), wire.faults) == ([], [])
    wire.commit(moved(table, 1))
    assert await wire.taken() == ["edit"]


async def test_a_stalled_edit_is_written_over_as_it_may_yet_land(wire, table, monkeypatch):
    monkeypatch.setattr(live, "REWRITE_AFTER", 0.01)
    wire.faults = [Fault.STALLED]
    wire.commit(moved(table, 0))
    await wire.spin()
    await asyncio.sleep(0.05)
    await wire.taken()
    assert wire.last == [("edit", 1000, drawn(moved(table, 0)))] * 2


async def test_a_lost_message_is_reported_and_posted_again_but_not_for_ever(wire, table):
    for number in range(MOST_REPOSTS):
        wire.owner.deleted(table, {1000 + number})
        assert await wire.taken() == ["post"]
        assert wire.reports[-1] == Moved(1001 + number, number + 1)
    wire.owner.deleted(table, {1000 + MOST_REPOSTS})
    assert (await wire.taken(), wire.reports[-1]) == ([], Moved(None, MOST_REPOSTS + 1))


async def test_a_lost_channel_is_reported_once_and_not_tried_again(wire, table):
    wire.faults = [Fault.CHANNEL_LOST]
    wire.commit(moved(table, 0))
    assert (await wire.taken(), wire.reports) == ([], [CutOff()])


async def test_a_switched_ace_redraws_its_hand_and_nothing_public(wire):
    """As after a restart, when what the public message shows is unknown and any edit is sent."""
    table = duel("blackjack", reminders=False, message_id=900)
    ace = replace(
        table.state.hands[0], cards=(Card(Rank.ACE, Suit.CLUBS), Card(Rank.SIX, Suit.CLUBS))
    )
    table = replace(table, state=replace(table.state, hands=(ace, table.state.hands[1])))
    wire.stored[table.id] = table
    for person in (ANN, BOB):
        await wire.owner.open_private(wire.answer(person), table)
    await wire.taken()
    wire.commit(moved(table, Move.ACE_LOW))
    assert await wire.taken() == ["edit hand"]


async def test_a_new_hand_takes_the_place_of_the_old(wire):
    table = wire.commit(duel("blackjack", reminders=False))
    await wire.taken()
    for _ in range(2):
        await wire.owner.open_private(wire.answer(ANN), table)
    assert await wire.taken() == ["open hand", "open hand", "delete hand"]
    assert wire.last[2][1] == wire.last[0][1]


async def test_someone_with_no_hand_is_pinged_until_their_turn_ends(wire):
    table = wire.commit(duel("blackjack"))
    await wire.owner.open_private(wire.answer(BOB), table)
    assert await wire.taken() == ["open hand", "post", "ping"]
    assert wire.reports[-1] == Reminded(Reminder(0, 1002))
    wire.commit(moved(table, Move.STAND))
    assert "delete" in await wire.taken()
    assert wire.reports[-1] == Reminded(None)


async def test_someone_whose_hand_is_about_to_open_is_not_pinged(wire):
    done = wire.activity.answering[CHANNEL, ANN.id] = asyncio.Event()
    table = wire.commit(duel("blackjack"))
    assert await wire.taken() == ["post"]
    await wire.owner.open_private(wire.answer(ANN), table)
    del wire.activity.answering[CHANNEL, ANN.id]
    done.set()
    assert await wire.taken() == ["open hand"]


async def test_a_nights_player_is_not_shown_the_moment_before_their_table_opens(wire, monkeypatch):
    monkeypatch.setattr(presenter, "NEWS_PACE", 0)
    evening = Evening(2, "tictactoe", seed=1)
    night = wire.commit(evening.night)
    for user_id in (1, 2):
        await wire.owner.open_private(wire.answer(Person(user_id, "")), night)
    await wire.taken()
    wire.commit(evening.start().night)
    assert "edit hand" not in await wire.taken()
    wire.commit(*evening.tables.values())
    assert await wire.taken() == ["edit hand"] * 2


async def test_a_night_without_the_bot_is_told_how_long_its_tokens_live(wire):
    night = wire.commit(replace(Evening(2).night, reach=Reach.TOKENS))
    await wire.owner.open_private(wire.answer(ANN), night)
    assert (await wire.taken(), wire.reports[-1]) == (["open hand"], InTouch(900))
