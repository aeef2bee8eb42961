"""Places where the bot is absent, and has only the tokens of interactions."""

import asyncio
from itertools import product

import pytest

from bot.discord_app import custom_ids
from bot.screens.screen import Verb
from bot.tables.steps.deadlines import HOUR
from tests.databases import eventually
from tests.faults.drawings import CardWatch, assert_all_fresh
from tests.faults.scene import PLACES, is_move, running, table_id
from tests.faults.together import Scenarios, together
from tests.loopback import SLOW

GAMES = ("tictactoe", "blackjack", "chinesepoker", "boggle")


class Play:
    """One game in one place. Bob, who lacks the app, plays wherever he can be."""

    def __init__(self, scene, place, game):
        scene.move_to(place)
        self._scene, self._place, self._game = scene, place, game
        self._people = [scene.ann] if place.startswith("bot DM") else [scene.ann, scene.bob]
        self._cards = CardWatch(scene)

    def __str__(self):
        return f"{self._game} in a {self._place}"

    @property
    def _saved(self):
        return self._scene.saved(self._first)

    @property
    def _table(self):
        return self._scene.latest(self._first)

    async def begin(self):
        scene = self._scene
        if self._game == "boggle" or len(self._people) == 1:
            self._first = await scene.start(self._game)
        else:
            self._first = await scene.duel(self._game)
        assert ("Chat doesn't count" in self._table.content) == (
            self._game == "boggle" and self._place != "bot DM"
        )
        await self._move()
        await assert_all_fresh(scene)

    async def come_back(self):
        """Their private messages are gone, as after a restart of Discord's client."""
        scene, before = self._scene, self._saved
        assert not any(seat.missed for seat in before.seats)
        assert before.ending is None or before.ending.cause in ("played", "interrupted")
        for message in list(scene.channel.by_id.values()):
            if message.owner:
                message.delete()
        for label in {"My hand", "My words"}.intersection(self._table.labels):
            button = self._table.button(label)
            for person in self._people:
                await scene.reply(person.click(self._table, button))
        await self._move()
        await assert_all_fresh(scene)

    async def finish(self):
        scene = self._scene
        while not self._saved.ending:
            await self._move()
        await assert_all_fresh(scene)
        assert "Play again" in self._table.labels
        was_interrupted = self._saved.ending.cause == "interrupted"
        assert was_interrupted == (self._game == "boggle")  # as the host slept for too long
        results = scene.database.results(table_id(self._table))
        assert len(results) == (0 if was_interrupted else len(self._people))
        assert self._cards.leaks == []

    async def _move(self):
        before = self._saved
        if before.ending:
            return
        if self._game == "boggle":
            for person in self._people:
                await self._send_words(person)
            return
        person = self._scene.discord.users[before.seats[before.to_move].user_id]
        await person.click(*await self._scene.until(lambda: self._a_move(person, before.turn)))
        await eventually(lambda: self._saved.turn > before.turn)

    def _a_move(self, person, turn):
        for message in self._scene.channel.seen_by(person):
            for button in reversed(message.buttons):
                action = custom_ids.decode(button.custom_id)
                is_turn = not (button.disabled or button.label.startswith("Ace"))
                ends_early = (
                    button.label == "Stand" and turn < 4 and not message.buttons[0].disabled
                )
                if is_turn and not ends_early and (action.verb, action.turn) == (Verb.MOVE, turn):
                    return message, button
        return None

    async def _send_words(self, person):
        taken = {word for sheet in self._saved.state.sheets for word in sheet.words}
        words = sorted(set(self._scene.words(self._table)) - taken, key=len)[-4:]
        form = (await person.click(self._table, "Enter words")).form
        await person.submit(form, " ".join(words))
        seen_by = self._scene.channel.seen_by
        await self._scene.until(lambda: any("Accepted" in each.content for each in seen_by(person)))


@pytest.mark.slow
async def test_every_game_is_played_in_every_place_across_a_restart_and_a_pause(tmp_path):
    async with running(tmp_path) as scene:
        scene.discord.network.round_trip = SLOW
        places = [place for place in PLACES if place != "server"]
        plays = [Play(scene.another(), *case) for case in product(places, GAMES)]
        await together({play: play.begin for play in plays})
        async with scene.bot_down():
            pass
        await together({play: play.come_back for play in plays})
        scene.discord.skip(20 * 60)
        await asyncio.sleep(5)
        await together({play: play.come_back for play in plays})
        await together({play: play.finish for play in plays})


scenarios, long = Scenarios(), Scenarios()


@scenarios.add("user install", "commands only")
async def nobody_is_timed_out_who_might_not_hear_of_it(scene, place):
    scene.move_to(place)
    scene.set_turn_seconds(1)
    table = await scene.duel("tictactoe")
    scene.discord.expire_tokens(scene.channel)
    await asyncio.sleep(4)
    assert (scene.saved(table).turn, scene.saved(table).ending) == (0, None)
    await scene.square(scene.ann, table)


@scenarios.add("DM", "group DM")
async def a_friend_without_the_app_plays_and_the_result_stays_in_the_conversation(scene, place):
    scene.move_to(place)
    table = await scene.duel("tictactoe")
    while "Play again" not in table.labels:
        await scene.square((scene.ann, scene.bob)[scene.saved(table).to_move], table)

    assert "Bob" in await scene.told(
        scene.ann.slash(scene.channel, "leaderboard", game="tictactoe")
    )
    for elsewhere in (scene.discord.private_channel(scene.ann, scene.cat), scene.guild.channel()):
        assert "Bob" not in await scene.told(
            scene.ann.slash(elsewhere, "leaderboard", game="tictactoe")
        )


@scenarios.add()
async def having_the_app_too_does_not_stop_typed_words_in_the_bots_dm(scene):
    scene.move_to("bot DM")
    scene.ann.has_app = True
    grid = await scene.start("boggle", level="easy")
    word = scene.ann.say(scene.channel, max(scene.words(grid), key=len))
    assert await scene.until(lambda: word.reactions) == ["✅"]


@scenarios.add()
async def where_answers_are_forced_private_only_solo_games_work(scene):
    scene.move_to("user install")
    scene.channel.forces_private = True
    table = await scene.start("tictactoe")
    while "Play again" not in table.labels:
        await scene.square(scene.ann, table)
    await assert_all_fresh(scene)

    command = scene.ann.slash(scene.channel, "blackjack", open=True)
    await scene.until(lambda: any("nobody could join" in each.content for each in command.replies))
    assert scene.database.claims(scene.channel.id) == []


@long.add("tictactoe", "blackjack", own_bot={})
async def a_group_dm_waits_as_a_slow_game_does(scene, game):
    scene.move_to("group DM")
    table = await scene.start(game, opponent=scene.bob)
    await scene.time_passes(30 * HOUR)
    await scene.bob.click(table, "Join")
    await scene.until(lambda: scene.ann in scene.latest(table).pinged)
    await eventually(lambda: scene.saved(table).is_timed)
    await scene.until(lambda: len(scene.channel.seen_by(scene.cat)) == 1)

    await scene.time_passes(24 * HOUR + 5)
    await eventually(lambda: scene.saved(table).turn == 1)
    await scene.time_passes(48 * HOUR)  # Bob could not be told, so his turn does not run out
    await scene.bob.click(scene.latest(table), "Rules")
    await scene.until(lambda: "Ann ran out of time" in scene.latest(table).content)
    assert scene.saved(table).turn == 1


@long.add()
async def more_than_five_pings_take_no_bot_token(scene):
    """Discord refuses to redraw a waiting hand, so its owner is pinged on each turn."""
    table = await scene.duel("chinesepoker")
    for person in (scene.ann, scene.bob):
        await scene.hand(person)
    for _ in range(8):
        saved = scene.saved(table)
        mover = scene.discord.users[saved.seats[saved.to_move].user_id]
        other = scene.bob if mover is scene.ann else scene.ann
        hand = await scene.reply(mover.click(table, "My hand"))
        waiting = await scene.reply(other.click(table, "My hand"))
        await scene.settled(1)
        scene.faults.fail("PATCH", f"/messages/{waiting.id}", 404, 10008, times=None)
        await mover.click(hand, next(filter(is_move, hand.buttons)))
        await scene.until(
            lambda other=other: f"{other.mention}, it's your" in scene.channel.messages[-1].content
        )

    pings = [each for each in scene.channel.posted if "it's your turn" in each.content]
    assert len(pings) >= 8
    assert all(each.interaction for each in pings)


@scenarios.add("tictactoe", "boggle", "gamenight")
async def an_answer_that_is_forced_private_does_not_take_a_game_from_the_others(scene, command):
    scene.move_to("user install")
    if command == "tictactoe":
        public = await scene.duel(command)
    else:
        await scene.ann.slash(scene.channel, command)
        public = (await scene.until(lambda: scene.channel.seen_by(scene.cat)))[0]
    await scene.settled()
    scene.bob.has_app = scene.channel.forces_private = True
    await scene.reply(scene.bob.slash(scene.channel, command))
    await scene.settled()
    assert public in scene.channel.seen_by(scene.cat)
    assert public.buttons


@scenarios.add("server", "DM")
async def a_table_is_in_its_places_language_and_a_hand_in_its_readers(scene, place):
    """Outside servers, the place's language is the host's."""
    scene.move_to(place)
    (scene.guild if place == "server" else scene.ann).locale = "es-419"
    scene.bob.locale = "pt-BR"
    table = await scene.start("blackjack", opponent=scene.bob)
    await scene.bob.click(table, "Unirse")
    turn = "Turno de {0.name}" if place == "server" else "{0.mention}, te toca"
    await scene.until(lambda: turn.format(scene.ann) in table.content)
    bobs, anns = await scene.hand(scene.bob), await scene.hand(scene.ann)
    assert "Vez de Ann" in bobs.content
    assert ("Your turn" if place == "server" else "Te toca") in anns.content

    await scene.ann.click(anns, anns.buttons[1])
    await scene.until(lambda: "Sua vez" in bobs.content and turn.format(scene.bob) in table.content)
    assert "Como jogar" in await scene.told(scene.bob.click(table, "Reglas"))


test_on_a_slow_network = pytest.mark.slow(scenarios.as_tests())
test_the_long_ones = pytest.mark.slow(long.as_tests())
