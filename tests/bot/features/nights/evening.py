"""A night and its tables, played through the pure steps alone."""

from random import Random

from bot.features.nights.model import Phase, Player
from bot.features.nights.steps import deadlines, matches, people, programme
from bot.features.nights.steps.programme import Plan
from bot.store.rows import GuildSettings
from bot.tables.steps import deadlines as table_deadlines
from bot.tables.steps import play, rounds
from bot.tables.steps.lobby import Place
from bot.tables.steps.lost_time import Gap
from bot.tables.table import Moment, Person
from games.core import Level


class Evening:
    """People have the ids 1, 2, 3…, and the first is the host."""

    def __init__(self, count, game=None, rounds=4, seed=0, name="P{}".format, starts_in=None):
        self.now, self.rng, self.name = 0.0, Random(seed), name
        self.tables, self.silent, self.since = {}, set(), 0.0
        """People have been able to act from `since` on. With None they cannot be reached."""
        place, plan = Place(seed, 1, 2, GuildSettings()), Plan(rounds, game, seconds=30)
        items, host = programme.programme(plan, place), Person(1, name(1))
        self.night = people.open_night(place, host, items, Level.EASY, starts_in, 0)
        for user_id in range(2, count + 1):
            self.join(user_id)

    @property
    def at(self):
        return Moment(self.now, self.rng)

    def do(self, step, *arguments, **keywords):
        self.night = step(self.night, *arguments, self.at, **keywords)
        self.settle()
        return self

    def join(self, user_id):
        return self.do(people.join, Player(user_id, self.name(user_id)))

    def start(self):
        return self.do(people.start, 1)

    def settle(self):
        before = None
        while before != self.night:
            before = self.night
            for match in before.matches:
                table = self.tables.get(match.table_id) or matches.dealt(before, match, self.at)
                self.tables[table.id] = matches.steered(table, before, self.at)
            self.night = deadlines.tick(before, self.tables, self.at, self._gaps(before))

    def _gaps(self, night):
        if self.since is None:
            return None
        return [Gap(night.touched_at, self.since)] if self.since > night.touched_at else []

    def open_tables(self):
        tables = (self.tables[match.table_id] for match in self.night.matches)
        return [table for table in tables if table.in_play]

    def move(self, table):
        """Make a move for the person whom the table awaits, or a word each in a round."""
        game = table.game
        seated = [at for at, seat in enumerate(table.seats) if seat.user_id]
        for seat in seated if game.as_round else [table.to_move]:
            user_id = table.seats[seat].user_id
            moves = game.legal_moves(game.view(table.state, seat))
            if user_id in self.silent or not moves:
                continue
            chosen = self.rng.choice(moves)
            if game.as_round:
                table = rounds.send(table, Person(user_id, ""), chosen)
            else:
                table = play.move(table, user_id, chosen, table.turn, self.at)
        return table

    def step(self, seconds=3):
        self.now += seconds
        for table in self.open_tables():
            self.tables[table.id] = table_deadlines.tick(self.move(table), self.at)
        self.settle()

    def play_round(self, seconds=3):
        if self.night.phase is Phase.BREAK:
            self.now = deadlines.next_event_at(self.night)
            self.settle()
        while self.night.phase is Phase.PLAY:
            self.step(seconds)
        return self

    def finish(self):
        while not self.night.is_over:
            self.play_round()
        return self
