"""Guests in a hurry play the real process, in a language other than their own."""

import asyncio
from contextlib import asynccontextmanager
from random import Random

import pytest

from bot.demo.guests import Guest, guest, words
from bot.discord_app import custom_ids
from bot.screens.screen import Verb
from games.boggle.rules import sheet_of
from games.registry import GAMES
from tests.databases import eventually
from tests.faults.scene import running

pytestmark = pytest.mark.slow

AT_ONCE = (0.02, 0.05)


@pytest.fixture
async def scene(tmp_path, monkeypatch):
    for name in ("_GLANCE", "_BETWEEN_REPLIES", "_BETWEEN_FORMS"):
        monkeypatch.setattr(guest, name, AT_ONCE)
    monkeypatch.setattr(words, "WORDS_A_MINUTE", (300, 300))
    async with running(tmp_path, rate_limits=False, check_spec=False) as scene:
        scene.channel = scene.discord.guild(locale="ru").channel()
        yield scene
        await scene.discord.quiet(0.3)


@asynccontextmanager
async def attending(scene, *people):
    async with asyncio.TaskGroup() as group:
        guests = (Guest(each, scene.channel, Random(each.name), AT_ONCE) for each in people)
        visits = [group.create_task(each.attend()) for each in guests]
        yield
        for visit in visits:
            visit.cancel()


def pressed(scene):
    ids = (each.data.get("custom_id") for each in scene.discord.interactions.values())
    return {custom_ids.decode(each).verb for each in ids if each}


@pytest.mark.parametrize("game", ["tictactoe", "blackjack", "chinesepoker"])
async def test_guests_play_an_open_table_to_its_end(scene, game):
    command = await scene.ann.slash(scene.channel, game, open=True)
    async with attending(scene, scene.ann):
        await scene.until(lambda: Verb.JOIN in pressed(scene))  # which is how she knows her table
        async with attending(scene, *[scene.bob, scene.cat][: GAMES[game].seats - 1]):
            await scene.until(lambda: (saved := scene.database.table(command.id)) and saved.ending)
    table = scene.database.table(command.id)
    assert table.ending.cause == "played"
    assert all(seat.moves and not seat.missed for seat in table.seats)
    assert pressed(scene) <= {Verb.JOIN, Verb.HAND, Verb.MOVE, Verb.PAGE}


@pytest.mark.parametrize(("rules", "verbs"), [("race", set()), ("paper", {Verb.FORM, Verb.WORDS})])
async def test_a_guest_finds_words_in_the_language_of_the_board(scene, rules, verbs):
    command = await scene.ann.slash(scene.channel, "boggle", rules=rules, language="es")

    def sheet():
        table = scene.database.table(command.id)
        seat = table and table.seat_of(scene.bob.id)
        return seat and sheet_of(table.state, seat)

    async with attending(scene, scene.bob):
        await eventually(lambda: sheet() and len(sheet().words) >= 6)
    assert sheet().misses == ()
    assert pressed(scene) == verbs


async def test_guests_take_up_a_challenge_and_a_board_for_the_channel(scene):
    await scene.ann.slash(scene.channel, "challenge", game="chinesepoker")
    scores = "SELECT score FROM challenge_attempts WHERE score IS NOT NULL"
    async with attending(scene, scene.bob, scene.cat):
        await eventually(lambda: len(scene.database.column(scores)) == 2, 30)
        hunt = await scene.ann.slash(scene.channel, "boggle", rules="together")
        await eventually(lambda: (it := scene.database.table(hunt.id)) and len(it.people) == 3, 30)
