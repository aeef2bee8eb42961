"""People at a game night on the loopback. Each acts only on their own screen and their pings."""

import asyncio
import re
from collections import Counter
from contextlib import asynccontextmanager
from random import Random

from bot.demo.guests.words import takes_replies
from bot.discord_app import custom_ids
from bot.features.nights.queries import saving
from bot.features.nights.steps import points
from bot.screens.screen import Verb
from bot.tables import saving as table_saving
from games.boggle.solver import words_on
from tests.faults.drawings import CardWatch
from tests.shown import is_of_a_night

ROUND_PATIENCE = 240
WORDS_EACH = 3
_CARD = re.compile(r"(?:10|[2-9JQKA])[♣♦♥♠]")


def stored_nights(database):
    return list(map(saving.STORAGE.decode, database.column("SELECT data FROM nights")))


def check_nights_add_up(database, nights):
    """Each game of these finished nights was dealt once, and each night was scored once."""
    tables = list(map(table_saving.decode, database.column("SELECT data FROM tables")))
    for night in nights:
        own = [table for table in tables if table.home_id == night.id]
        dealt = Counter()
        for item, matches in zip(night.programme, night.rounds, strict=True):
            dealt[item.game_name] += sum(match.game + 1 for match in matches)
        assert Counter(table.game_name for table in own) == dealt
        assert {table.ending.cause for table in own} <= {"played", "bell", "interrupted"}
        query = "SELECT user_id, points FROM night_results WHERE night_id = :id"
        assert dict(database.run(query, id=night.id)) == {
            night.players[each.player].user_id: each.points
            for each in points.standings(night)
            if each.had_a_seat
        }


def newest_screen(channel, owner):
    """A person's own message about a night, or with None its scoreboard."""
    theirs = (each for each in reversed(channel.by_id.values()) if each.owner is owner)
    return next((each for each in theirs if is_of_a_night(each)), None)


def words_shown(message):
    rows = message.content.split("```")[1].strip().lower().replace("qu", "q").splitlines()
    return sorted(words_on(tuple(row.replace(" ", "") for row in rows)))


class Room:
    """The first person is the host."""

    def __init__(self, scene, people, pause=0.3):
        self.scene, self.channel, self.people = scene, scene.channel, people
        self.silent = set()
        self.cards = CardWatch(scene)
        self._pause, self._rng = pause, Random(len(people))
        self._tasks, self._acting, self._still = [], set(), False
        self._calls_answered, self._words_sent = set(), Counter()

    @property
    def board(self):
        return newest_screen(self.channel, None)

    def own(self, person):
        return newest_screen(self.channel, person)

    @property
    def public(self):
        messages = self.channel.by_id.values()
        return [each for each in messages if each.author.bot and not each.owner]

    @property
    def night(self):
        (night,) = (
            n for n in stored_nights(self.scene.database) if n.channel_id == self.channel.id
        )
        return night

    async def sign_up(self, people, **options):
        await people[0].slash(self.channel, "gamenight", **options)
        await self.scene.until(lambda: self.own(people[0]))
        for person in people[1:]:
            await self.join(person)

    async def join(self, person):
        await person.click(self.board, "Join")
        await self.scene.until(lambda: self.own(person))

    async def shows(self, text):
        """Wait for the scoreboard to say this."""
        await self.scene.until(lambda: self.board and text in self.board.content, ROUND_PATIENCE)

    @asynccontextmanager
    async def playing(self):
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(self._play(person)) for person in self.people]
            yield
            for task in tasks:
                task.cancel()

    @asynccontextmanager
    async def still(self):
        """Nobody presses anything meanwhile."""
        self._still = True
        while self._acting:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        yield
        self._still = False

    async def kill(self):
        async with self.still(), self.scene.bot_down():
            pass

    async def _play(self, person):
        while True:
            await asyncio.sleep(self._pause * self._rng.uniform(0.5, 1.5))
            if not self._still and person not in self.silent:
                self._acting.add(person)
                await self._act(person)
                self._acting.remove(person)

    async def _act(self, person):
        for call in self.public:
            if person.mention in call.content and (person, call.id) not in self._calls_answered:
                self._calls_answered.add((person, call.id))
                if call.labels in (["My table"], ["I'm here"]):  # and not the champion's heading
                    await person.click(call, call.labels[0])
                    return
        if (own := self.own(person)) is None:
            return
        offered = [each for each in own.buttons if not each.disabled]
        moves = [each for each in offered if is_a_move(each)]
        if moves:
            await person.click(own, self._rng.choice(moves[-2:]))
        elif "I'm back" in own.labels:
            await person.click(own, "I'm back")
        elif "Enter words" in own.labels:
            await self._send_word(person, own)

    async def _send_word(self, person, own):
        turn = (person, own.button("Enter words").custom_id)
        if self._words_sent[turn] == WORDS_EACH:
            return
        self._words_sent[turn] += 1
        word = self._rng.choice(words_shown(own))
        grids = [
            each for each in self.public if "Enter words" in each.labels and takes_replies(each)
        ]
        if grids and self._rng.random() < 0.5:
            person.say(self.channel, word, reply_to=grids[-1])
        elif form := (await person.click(own, "Enter words")).form:
            await person.submit(form, word)

    def check(self):
        check_nights_add_up(self.scene.database, [self.night])
        assert self.cards.leaks == []
        for message in self.channel.posted:
            for version in message.versions:
                if _CARD.search(version.content):
                    is_hand = any(map(is_a_move, version.buttons))  # which CardWatch has seen
                    assert message.owner, version
                    assert is_hand or re.search(
                        r"wins?!|a tie!|round ended before", version.content
                    ), version


def is_a_move(button):
    verb = custom_ids.decode(button.custom_id).verb
    return verb in (Verb.MOVE, Verb.PAGE) and not button.label.startswith(("Ace", "Back"))
