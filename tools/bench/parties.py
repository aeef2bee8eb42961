"""People at a table. They know only what their screens show, and move at random."""

import asyncio
import random
from collections.abc import Iterable
from functools import cache

from games.boggle.board import Board
from games.boggle.dictionary import builtin
from games.boggle.solver import words_on
from tests.loopback import Button, Channel, Interaction, Message, User
from tools.bench.pace import until

_LONGEST_START = 15


class Party:
    """Plays a game of turns, each time that it is started."""

    def __init__(self, channel: Channel, game: str, people: int = 1, **options: object) -> None:
        self.channel = channel
        self.people = [channel.discord.user(f"Player{number}") for number in range(people)]
        self.table: Message | None = None
        self._game = game
        self._options = options
        self._seated: list[Interaction] = []

    @property
    def over(self) -> bool:
        """Also before the first game."""
        return self.table is None or "Play again" in self.table.labels

    @property
    def can_move(self) -> bool:
        return bool(self._choices())

    async def start(self) -> Interaction:
        host, *guests = self.people
        invited = dict(zip(("opponent", "opponent2"), guests, strict=False))
        command = await host.slash(self.channel, self._game, **self._options, **invited)
        await until(lambda: _table_among(command.replies), _LONGEST_START)  # if it was deferred
        self.table, self._seated = _table_among(command.replies), [command]
        for guest in guests:
            self._seated.append(await guest.click(self.table, "Join"))
        return command

    async def move(self) -> Interaction:
        person, message, button = random.choice(self._choices())
        return await person.click(message, button)

    async def next_turn(self, within: float = 120) -> None:
        await until(lambda: self.over or self.can_move, within)

    async def play(self, pause: float = 0) -> int:
        """A whole game, with a pause before each move. Gives the number of moves."""
        moves = 0
        await self.start()
        await self.next_turn()
        while not self.over:
            await asyncio.sleep(pause)
            await self.move()
            moves += 1
            await self.next_turn()
        return moves

    def _choices(self) -> list[tuple[User, Message, Button]]:
        screens = [
            (person, self.table)
            for person in self.people
            if f"{person.name}'s turn" in self.table.content
        ]
        if "My hand" in self.table.labels:
            replies = [reply for seated in self._seated for reply in seated.replies]
            screens = [
                (reply.owner, reply) for reply in replies if reply.owner and not reply.deleted
            ]
        return [
            (person, message, button)
            for person, message in screens
            for button in message.buttons
            if _takes_a_turn(button)
        ]


def _table_among(messages: Iterable[Message]) -> Message | None:
    return next((each for each in messages if each.buttons and not each.owner), None)


def _takes_a_turn(button: Button) -> bool:
    is_move = button.custom_id.startswith("move:") and not button.label.startswith("Ace")
    return (is_move or button.label == "I'm back") and not button.disabled


class BoggleParty(Party):
    """A move is one word from the board."""

    def __init__(self, channel: Channel, people: int, **options: object) -> None:
        super().__init__(channel, "boggle", people, **options)
        builtin()  # now, rather than while an answer is being timed
        channel.watchers.append(self._follow_grid)

    @property
    def can_move(self) -> bool:
        return not self.over

    @property
    def words(self) -> list[str]:
        rows = self.table.content.split("```")[1].strip().lower().replace("qu", "q").splitlines()
        return _words(tuple(row.replace(" ", "") for row in rows))

    async def start(self, within: float = _LONGEST_START) -> Interaction:
        command = await self.people[0].slash(self.channel, "boggle", **self._options)
        await until(lambda: self.can_move, within)
        return command

    async def move(self) -> Interaction:
        person, word = random.choice(self.people), random.choice(self.words)
        opened = await person.click(self.table, "Enter words")
        if opened.form:  # unless the round has just ended
            await person.submit(opened.form, word)
        return opened

    def reply_with_word(self) -> None:
        random.choice(self.people).say(self.channel, random.choice(self.words), reply_to=self.table)

    def _follow_grid(self, message: Message) -> None:
        """The grid is posted again when chat buries it."""
        if _table_among([message]) and (self.table is None or message.id > self.table.id):
            self.table = message


@cache
def _words(board: Board) -> list[str]:
    return sorted(words_on(board))
