"""The three bots that are compared, and how Tic Tac Toe is played on each."""

import random
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from tests.loopback import Channel, Interaction
from tools.bench.parties import Party

_RIVALS = Path(__file__).parent / "rivals"


class _BareParty(Party):
    """There is no game to end, so it leaves after as many clicks as a game takes."""

    CLICKS = 4

    @property
    def over(self) -> bool:
        return self._clicks == self.CLICKS

    async def start(self) -> Interaction:
        self._clicks = 0
        return await super().start()

    async def move(self) -> Interaction:
        self._clicks += 1
        return await self.people[0].click(self.table, random.choice(self.table.buttons))


class _LibraryParty(Party):
    @property
    def over(self) -> bool:
        return all(button.disabled for button in self.table.buttons)

    async def start(self) -> Interaction:
        cross, circle = self.people
        command = await cross.slash(self.channel, "tictactoe", opponent=circle)
        self.table = command.message
        return command

    async def move(self) -> Interaction:
        free = [button for button in self.table.buttons if not button.disabled]
        return await self.people[1 - len(free) % 2].click(self.table, random.choice(free))


class Contender(NamedTuple):
    name: str
    script: Path | None
    party: Callable[[Channel], Party]
    checkout: Path | None = None


BARE = Contender("bare discord.py", _RIVALS / "bare.py", lambda at: _BareParty(at, "tictactoe"))
LIBRARY = Contender(
    "discord-games", _RIVALS / "library.py", lambda at: _LibraryParty(at, "tictactoe", 2)
)
GAME_NIGHT = Contender("Game Night", None, lambda at: Party(at, "tictactoe", level="hard"))
