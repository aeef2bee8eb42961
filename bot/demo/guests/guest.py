"""One guest: what they mean to do about what they see, and how soon."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Hashable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain
from math import inf
from random import Random
from typing import NamedTuple

from bot.demo.guests import moves, words
from bot.demo.guests.reading import (
    CHALLENGE_PLAY,
    NIGHT_JOIN,
    NIGHT_TABLE,
    Control,
    controls,
    offered,
)
from bot.demo.stand_in import Button, Channel, Interaction, Message, Unanswered, User
from bot.screens.screen import Verb
from games.tictactoe.rules import MARKS

Seconds = tuple[float, float]
"""A delay is given as the least and the most seconds."""

USUAL_PACE = (3.0, 12.0)
SLOW_PACE = (12.0, 25.0)
CHATS_EVERY = 120.0
_GLANCE = (1.0, 3.0)
_BETWEEN_REPLIES = (2.0, 6.0)
_BETWEEN_FORMS = (15.0, 30.0)
_TRIES_AGAIN_AFTER = 10.0
_SMALL_TALK = ("😄", "👀", "🍿", "😅", "🔥", "👏", "🤔", "🎉")
_JOINING = (NIGHT_JOIN, Verb.JOIN)
_TO_THE_TABLE = (NIGHT_TABLE, Verb.HAND, Verb.RETURN)


class Intention(NamedTuple):
    key: Hashable
    """The key is the same on every message, so a hand that moves does not restart the delay."""
    delay: Seconds
    act: Callable[[], Awaitable[object]]
    rest: float = inf
    """The guest waits this many seconds before doing it again, if the screen still calls for it."""


class Guest:
    def __init__(
        self,
        user: User,
        channel: Channel,
        rng: Random,
        pace: Seconds = USUAL_PACE,
        *,
        replies: bool = True,
    ) -> None:
        """Without `replies`, Boggle words go in by form even where chat would do."""
        self._replies = replies
        self._user, self._channel, self._rng, self._pace = user, channel, rng, pace
        self._skill = rng.random()
        self._joined: set[int] = set()
        self._hunts: dict[int, words.WordHunt] = {}
        self._resting_until: dict[Hashable, float] = {}
        self._changed = asyncio.Event()

    async def attend(self) -> None:
        """Join each night, open table, round or challenge that comes up, and play until cancelled.

        Called again after that, the guest is back from a while away.
        """
        self._channel.watchers.append(self._notice)
        due: dict[Hashable, float] = {}
        try:
            while True:
                self._changed.clear()
                wake_at = await self._act(due)
                with suppress(TimeoutError):
                    async with asyncio.timeout_at(wake_at):
                        await self._changed.wait()
        finally:
            self._channel.watchers.remove(self._notice)

    def _notice(self, message: Message) -> None:
        if message.author.bot and message.owner in (None, self._user):
            self._changed.set()

    async def _act(self, due: dict[Hashable, float]) -> float:
        """Do one thing whose time has come, if any, and return the time at which to look again."""
        now, wake_at = _now(), inf
        for each in self._intentions():
            if (rested_at := self._resting_until.get(each.key, now)) > now:
                wake_at = min(wake_at, rested_at)
                continue
            if each.key not in due:
                due[each.key] = now + self._rng.uniform(*each.delay)
            if due[each.key] <= now:
                del due[each.key]
                self._resting_until[each.key] = now + each.rest
                await each.act()
                return now
            wake_at = min(wake_at, due[each.key])
        return min(wake_at, now + CHATS_EVERY)

    def _intentions(self) -> Iterator[Intention]:
        seen = (each for each in self._channel.seen_by(self._user) if each.author.bot)
        screens = [shown for each in reversed(list(seen)) if (shown := controls(each))]
        own = next((shown for shown in screens if shown[0].message.owner), [])
        public = [each for shown in screens if not shown[0].message.owner for each in shown]
        yield from self._getting_seated(own, public)
        playing = [*self._moving(own, public), *self._finding_words(own, public)]
        yield from playing
        if not playing:
            yield Intention("chat", (0, 2 * CHATS_EVERY), self._chat, rest=0)

    def _getting_seated(self, own: list[Control], public: list[Control]) -> Iterator[Intention]:
        open_to_all = offered(public, *_JOINING, Verb.FORM)
        # A night's grid is newer than its scoreboard, but is only for those who have joined.
        wanted = offered(open_to_all, NIGHT_JOIN) or open_to_all
        invitations = [
            each
            for each in offered(public, Verb.JOIN)
            if self._user.mention in each.message.content
        ]
        for each in (*wanted[:1], *invitations, *offered(own, Verb.JOIN)):
            yield Intention(("join", each.action.table_id), _GLANCE, partial(self._join, each))
        if not offered(own, Verb.FORM, Verb.MOVE, Verb.PAGE):  # one attempt at a time
            for each in filter(self._is_challenged, offered(public, CHALLENGE_PLAY)):
                yield Intention(each.action, _GLANCE, partial(self._press, each))
        for each in offered(public, *_TO_THE_TABLE):
            if self._user in each.message.pinged:
                yield Intention(("ping", each.message.id), _GLANCE, partial(self._press, each))
            elif not own and each.action.table_id in self._joined and each.stands_out:
                yield self._returning(each)
        # "I'm back" has the id of "Refresh", and differs from it in colour.
        yield from (
            self._returning(each) for each in offered(own, *_TO_THE_TABLE) if each.stands_out
        )

    def _is_challenged(self, play: Control) -> bool:
        content = play.message.content
        return "<@" not in content or self._user.mention in content

    def _returning(self, button: Control) -> Intention:
        press = partial(self._press, button)
        return Intention(button.action, USUAL_PACE, press, _TRIES_AGAIN_AFTER)

    def _moving(self, own: list[Control], public: list[Control]) -> Iterator[Intention]:
        board = [each for each in public if each.action.table_id in self._joined]
        for shown in (own, board):
            first = next(iter(offered(shown, Verb.MOVE, Verb.PAGE)), None)
            if first is None or (moves.is_a_square(first) and not self._may_mark(first, shown)):
                continue
            shown = [each for each in shown if each.message is first.message]
            if chosen := moves.choose(shown, self._rng):
                is_half_made = any(map(moves.is_back, shown))
                yield Intention(
                    ("move", chosen.action.table_id, chosen.action.turn, is_half_made),
                    _GLANCE if is_half_made else self._pace,
                    partial(self._press, chosen),
                    _TRIES_AGAIN_AFTER,
                )

    def _may_mark(self, square: Control, shown: list[Control]) -> bool:
        """Free squares are enabled whoever's turn it is. In doubt a guest tries one."""
        if square.message.owner:
            return not offered(shown, Verb.RETURN)
        mine = re.search(rf"\b([XO])\W+{re.escape(self._user.name)}\b", square.message.content)
        return mine is None or mine[1] == MARKS[square.action.turn % 2]

    def _finding_words(self, own: list[Control], public: list[Control]) -> Iterator[Intention]:
        grids = offered(public, Verb.FORM)
        joined = (each for each in grids if each.action.table_id in self._joined)
        shared = {each.action for each in grids}
        attempts = (each for each in offered(own, Verb.FORM) if each.action not in shared)
        if (form := next(chain(attempts, joined, offered(own, Verb.FORM)), None)) is None:
            return
        table_id = form.action.table_id
        shown = [each.message for each in (*grids, form) if each.action.table_id == table_id]
        if table_id not in self._hunts:
            language = words.language_of(shown, self._user.locale)
            hunt = words.WordHunt(shown[0], language, self._skill, self._rng, _now())
            self._hunts[table_id] = hunt
        key, hunt = ("words", table_id), self._hunts[table_id]
        if self._replies and words.takes_replies(shown[0]):
            yield Intention(key, _BETWEEN_REPLIES, partial(self._reply, shown[0], hunt), rest=0)
        else:
            yield Intention(key, _BETWEEN_FORMS, partial(self._fill_in, form, hunt), rest=0)

    async def _join(self, button: Control) -> None:
        self._joined.add(button.action.table_id)
        if button.action.verb in _JOINING:
            await self._press(button)

    async def _reply(self, grid: Message, hunt: words.WordHunt) -> None:
        if found := hunt.new_words(_now()):
            self._user.say(self._channel, " ".join(found), reply_to=grid)

    async def _fill_in(self, button: Control, hunt: words.WordHunt) -> None:
        found = hunt.new_words(_now())
        if found and (form := (await self._press(button)).form):
            await _answered(self._user.submit(form, " ".join(found)))

    async def _chat(self) -> None:
        self._user.say(self._channel, self._rng.choice(_SMALL_TALK))

    async def _press(self, control: Control) -> Interaction:
        return await _answered(self._user.click(control.message, Button(control.custom_id)))


async def _answered(interaction: Interaction) -> Interaction:
    with suppress(Unanswered):  # at "This interaction failed", a person shrugs
        await interaction
    return interaction


def _now() -> float:
    return asyncio.get_running_loop().time()
