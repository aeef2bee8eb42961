"""A person who plays, and notes what their phone is sent after each step."""

import asyncio
from random import Random
from time import monotonic
from typing import NamedTuple

from bot.demo import drawing
from bot.demo.guests import moves
from bot.demo.guests.reading import controls, offered
from bot.demo.guests.words import WordHunt, takes_replies
from bot.demo.stand_in import Button, Channel, Interaction, Message, User
from bot.features.nights.verbs import NightVerb
from bot.screens.screen import Verb
from tools.bench.sights.tasks import Kind, Task, Tasks

SETTLES = 2.0
"""Seconds after a step at which the screen is looked at. The network is slow."""
THINKS = (1.0, 8.0)
HINTS = 0.3
_TO_DO = (Kind.TURN, Kind.WORDS)
FILL_A_SCREEN = 14
"""No more messages than this can be in view."""


class Sight(NamedTuple):
    kind: Kind
    messages: list[dict]
    wanted: list[str]
    """Any one of the messages with these ids shows what to do now."""
    is_late: bool
    """This is true for a look at the end of their thinking, and not just after a step."""


class Player:
    def __init__(self, user: User, channel: Channel, tasks: Tasks, rng: Random, *, types: bool):
        self.sights: list[Sight] = []
        self._user, self._channel, self._tasks, self._rng = user, channel, tasks, rng
        self._types = types
        self._hunts: dict[object, WordHunt] = {}
        self._has_paused = False
        self._seen: object = None

    async def play(self) -> None:
        """Play until an ending has been looked at."""
        while True:
            task = self._tasks.now()
            if task is None or (task[:2] == self._seen and task.kind not in _TO_DO):
                await asyncio.sleep(0.2)
                continue
            self._seen = task[:2]
            if not await self._look_after(SETTLES, task):
                continue
            if task.kind is Kind.ENDING:
                return
            if task.kind is Kind.BREAK:
                await self._spend_break(task)
            elif task.kind is not Kind.WAIT and await self._think(task):
                await (self._move if task.kind is Kind.TURN else self._send_words)(task)

    async def press(self, verb: str) -> Interaction | None:
        """Press the newest such button, scrolling up to it if need be."""
        seen = self._channel.seen_by(self._user)
        found = offered((each for message in seen for each in controls(message)), verb)
        if not found:
            return None
        return await self._user.click(found[-1].message, Button(found[-1].custom_id))

    async def _think(self, task: Task) -> bool:
        return await self._look_after(self._rng.uniform(*THINKS), task, is_late=True)

    async def _look_after(self, seconds: float, task: Task, *, is_late: bool = False) -> bool:
        """Wait, and note what is shown. Return False at once if the task is over by then."""
        until = monotonic() + seconds
        while monotonic() < until:
            await asyncio.sleep(0.2)
            if self._tasks.now()[:2] != task[:2]:
                return False
        seen = self._channel.seen_by(self._user)[-FILL_A_SCREEN:]
        drawn = [drawing.message(self._user.discord, each, self._user) for each in seen]
        wanted = [str(each.id) for each in self._showing(task)]
        self.sights.append(Sight(task.kind, drawn, wanted, is_late))
        return True

    def _showing(self, task: Task) -> list[Message]:
        return [each for each in self._channel.seen_by(self._user) if task.is_shown_by(each)]

    async def _move(self, task: Task) -> None:
        shown = controls(self._showing(task)[-1])
        hints = offered(shown, Verb.HINT) if self._rng.random() < HINTS else []
        chosen = hints[0] if hints else moves.choose(shown, self._rng)
        await self._user.click(chosen.message, Button(chosen.custom_id))

    async def _send_words(self, task: Task) -> None:
        grids = self._showing(task)
        if task.key not in self._hunts:
            self._hunts[task.key] = WordHunt(grids[-1], "en", 1.0, self._rng, monotonic())
        while not (words := " ".join(self._hunts[task.key].new_words(monotonic()))):
            await asyncio.sleep(1)
            if self._tasks.now()[:2] != task[:2]:
                return
        grids = self._showing(task)
        public = next(filter(takes_replies, grids), None)
        if public and self._types and self._rng.random() < 0.7:
            self._user.say(self._channel, words, reply_to=public)
        elif (pressed := await self.press(Verb.FORM)) and pressed.form:
            await self._user.submit(pressed.form, words)

    async def _spend_break(self, task: Task) -> None:
        """Read something, which then lies at the foot. Once a night, pause first."""
        if not self._has_paused and self._rng.random() < 0.5:
            self._has_paused = True
            await self.press(NightVerb.PAUSE)
            return
        await self.press(self._rng.choice([NightVerb.STANDINGS, NightVerb.RULES]))
        if task.key[1]:
            await asyncio.sleep(10)
            await self.press(NightVerb.NEXT)
