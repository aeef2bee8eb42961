"""People at a table. They know only what their screens show, and move at random."""

import asyncio
import random
from collections.abc import Callable, Iterable
from functools import cache

from bot.discord_app.backlog import SWAMPED
from games.boggle.board import Board
from games.boggle.dictionary import builtin
from games.boggle.solver import words_on
from tests.loopback import Button, Channel, Interaction, Message, User
from tests.shown import heading, is_scoreboard
from tools.bench.pace import until

_LONGEST_START = 15


class TurnedAway(Exception):
    """The bot had no room for a new game."""


class Party:
    """Plays a game of turns, each time that it is started."""

    def __init__(self, channel: Channel, game: str, people: int = 1, **options: object) -> None:
        self.channel = channel
        self.people = [channel.discord.user(f"Player{number}") for number in range(people)]
        self.table: Message | None = None
        self._game = game
        self._options = options
        self._hands: dict[User, Message] = {}
        channel.watchers.append(self._follow)

    @property
    def over(self) -> bool:
        """Also before the first game."""
        return self.table is None or "Play again" in self.table.labels

    @property
    def can_move(self) -> bool:
        return bool(self._choices())

    async def start(self) -> Interaction:
        host, *guests = self.people
        self._hands.clear()
        command = await host.slash(self.channel, self._game, **self._options, **self._invitations())
        await _opened(command, lambda: _table_among(command.replies))
        self.table = _table_among(command.replies)
        for guest in guests:
            await guest.click(self.table, "Join")
        return command

    def change_people(self) -> None:
        """Give the next game to people whom the bot has never seen."""
        self.people = [self.channel.discord.user(each.name) for each in self.people]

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

    def _follow(self, message: Message) -> None:
        """Keep to the newest copy of the table and of each hand, as they move down the channel."""
        known = self._hands.get(message.owner) if message.owner else self.table
        if message.buttons and heading(message) and (known is None or message.id > known.id):
            if message.owner:
                self._hands[message.owner] = message
            else:
                self.table = message

    def _invitations(self) -> dict[str, User]:
        return dict(zip(("opponent", "opponent2"), self.people[1:], strict=False))

    def _screens(self) -> list[tuple[User, Message]]:
        """Where moves may be."""
        if "My hand" in self.table.labels:
            return list(self._hands.items())
        movers = (each for each in self.people if f"{each.name}'s turn" in self.table.content)
        return [(person, self.table) for person in movers]

    def _choices(self) -> list[tuple[User, Message, Button]]:
        return [
            (person, message, button)
            for person, message in self._screens()
            for button in message.buttons
            if _takes_a_turn(button)
        ]


async def _opened(
    command: Interaction, is_shown: Callable[[], object], within: float = _LONGEST_START
) -> None:
    """Wait, as the answer may have been deferred."""

    def is_turned_away() -> bool:
        return any(SWAMPED in reply.content for reply in command.replies)

    await until(lambda: is_shown() or is_turned_away(), within)
    if not is_shown():
        raise TurnedAway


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

    @property
    def can_move(self) -> bool:
        return not self.over

    @property
    def words(self) -> list[str]:
        return _words_shown(self.table)

    async def start(self, within: float = _LONGEST_START) -> Interaction:
        command = await self.people[0].slash(self.channel, "boggle", **self._options)
        await _opened(command, lambda: self.can_move, within)
        return command

    async def move(self) -> Interaction:
        return await _enter_a_word(random.choice(self.people), self.table)

    def reply_with_word(self) -> None:
        random.choice(self.people).say(self.channel, random.choice(self.words), reply_to=self.table)


class NightParty(Party):
    """Four people at a night. Whoever has no move to make looks at their table."""

    def __init__(self, channel: Channel) -> None:
        super().__init__(channel, "gamenight", 4, rounds=8, seconds=30)

    @property
    def over(self) -> bool:
        return self.table is None or "Play again" in self._newest(None).labels

    @property
    def can_move(self) -> bool:
        return not self.over

    async def start(self) -> Interaction:
        command = await super().start()
        await self.people[0].click(self.table, "Start")
        return command

    async def move(self) -> Interaction:
        if choices := self._choices():
            person, message, button = random.choice(choices)
            return await person.click(message, button)
        person, board = random.choice(self.people), self._newest(None)
        if "Next round" in board.labels:
            return await self.people[0].click(board, "Next round")
        if "Enter words" in (own := self._newest(person)).labels:
            return await _enter_a_word(person, own)
        return await person.click(board, "My table")

    def _invitations(self) -> dict[str, User]:
        return {}

    def _screens(self) -> list[tuple[User, Message]]:
        return [(person, self._newest(person)) for person in self.people]

    def _newest(self, owner: User | None) -> Message:
        """A person's own message, or the scoreboard."""
        theirs = (each for each in reversed(self.channel.by_id.values()) if each.owner is owner)
        return next((each for each in theirs if owner or is_scoreboard(each)), self.table)


async def _enter_a_word(person: User, grid: Message) -> Interaction:
    word = random.choice(_words_shown(grid))
    opened = await person.click(grid, "Enter words")
    if opened.form:  # unless the round has just ended
        await person.submit(opened.form, word)
    return opened


def _words_shown(grid: Message) -> list[str]:
    rows = grid.content.split("```")[1].strip().lower().replace("qu", "q").splitlines()
    return _words(tuple(row.replace(" ", "") for row in rows))


@cache
def _words(board: Board) -> list[str]:
    return sorted(words_on(board))
