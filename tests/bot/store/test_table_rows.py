"""Versions, claims, and which tables are due."""

import pytest

from bot.store import tables
from bot.store.documents import Document
from bot.store.ids import WHOLE_CHANNEL
from bot.store.rows import Conflict, Shards

ANN, BOB, HERE, THERE = 2**62 + 1, 2**62 + 2, 2**61 + 1, 2**61 + 2


async def add(store, table_id, claims, *, game="blackjack", guild_id=1, due_at=0.0):
    def insert(link):
        tables.DOCUMENTS.save(link, Document(table_id, guild_id, 0, due_at, "first"))
        tables.seat(link, table_id, game, claims)

    await store.write(insert)


async def test_only_the_next_version_can_be_written(store):
    await add(store, 1, {})
    await store.write(tables.DOCUMENTS.save, Document(1, 1, 1, 0.0, "second"))
    for version in (1, 3):
        with pytest.raises(Conflict):
            await store.write(tables.DOCUMENTS.save, Document(1, 1, version, 0.0, "rival"))
    assert await store.read(tables.DOCUMENTS.load, 1) == "second"


async def test_a_person_claims_one_table_of_a_game_in_a_channel(store):
    await add(store, 1, {ANN: HERE, BOB: None})
    with pytest.raises(Conflict):
        await add(store, 2, {ANN: HERE})
    assert await store.read(tables.DOCUMENTS.load, 2) is None

    await add(store, 3, {ANN: THERE})
    await add(store, 4, {ANN: HERE}, game="tictactoe")
    await add(store, 5, {BOB: HERE})
    assert await store.read(tables.claimed, HERE, "blackjack", ANN) == 1

    await store.write(tables.seat, 1, "blackjack", {ANN: None, BOB: None})
    await add(store, 6, {ANN: HERE})
    assert await store.read(tables.claimed, HERE, "blackjack", ANN) == 6


async def test_open_tables_are_found_by_channel_server_and_person(store):
    await add(store, 1, {ANN: HERE, BOB: HERE})
    await add(store, 2, {ANN: None})
    await add(store, 3, {BOB: None, WHOLE_CHANNEL: THERE}, game="boggle", guild_id=2)

    assert await store.read(tables.open_in_channel, HERE) == [1]
    assert await store.read(tables.open_in_guild, 2) == [3]
    assert await store.read(tables.open_with, ANN) == [1]
    assert sorted(await store.read(tables.open_with, BOB)) == [1, 3]
    assert await store.read(tables.shared) == {THERE: 3}


async def test_a_table_set_aside_keeps_its_data_but_no_seat_or_clock(store):
    await add(store, 1, {ANN: HERE})
    await store.write(tables.set_aside, 1)
    await add(store, 2, {ANN: HERE}, due_at=5.0)

    assert await store.read(tables.DOCUMENTS.load, 1) == "first"
    assert await store.read(tables.DOCUMENTS.soonest, None, 9) == [(2, 5.0), (1, float("inf"))]


async def test_the_soonest_tables_are_those_of_the_given_shards(store):
    guilds = [0, *((3 * 10**11 + shard) << 22 | 0x3FFFFF for shard in (0, 1, 2))]
    for table_id, guild_id in enumerate(guilds):
        await add(store, table_id, {}, guild_id=guild_id, due_at=10.0 - table_id)

    async def due(shards, limit=9):
        return [
            table_id for table_id, _ in await store.read(tables.DOCUMENTS.soonest, shards, limit)
        ]

    assert await due(None, limit=2) == [3, 2]
    assert await due(Shards(3, (0,))) == [1, 0]
    assert await due(Shards(3, (1, 2))) == [3, 2]
