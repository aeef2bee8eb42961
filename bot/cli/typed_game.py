"""One game at a console, with the same tables and screens as on Discord."""

import time
from random import Random
from typing import Any

import msgspec
from msgspec.structs import replace

from bot.cli.console import Console, tidied
from bot.screens.game import Unreadable, round_screen_for, screen_for
from bot.screens.screen import Screen, Verb
from bot.screens.shared import refusals
from bot.screens.shared.table import hand_screen, hint_line, rules_screen, table_screen, with_note
from bot.store.ids import DIRECT_MESSAGES
from bot.store.rows import GuildSettings
from bot.tables.refusals import Refused
from bot.tables.steps import deadlines, lobby, rounds
from bot.tables.steps import play as steps
from bot.tables.table import Moment, Person, Request, Table
from bot.tables.terms import Terms
from bot.tables.view import view_of
from games.core import AnyGame, IllegalMove, Level
from games.wording import _, joined, pgettext

SEAT = 0
_NAME = pgettext("the name of the person at a terminal", "Player")
# Translators: "hint", "help" and "quit" are typed as they are.
_COMMANDS = _("You can also type hint, help or quit.")
# Translators: "hint", "help" and "quit" are typed as they are.
_COMMANDS_IN_A_ROUND = _(
    "Type hint, help or quit on a line by itself. To play one as a word, put a full stop after it."
)


class TypedGame:
    def __init__(self, console: Console, game: AnyGame, level: Level | None, rng: Random) -> None:
        self._console, self._rng = console, rng
        self._screen = screen_for(game.name)
        self._player = Person(1, console.translated(_NAME))
        commands = _COMMANDS_IN_A_ROUND if game.as_round else _COMMANDS
        self.instructions = joined(" ", (self._screen.typing, commands))
        place = lobby.Place(0, DIRECT_MESSAGES, 0, GuildSettings(), language=console.language)
        self.table = lobby.open_table(game, place, self._player, Request(level, {}), self._now())
        self.table = replace(self.table, terms=Terms(counts_for_ratings=False))

    def play(self) -> Table:
        """Play to the end, and return the table. Raise EOFError if the input ends first."""
        changed = True
        while not self._catch_up().ending:
            if changed:
                self._console.draw(self._shown())
            typed = self._read()
            try:
                changed = typed is None or self._obey(tidied(typed))
            except (Unreadable, IllegalMove, Refused) as error:
                unread = _("I cannot read that. {advice}", advice=self._screen.typing)
                self._console.say(refusals.explain(error) or unread)
                changed = False
        self._console.draw(self._result())
        return self.table

    def _result(self) -> Screen:
        view = view_of(self.table, SEAT)
        if not view.game.as_round:
            return table_screen(view)
        words = round_screen_for(view.game.name).all_words(view.game_view)
        return with_note(table_screen(view), *words)

    def _now(self) -> Moment:
        return Moment(time.time(), self._rng)

    def _shown(self) -> Screen:
        view = view_of(self.table, SEAT)
        return hand_screen(view) if view.game.has_hands else table_screen(view)

    def _catch_up(self) -> Table:
        """Let the computers think, and a round's clock run."""
        table, game = self.table, self.table.game
        while (seat := steps.computer_to_move(table)) is not None:
            move = game.choose(game.view(table.state, seat), table.level, self._rng)
            table = steps.computer_moves(table, table, [move], self._now())
        if game.deadline(table.state) is not None:
            table = deadlines.tick(table, self._now())
        self.table = table
        return table

    def _read(self) -> str | None:
        """Return the next typed line, or None if time ran out first."""
        table, deadline = self.table, self._shown().deadline
        if table.game.deadline(table.state) is None:
            return self._console.read(None)
        return self._console.read(deadline.at if deadline else deadlines.due_at(table))

    def _obey(self, typed: str) -> bool:
        """Act on a line, and say whether there is something new to draw."""
        table, game, player = self.table, self.table.game, self._player
        view = game.view(table.state, SEAT)
        if typed in ("help", "?"):
            self._console.draw(rules_screen(game, table.options))
            self._console.say(self.instructions)
            return False
        if typed == "hint":
            self.table = steps.mark_hinted(table, player.id, table.turn)
            # A hint has its own randomness, so that asking does not change a seeded game.
            self._console.say(hint_line(game, game.hint(view, Random(str(view)))))
            return False
        if typed == "quit":
            self.table = steps.resign(table, player.id, self._now())
        elif words := game.as_round:
            move = words.typed(rounds.within_limit(typed), time.time())
            self.table = rounds.send(table, player, move)
            if typed:
                self._console.say(*round_screen_for(game.name).verdicts(view, move))
        else:
            move = self._move(typed, view)
            self.table = steps.move(table, player.id, move, table.turn, self._now())
        return True

    def _move(self, typed: str, view: Any) -> Any:
        """Read a move: a button's label, in English or as shown, or the game's own spelling."""
        named = [
            button.action.detail
            for row in self._shown().rows
            for button in row
            if button.action.verb == Verb.MOVE
            and typed in (tidied(button.label), tidied(self._console.translated(button.label)))
        ]
        if len(named) == 1:
            return msgspec.json.decode(named[0], type=self.table.game.move_type)
        return self._screen.parse(typed, view)
