"""People at a table. They know only what their screens show, and move at random."""

import asyncio
import random
from functools import cache

from games.boggle.board import Board
from games.boggle.dictionary import builtin
from games.boggle.solver import words_on
from tests.loopback import Button, Channel, Interaction, Message, User
from tools.bench.pace import until

_NAMES = ("Ann", "Bob", "Cyd", "Dee")


class Party:
    """Plays a game of turns, each time that it is started."""

    def __init__(self, channel: Channel, game: str, people: int = 1, **options: object) -> None:
        self.channel = channel
        self.people = [channel.discord.user(name) for name in _NAMES[:people]]
        self.table: Message
        self._game = game
        self._options = options
        self._seated: list[Interaction] = []

    @property
    def over(self) -> bool:
        return "Play again" in self.table.labels

    @property
    def can_move(self) -> bool:
        return bool(self._choices())

    async def start(self) -> None:
        host, *guests = self.people
        invited = dict(zip(("opponent", "opponent2"), guests, strict=False))
        command = await host.slash(self.channel, self._game, **self._options, **invited)
        await until(lambda: not all(reply.owner for reply in command.replies))  # if it was deferred
        self.table = next(reply for reply in command.replies if not reply.owner)
        self._seated = [command]
        for guest in guests:
            self._seated.append(await guest.click(self.table, "Join"))

    async def move(self) -> Interaction:
        person, message, button = random.choice(self._choices())
        return await person.click(message, button)

    async def next_turn(self) -> None:
        await until(lambda: self.over or self.can_move)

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
            screens = [(reply.owner, reply) for reply in replies if reply.owner]
        return [
            (person, message, button)
            for person, message in screens
            for button in message.buttons
            if button.custom_id.startswith("move:")
            and not button.disabled
            and not button.label.startswith("Ace:")  # takes no turn
        ]


class BoggleParty(Party):
    """A move is one word from the board."""

    def __init__(self, channel: Channel, people: int, **options: object) -> None:
        super().__init__(channel, "boggle", people, **options)
        builtin()  # now, rather than while an answer is being timed

    @property
    def table(self) -> Message:
        """The newest copy of the grid, which is posted again when chat buries it."""
        return next(each for each in reversed(self.channel.messages) if each.buttons)

    @property
    def can_move(self) -> bool:
        return "Ends <t:" in self.table.content

    async def start(self) -> None:
        earlier = len(self.channel.messages)
        await self.people[0].slash(self.channel, "boggle", **self._options)
        await until(lambda: len(self.channel.messages) > earlier)

    async def move(self) -> Interaction:
        person, word = random.choice(self.people), self._word()
        opened = await person.click(self.table, "Enter words")
        if opened.form:  # unless the round has just ended
            await person.submit(opened.form, word)
        return opened

    def reply_with_word(self) -> None:
        random.choice(self.people).say(self.channel, self._word(), reply_to=self.table)

    def _word(self) -> str:
        rows = self.table.content.split("```")[1].strip().lower().replace("qu", "q").splitlines()
        return random.choice(_words(tuple(row.replace(" ", "") for row in rows)))


@cache
def _words(board: Board) -> list[str]:
    return sorted(words_on(board))
