"""One server's players of one game. They use the steps that Discord's buttons lead to."""

from collections.abc import Callable
from itertools import count
from random import Random
from typing import NamedTuple

from msgspec.structs import replace
from sqlalchemy import Connection

from bot.features.records.queries import leaderboard, records
from bot.features.records.steps.results import result_of
from bot.tables.steps import play, rounds
from bot.tables.table import Moment, Person, Seat, Table
from games.boggle.dictionary import builtin
from games.boggle.solver import words_on
from games.core import AnyGame, Level

ROUND_SECONDS = 180
MOST_WORDS = 36
"""What a Boggle player of full strength finds in an average round."""

_ids = count(1)


class Player(NamedTuple):
    id: int
    name: str
    strength: float
    """The share of their moves that are the best level's and not random; or of MOST_WORDS."""

    @classmethod
    def new(cls, name: str, strength: float) -> "Player":
        return cls(next(_ids), name, strength)


class Club:
    def __init__(self, connection: Connection, game: AnyGame, rng: Random) -> None:
        self.connection, self.game, self.rng = connection, game, rng
        self.id = next(_ids)
        self.levels = [level for level in Level if level not in game.slow_levels]

    def at(self, seconds: float = 0) -> Moment:
        return Moment(seconds, self.rng)

    def open(self, *players: Player, level: Level | None = None) -> Table:
        """The first is the host. Others join a round by typing."""
        game, options = self.game, self.game.with_defaults({})
        seated = [Seat(each.id, each.name) for each in players[: 1 if game.as_round else None]]
        table = Table(
            id=next(_ids),
            game_name=game.name,
            guild_id=self.id,
            channel_id=self.id,
            host=players[0].id,
            level=level or self.rng.choice(self.levels),
            options=options,
            turn_seconds=60,
            reminders=False,
            seats=(*seated, *[Seat()] * (game.seats - len(seated))),
            state=game.start(options, self.rng, 0),
            touched_at=0,
        )
        return play.settle(table, self.at())

    def played(
        self, table: Table, *players: Player, until: Callable[[Table], object] = lambda _: False
    ) -> Table:
        """To the end, by people who try their best."""
        if self.game.as_round:
            # Taking turns, so that nobody is always first to a word.
            lists = [(each, self.finds(table, each)) for each in players]
            for half in (0, 1):
                for player, words in self.rng.sample(lists, len(lists)):
                    table = self.sent(table, player, words[half::2])
            return self.timed_out(table)
        by_id = {each.id: each for each in players}
        while (seat := table.to_move) is not None and not until(table):
            table = self.moved(table, by_id[table.seats[seat].user_id or 0])
        return table

    def moved(self, table: Table, player: Player) -> Table:
        game = self.game
        view = game.view(table.state, table.seat_of(player.id))
        if self.rng.random() < player.strength:
            move = game.choose(view, self.levels[-1], self.rng)
        else:
            move = self.rng.choice([each for each in game.legal_moves(view) if game.is_turn(each)])
        return play.move(table, player.id, move, table.turn, self.at())

    def finds(self, table: Table, player: Player) -> list[str]:
        known = sorted(filter(builtin().is_sayable, words_on(table.state.board)))
        found = round(player.strength * MOST_WORDS * self.rng.uniform(0.6, 1.4))
        return self.rng.sample(known, min(found, len(known)))

    def sent(self, table: Table, player: Player, words: list[str]) -> Table:
        move = rounds.round_of(table).typed(" ".join(words), 1)
        return rounds.send(table, Person(player.id, player.name), move)

    def timed_out(self, table: Table) -> Table:
        at = self.at(2 * ROUND_SECONDS)
        return play.settle(replace(table, state=self.game.tick(table.state, at.now)), at)

    def record(self, table: Table) -> None:
        if finish := result_of(table):
            records.add(self.connection, finish)

    def rating(self, player: Player) -> int | None:
        own = leaderboard.page(self.connection, self.id, self.game.name, 0, player.id).own
        return own and own.rating
