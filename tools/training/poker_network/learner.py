"""Actor-critic play in a league. Only the critic sees every hand."""

from typing import NamedTuple

import numpy as np

from bot.cli.arena.poker_field.searches import sampler
from games.chinese_poker import hands, network
from games.chinese_poker.batch import Batch, seats_from
from games.chinese_poker.hands import Flags, Floats, Ints
from games.chinese_poker.packed import PASS_CODE
from games.chinese_poker.rules import SEATS
from tools.training.poker_network import critic, league
from tools.training.poker_network.actor import Actor
from tools.training.poker_network.mimic import Mimic
from tools.training.poker_network.observer import Observer
from tools.training.poker_network.perceptron import Perceptron

GAMES_PER_STEP = 1024
OBSERVED, JUDGED, MIMICKED = 0.06, 0.2, 0.07
"""The share of turns that each is shown. The critic also sees what follows the actor's choices."""
TRACE_DECAY = 0.5
ACTOR_RATE, CRITIC_RATE, OBSERVER_RATE, MIMIC_RATE = 0.0025, 0.007, 0.004, 0.005


class Judged(NamedTuple):
    """The games that the critic is shown after one turn."""

    seats: list[int]
    games: Ints
    words: Ints
    chosen: Ints
    """The games in which the actor had a choice."""


class Learner:
    def __init__(self, rng: np.random.Generator) -> None:
        self.rng = rng
        self.critic = Perceptron(network.layers(critic.WEIGHTS))
        self.actor = Actor(network.layers(network.ACTOR), self.critic, rng)
        self.mimic = Mimic(network.layers(network.MIMIC), rng)
        self.observer = Observer(network.layers(network.OBSERVER))

    def step(self, pace: float) -> Floats:
        """Play a batch of games and learn. Returns the share won against two of each member."""
        members = league.seating(GAMES_PER_STEP, self.rng)
        batch = Batch.dealt(GAMES_PER_STEP, self.rng)
        turns = []
        while batch.live.any():
            if (shown := np.flatnonzero(self._some(batch, OBSERVED))).size:
                seat = self.rng.choice([batch.seat, *range(SEATS)])
                self.observer.watch(batch.only(shown), seat, self.critic)
            turns.append(self._take_turn(batch, members))
        won = batch.hands == 0
        surprises = self._teach_critic(turns, won.T.astype(np.float32), CRITIC_RATE * pace)
        self.actor.learn(surprises, ACTOR_RATE * pace)
        self.mimic.learn(MIMIC_RATE * pace)
        self.observer.learn(OBSERVER_RATE * pace)
        faced = (members == np.arange(1, league.MEMBERS)[:, None, None]).sum(axis=1) == 2
        actor_won = (won & (members == league.ACTOR)).any(axis=0)
        return np.asarray((faced & actor_won).sum(axis=1) / faced.sum(axis=1).clip(min=1))

    def _some(self, batch: Batch, share: float) -> Flags:
        return batch.live & (self.rng.random(GAMES_PER_STEP) < share)

    def _take_turn(self, batch: Batch, members: Ints) -> Judged:
        legal, mover = batch.legal(), members[batch.seat]
        has_choice = batch.live & (hands.size(legal) > 1)
        is_watched = has_choice & self._some(batch, MIMICKED)
        code, pair = np.where(batch.live, hands.lowest(legal), PASS_CODE), np.zeros_like(legal)
        is_actor, is_sampler = mover == league.ACTOR, mover == league.SAMPLER
        if (rows := np.flatnonzero(has_choice & is_actor)).size:
            code[rows], pair[rows] = self.actor.choose(batch.only(rows), members[:, rows])
        for style, is_its_turn in (
            (sampler, is_sampler & is_watched),
            (self.mimic.as_sampler, is_sampler & ~is_watched),
            *((script, mover == member) for member, script in league.SCRIPTS.items()),
        ):
            if (rows := np.flatnonzero(has_choice & is_its_turn)).size:
                code[rows], pair[rows] = style(batch.only(rows), self.rng)
        rows = np.flatnonzero(is_watched)
        self.mimic.watch(batch.only(rows), code[rows], pair[rows], is_sampler[rows])
        batch.play(code, pair)
        is_chosen = has_choice & is_actor
        games = np.flatnonzero(is_chosen & batch.live | self._some(batch, JUDGED))
        words = critic.exposed(batch, members)[games]
        return Judged(seats_from(batch.seat), games, words, np.flatnonzero(is_chosen))

    def _teach_critic(self, turns: list[Judged], returns: Floats, rate: float) -> Floats:
        """Walk back from the results. Returns how far it underrated each of the actor's choices."""
        values = self.critic.forward(np.concatenate([turn.words for turn in turns]))
        expected = network.softmax(values[-1])
        errors, surprises = np.zeros_like(expected), []
        end = len(expected)
        for turn in reversed(turns):
            rows, cells = slice(end - len(turn.games), end), (turn.games[:, None], turn.seats)
            errors[rows] = returns[cells] - expected[rows]
            returns[cells] = expected[rows] + TRACE_DECAY * errors[rows]
            of_mover = np.zeros(GAMES_PER_STEP, np.float32)
            of_mover[turn.games] = TRACE_DECAY * errors[rows, -1]
            surprises.append(of_mover[turn.chosen])
            end = rows.start
        self.critic.learn(values, errors, rate)
        return np.concatenate(surprises[::-1])
