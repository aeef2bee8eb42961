"""Every kind of document refuses a write that is made from an older version."""

from functools import partial
from math import inf
from random import Random

import pytest
from msgspec.structs import replace

from bot.features.bookings.queries import saving as booking_saving
from bot.features.nights.queries import saving as night_saving
from bot.store import tables
from bot.tables import saving
from bot.tables.service import Service, Storage
from bot.tasks import BackgroundTasks
from tests.bot.discord_app.sync.wire import duel
from tests.bot.features.nights.evening import Evening
from tests.gallery.bookings import booking

TABLES = Storage(
    tables.DOCUMENTS.load, saving.decode, partial(saving.save, hooks=()), tables.set_aside
)
KINDS = {
    "table": (TABLES, lambda: duel("blackjack")),
    "night": (night_saving.STORAGE, lambda: replace(Evening(2).night, id=1)),
    "booking": (booking_saving.STORAGE, booking),
}


@pytest.mark.parametrize("kind", KINDS)
async def test_two_processes_cannot_undo_each_others_changes(store, kind):
    storage, new = KINDS[kind]
    one, other = (Service(storage, store, BackgroundTasks(), lambda: 0, Random(1)) for _ in "ab")
    key = (await one.add(new())).id
    await other.get(key)
    await one.change(key, lambda seen, _: replace(seen, language="de"))
    _, saved = await other.change(key, lambda seen, _: replace(seen, language=seen.language + "!"))
    assert (saved.language, saved.version) == ("de!", 2)


async def test_a_document_that_is_set_aside_is_never_made_due(store):
    table = await Service(TABLES, store, BackgroundTasks(), lambda: 0, Random(1)).add(
        duel("blackjack")
    )
    await store.write(tables.set_aside, table.id)
    await store.write(tables.DOCUMENTS.make_due, None, 5.0)
    assert await store.read(tables.DOCUMENTS.soonest, None, 1) == [(table.id, inf)]
