"""Rounds of Boggle played in chat, and how long their people are kept waiting."""

import asyncio
import random
import re
from collections.abc import Callable
from contextlib import suppress
from math import inf
from time import monotonic

from tests.loopback import Channel, Message, Unanswered, User
from tools.bench.pace import until
from tools.bench.parties import BoggleParty

PATIENCE = 60
"""Seconds after which a grid or a result is taken to be lost."""


class Room(BoggleParty):
    def __init__(self, channel: Channel, people: int, seconds: int) -> None:
        super().__init__(channel, people, seconds=seconds)
        self.grid_lateness = self.result_lateness = inf
        self.grids: list[Message] = []
        self.replies: list[Message] = []
        self._scored_at: list[float] = []
        self._drawn_at: list[float] = []
        self._said: set[str] = set()
        self._asked_at = self._ends_at = inf
        channel.watchers.append(self._watch)

    @property
    def longest_freeze(self) -> float:
        """The longest that the grid stood still after a word had scored."""
        return max(
            min((drawn for drawn in self._drawn_at if drawn > scored), default=inf) - scored
            for scored in self._scored_at
        )

    @property
    def left_by_the_bot(self) -> list[Message]:
        return [each for each in self.channel.messages if each.author.bot]

    async def play_round(self, act: Callable[["Room"], None], pause: float) -> None:
        self._asked_at = monotonic()
        with suppress(TimeoutError, Unanswered):
            await self.start(within=PATIENCE)
            while (left := self._ends_at - self.channel.discord.clock.now()) > pause + 1:
                await asyncio.sleep(pause)
                act(self)
            await until(lambda: self.result_lateness < inf, left + PATIENCE)

    def score(self) -> None:
        """A reply with a word that nobody has sent, while there are any."""
        word = random.choice([each for each in self.words if each not in self._said] or self.words)
        if word not in self._said:
            self._said.add(word)
            self._scored_at.append(monotonic())
        self.replies.append(self._anyone().say(self.channel, word, reply_to=self.table))

    def score_or_chat(self) -> None:
        say, luck = self._anyone().say, random.random()
        if luck < 0.4:
            self.score()
        elif luck < 0.8:
            say(self.channel, "nice one")
        elif luck < 0.9:
            say(self.channel, picture=True)
        else:
            say(self.channel, random.choice(self.words), reply_to=self.table, ping=False)

    def _anyone(self) -> User:
        return random.choice(self.people)

    def _watch(self, message: Message) -> None:
        if message.owner or not message.buttons:
            return
        self._drawn_at.append(monotonic())
        if "Play again" in message.labels:
            late = self.channel.discord.clock.now() - self._ends_at
            self.result_lateness = min(self.result_lateness, late)
        elif message not in self.grids:
            if not self.grids:
                self.grid_lateness = monotonic() - self._asked_at
                self._ends_at = int(re.findall(r"<t:(\d+):R>", message.content)[-1])
            self.grids.append(message)
