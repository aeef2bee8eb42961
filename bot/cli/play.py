"""`gamenight play`: the same tables and screens as on Discord, typed at a console."""

import time
from random import Random, SystemRandom
from typing import Any

import msgspec

from bot.cli.console import Console
from bot.errors import UserError
from bot.screens import refusals, text
from bot.screens.game import Unreadable, round_screen_for, screen_for
from bot.screens.screen import Screen, Verb
from bot.screens.table import hand_screen, hint_line, table_screen
from bot.store.rows import DIRECT_MESSAGES, GuildSettings
from bot.tables.refusals import Refused
from bot.tables.steps import deadlines, lobby, rounds
from bot.tables.steps import play as steps
from bot.tables.table import Moment, Person, Request, Table
from bot.tables.view import view_of
from games.core import AnyGame, IllegalMove, Level
from games.registry import GAMES

PLAYER = Person(1, "You")
SEAT = 0
_COMMANDS = "You can also type hint, help or quit."
_COMMANDS_IN_A_ROUND = "Type hint, help or quit alone on a line. To score one, add a full stop."


def run(game: str, level: str | None, seed: int | None) -> None:
    if (rules := GAMES.get("".join(filter(str.isalnum, game.lower())))) is None:
        raise UserError(f"There is no game called {game!r}. The games are {text.listed([*GAMES])}.")
    if level is not None and level.lower() not in tuple(Level):
        raise UserError(f"There is no level {level!r}. The levels are {text.listed([*Level])}.")
    _Session(rules, Level(level.lower()) if level else None, seed).run()


class _Session:
    def __init__(self, game: AnyGame, level: Level | None, seed: int | None) -> None:
        self._console = Console()
        self._rng = SystemRandom() if seed is None else Random(seed)
        self._screen = screen_for(game.name)
        self._commands = _COMMANDS_IN_A_ROUND if game.typed_input else _COMMANDS
        place = lobby.Place(0, DIRECT_MESSAGES, 0, GuildSettings())
        self._table = lobby.open_table(game, place, PLAYER, Request(level, {}), self._now())

    def run(self) -> None:
        self._console.say(f"{self._screen.typing} {self._commands}")
        changed = True
        while not self._catch_up().ending:
            if changed:
                self._console.draw(self._shown())
            try:
                typed = self._read()
            except EOFError:
                return self._console.say("")
            try:
                changed = typed is None or self._obey(" ".join(typed.lower().split()))
            except (Unreadable, IllegalMove, Refused) as error:
                self._console.say(refusals.explain(error) or f"I cannot read that. {error}")
                changed = False
        return self._console.draw(table_screen(view_of(self._table, SEAT)))

    def _now(self) -> Moment:
        return Moment(time.time(), self._rng)

    def _shown(self) -> Screen:
        seen = view_of(self._table, SEAT)
        return hand_screen(seen) if self._table.game.has_hands else table_screen(seen)

    def _catch_up(self) -> Table:
        """Let the computers think, and a round's clock run."""
        table, game = self._table, self._table.game
        while (seat := steps.computer_to_move(table)) is not None:
            move = game.choose(game.view(table.state, seat), table.level, self._rng)
            table = steps.computer_moves(table, table, [move], self._now())
        if game.deadline(table.state) is not None:
            table = deadlines.tick(table, self._now(), online_since=0)
        self._table = table
        return table

    def _read(self) -> str | None:
        """None if time ran out first."""
        table, deadline = self._table, self._shown().deadline
        if table.game.deadline(table.state) is None:
            return self._console.read(None)
        return self._console.read(deadline.at if deadline else deadlines.due_at(table))

    def _obey(self, typed: str) -> bool:
        """Act on a line, and say whether there is something new to draw."""
        table, game = self._table, self._table.game
        view = game.view(table.state, SEAT)
        if typed in ("help", "?"):
            self._console.say(self._screen.rules, f"{self._screen.typing} {self._commands}")
            return False
        if typed == "hint":
            self._table = steps.mark_hinted(table, PLAYER.id, table.turn)
            # Luck of its own, so that asking does not change a seeded game.
            self._console.say(hint_line(game, game.hint(view, Random(str(view)))))
            return False
        if typed == "quit":
            self._table = steps.resign(table, PLAYER.id, self._now())
        elif words := game.typed_input:
            move = words.typed(rounds.within_limit(typed), time.time())
            self._table = rounds.send(table, PLAYER, move)
            if typed:
                self._console.say(*round_screen_for(game.name).verdicts(view, move))
        else:
            self._table = steps.move(
                table, PLAYER.id, self._move(typed, view), table.turn, self._now()
            )
        return True

    def _move(self, typed: str, view: Any) -> Any:
        buttons = [button for row in self._shown().rows for button in row]
        moves = [each for each in buttons if each.action.verb is Verb.MOVE]
        named = [each.action.detail for each in moves if each.label.lower() == typed]
        if len(named) == 1:
            return msgspec.json.decode(named[0], type=self._table.game.move_type)
        return self._screen.parse(typed, view)
