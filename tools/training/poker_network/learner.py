"""Actor-critic self-play. The actor sees one seat's view; only the critic sees every hand."""

from typing import NamedTuple

import numpy as np

from games.chinese_poker import hands, network
from games.chinese_poker.batch import Batch, seats_from
from games.chinese_poker.hands import Flags, Floats, Ints
from games.chinese_poker.packed import PASS_CODE, ROW
from games.chinese_poker.rules import SEATS
from tools.training.poker_network import critic
from tools.training.poker_network.actor import Actor
from tools.training.poker_network.observer import Observer
from tools.training.poker_network.perceptron import Perceptron

GAMES_PER_STEP = 512
GREEDY_SEATS = {0: 0.65, 1: 0.1, 2: 0.25}
"""How often a table has so many `greedy` players. The actor takes the other seats."""
SLIPS = (0, 0, 0.15)
"""Each `greedy` player makes one of these shares of its moves at random."""
SAMPLED = 0.25
"""The share of turns that the observer is shown, and the critic besides the actor's choices."""
TRACE_DECAY = 0.4
ACTOR_RATE, CRITIC_RATE, OBSERVER_RATE = 0.002, 0.016, 0.016


class Judged(NamedTuple):
    """The games that the critic is shown on one turn."""

    seats: list[int]
    games: Ints
    words: Ints
    is_choice: Flags


class Learner:
    def __init__(self, rng: np.random.Generator) -> None:
        self.rng = rng
        self.actor = Actor(network.layers(network.ACTOR), rng)
        self.critic = Perceptron(network.layers(critic.WEIGHTS))
        self.observer = Observer(network.layers(network.OBSERVER))

    def step(self, pace: float) -> float:
        """Play a batch of games and learn from it. Returns the share won against two `greedy`."""
        counts = self.rng.choice(list(GREEDY_SEATS), GAMES_PER_STEP, p=list(GREEDY_SEATS.values()))
        is_greedy = self.rng.permuted(np.arange(SEATS)[:, None] < counts, axis=0)
        slips = self.rng.choice(SLIPS, is_greedy.shape) * is_greedy
        batch = Batch.dealt(GAMES_PER_STEP, self.rng)
        turns = []
        while batch.live.any():
            if (shown := np.flatnonzero(self._some(batch, SAMPLED))).size:
                seat = self.rng.choice([batch.seat, *range(SEATS)])
                self.observer.watch(batch.only(shown), is_greedy[:, shown], seat, self.critic)
            turns.append(self._take_turn(batch, is_greedy, slips))
        won = batch.hands == 0
        gains = self._teach_critic(turns, won.T.astype(np.float32), CRITIC_RATE * pace)
        self.actor.learn(gains, ACTOR_RATE * pace)
        self.observer.learn(OBSERVER_RATE * pace)
        return float((won & ~is_greedy).any(axis=0)[counts == 2].mean())

    def _some(self, batch: Batch, share: Floats | float) -> Flags:
        return batch.live & (self.rng.random(GAMES_PER_STEP) < share)

    def _take_turn(self, batch: Batch, is_greedy: Flags, slips: Floats) -> Judged:
        legal, (code, pair) = batch.legal(), batch.greedy()
        slipping = np.flatnonzero(self._some(batch, slips[batch.seat]))
        allowed = hands.bits(legal[slipping, None])
        code[slipping] = (allowed * self.rng.random(allowed.shape)).argmax(axis=1)
        pair[slipping] = hands.lowest(batch.pairs_for(code)[slipping]) % ROW
        is_choice = batch.live & ~is_greedy[batch.seat] & (hands.size(legal) > 1)
        code[is_choice], pair[is_choice] = self.actor.choose(batch, np.flatnonzero(is_choice))
        games = np.flatnonzero(is_choice | self._some(batch, SAMPLED))
        words = critic.exposed(batch, is_greedy)[games]
        judged = Judged(seats_from(batch.seat), games, words, is_choice[games])
        batch.play(np.where(batch.live, code, PASS_CODE), pair)
        return judged

    def _teach_critic(self, turns: list[Judged], returns: Floats, rate: float) -> Floats:
        """Walk back from the results. Returns what each of the actor's choices gained it."""
        values = self.critic.forward(np.concatenate([turn.words for turn in turns]))
        expected = network.softmax(values[-1])
        errors = np.zeros_like(expected)
        end = len(expected)
        for turn in reversed(turns):
            rows, cells = slice(end - len(turn.games), end), (turn.games[:, None], turn.seats)
            errors[rows] = returns[cells] - expected[rows]
            returns[cells] = expected[rows] + TRACE_DECAY * errors[rows]
            end = rows.start
        self.critic.learn(values, errors, rate)
        return errors[np.concatenate([turn.is_choice for turn in turns]), 0]
