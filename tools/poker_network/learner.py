"""Actor-critic self-play. The actor sees one seat's view; only the critic sees every hand."""

from typing import NamedTuple

import numpy as np

from games.chinese_poker.network import CODE_OUTPUTS, COUNT_OUTPUTS, PAIR_OUTPUTS, WIDTHS
from games.chinese_poker.packed import FULL_HOUSES, ROW
from games.chinese_poker.rules import SEATS
from tools.poker_network import hands
from tools.poker_network.batch import Batch, deal
from tools.poker_network.hands import Flags, Ints
from tools.poker_network.perceptron import Floats, Perceptron, softmax

CRITIC_WIDTHS = (8 * 64, 192, 64, SEATS)
GAMES_PER_STEP = 512
GREEDY_SEATS = {0: 0.3, 1: 0.2, 2: 0.5}
"""How often a table has so many `greedy` players. The actor takes the other seats."""
TRACE_DECAY = 0.4
GUESS_WEIGHT = 0.01


class Lesson(NamedTuple):
    rate: float
    curiosity: float
    """The weight of keeping every move in use."""
    imitation: float
    """The weight of copying `greedy`, which is a quicker start than moving at random."""


class Decisions(NamedTuple):
    """The actor's choices on one turn, in the games where it had a choice."""

    seats: list[int]
    games: Ints
    exposed: Ints
    values: list[Floats]
    taken: Floats
    """The direction of the outputs that makes the chosen moves likelier."""
    regardless: Floats
    """The direction that is wanted whatever the result."""


class Learner:
    def __init__(self, rng: np.random.Generator) -> None:
        self.rng = rng
        self.actor = Perceptron(WIDTHS, rng)
        self.critic = Perceptron(CRITIC_WIDTHS, rng)

    def step(self, lesson: Lesson) -> float:
        """Play a batch of games and learn from it. Returns the share won against two `greedy`."""
        counts = self.rng.choice(list(GREEDY_SEATS), GAMES_PER_STEP, p=list(GREEDY_SEATS.values()))
        is_greedy = self.rng.permuted(np.arange(SEATS)[:, None] < counts, axis=0)
        batch = Batch(deal(GAMES_PER_STEP, self.rng))
        turns = []
        while batch.live.any():
            code, pair = batch.greedy()
            choosing = batch.live & ~is_greedy[batch.seat] & (hands.size(batch.legal()) > 1)
            if choosing.any():
                turns.append(self._decide(batch, choosing, is_greedy, (code, pair), lesson))
            batch.play(code, pair)
        won = batch.hands == 0
        self._learn(turns, won.T.astype(np.float32), lesson.rate)
        return float((won & ~is_greedy).any(axis=0)[counts == 2].mean())

    def _decide(
        self,
        batch: Batch,
        choosing: Flags,
        is_greedy: Flags,
        moves: tuple[Ints, Ints],
        lesson: Lesson,
    ) -> Decisions:
        """Overwrite the moves in the games where the actor is choosing."""
        code, pair = moves
        games = np.flatnonzero(choosing)
        values = self.actor.forward(hands.bits(batch.seen()[games]))
        outputs = values[-1]
        taken, regardless = np.zeros_like(outputs), np.zeros_like(outputs)

        def pick(rows: Ints, head: slice, allowed: Ints, greedy: Ints) -> Ints:
            logits = outputs[rows, head]
            chances = softmax(logits, hands.bits(allowed[:, None])[:, : logits.shape[1]])
            running = chances.cumsum(axis=1)
            draw = self.rng.random((len(rows), 1)) * running[:, -1:]
            picked: Ints = (running > draw).argmax(axis=1)
            taken[rows, head] = -chances
            taken[rows, head.start + picked] += 1
            mean_logit = (chances * logits).sum(axis=1, keepdims=True)
            regardless[rows, head] = chances * (
                lesson.curiosity * (mean_logit - logits) - lesson.imitation
            )
            regardless[rows, head.start + greedy] += lesson.imitation
            return picked

        code[games] = pick(np.arange(len(games)), CODE_OUTPUTS, batch.legal()[games], code[games])
        rows = np.flatnonzero(code[games] // ROW == FULL_HOUSES // ROW)
        pairs = batch.pairs_for(code)[games[rows]]
        pair[games[rows]] = pick(rows, PAIR_OUTPUTS, pairs, hands.lowest(pairs))
        errors = _guess_errors(outputs[:, COUNT_OUTPUTS], batch.hands[batch.seats[1:]][:, games])
        regardless[:, COUNT_OUTPUTS] = GUESS_WEIGHT * errors
        exposed = batch.exposed(is_greedy)[games]
        return Decisions(batch.seats, games, exposed, values, taken, regardless)

    def _learn(self, turns: list[Decisions], returns: Floats, rate: float) -> None:
        """Walk back from the results, crediting each move with the change in the critic's view."""
        judged = self.critic.forward(hands.bits(np.concatenate([turn.exposed for turn in turns])))
        expected = softmax(judged[-1])
        errors = np.zeros_like(expected)
        end = len(expected)
        for turn in reversed(turns):
            rows, cells = slice(end - len(turn.games), end), (turn.games[:, None], turn.seats)
            errors[rows] = returns[cells] - expected[rows]
            returns[cells] = expected[rows] + TRACE_DECAY * errors[rows]
            end = rows.start
        self.critic.learn(judged, errors, rate)
        push = errors[:, :1] * np.concatenate([turn.taken for turn in turns])
        push += np.concatenate([turn.regardless for turn in turns])
        values = [np.concatenate(depth) for depth in zip(*(t.values for t in turns), strict=True)]
        self.actor.learn(values, push, rate)


def _guess_errors(logits: Floats, opponents: Ints) -> Floats:
    """Truth less guess, for how many cards of each rank the next player holds."""
    held, unseen = (
        hands.bits(hand[:, None]).reshape(-1, 4, ROW).sum(axis=1, keepdims=True, dtype=np.uint8)
        for hand in (opponents[0], hands.joined(*opponents))
    )
    counts = np.arange(5, dtype=np.uint8)[:, None]
    errors: Floats = (counts == held) - softmax(logits.reshape(-1, 5, ROW), counts <= unseen)
    return errors.reshape(logits.shape)
