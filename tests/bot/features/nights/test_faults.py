"""Whole nights on the real process. tools/stress/whole_night.py plays one with thirty people."""

import asyncio
from functools import partial

import pytest

from tests.faults.room import Room, stored_nights
from tests.faults.scene import running
from tests.faults.together import together
from tests.loopback import SLOW
from tests.shown import heading
from tools.stress.whole_night import play

pytestmark = pytest.mark.slow


async def test_troubled_nights_of_two_and_of_seven(tmp_path_factory):
    await together({n: partial(play, tmp_path_factory.mktemp("night"), n) for n in (2, 7)})


class ShortNight:
    """Boggle and Blackjack in a place without the bot. Only Ann has the app."""

    def __init__(self, scene, place):
        scene.move_to(place)
        self.scene, self.place = scene, place
        self.room = Room(scene, [scene.ann, scene.bob])

    def __str__(self):
        return self.place

    async def boggle(self):
        room, ann = self.room, self.scene.ann
        await room.sign_up(room.people, rounds=2, seconds=8)
        await ann.click(room.board, "Start")
        await room.shows("Chat doesn't count")
        assert "Enter words" in room.board.labels
        async with room.playing():
            await room.shows("after round 1")
        assert room.public == [room.board]

    async def deal(self):
        """The break has long run out, but the night has waited for this press."""
        room, ann = self.room, self.scene.ann
        assert (room.night.phase, len(room.night.rounds)) == ("break", 1)
        await ann.click(room.board, "Next round")
        await self.scene.until(lambda: self.scene.bob.mention in room.public[-1].content)

    async def finish(self):
        room, (match,) = self.room, self.room.night.matches
        table = self.scene.database.table(match.table_id)
        assert (match.game, table.turn, room.night.overtime) == (0, 0, False)
        await self.scene.ann.click(room.own(self.scene.ann), room.own(self.scene.ann).buttons[0])
        async with room.playing():
            await self.scene.until(lambda: "🏆" in room.own(self.scene.bob).content, 90)
        room.check()
        assert room.night.rounds[1][0].absent == ()


async def test_a_night_without_the_bot_waits_through_a_restart_and_a_pause(tmp_path):
    async with running(tmp_path, round_trip=SLOW) as scene:
        places = ("DM", "group DM", "user install", "commands only")
        nights = [ShortNight(scene.another(), place) for place in places]
        await together({night: night.boggle for night in nights})
        async with scene.bot_down():
            scene.discord.skip(120)
        await asyncio.sleep(4)
        await together({night: night.deal for night in nights})
        scene.discord.skip(20 * 60)
        await asyncio.sleep(5)
        await together({night: night.finish for night in nights})
        await scene.discord.quiet(1)  # a tap may have crossed with the forced move that ended it
        assert scene.discord.counts["rate limited"] == 0


async def test_a_night_that_nobody_could_join_is_refused_with_the_reason(tmp_path):
    async with running(tmp_path) as scene:
        assert "Nobody else" in await scene.told(scene.ann.slash(scene.ann.dm, "gamenight"))
        scene.move_to("user install")
        scene.channel.forces_private = True
        command = await scene.ann.slash(scene.channel, "gamenight")
        await scene.until(lambda: "Use External Apps" in command.replies[-1].content)
        assert all(night.is_over for night in stored_nights(scene.database))


async def test_without_the_bot_a_hand_follows_chat_that_only_clicks_tell_of(tmp_path):
    async with running(tmp_path) as scene:
        scene.move_to("user install")
        room = Room(scene, [scene.ann, scene.bob])
        await room.sign_up(room.people, game="tictactoe")
        await scene.ann.click(room.board, "Start")

        def mover():
            return next((each for each in room.people if "Your" in heading(room.own(each))), None)

        first = await scene.until(mover)
        chat = scene.cat.say(scene.channel, "go on")
        await first.click(room.own(first), room.own(first).buttons[0])
        second = await scene.until(lambda: mover() is not first and mover())
        assert chat.id < min(room.own(first).id, room.own(second).id)
        await scene.until(
            lambda: sum(bool(each.owner) for each in scene.channel.seen_by(second)) == 1
        )
