"""Trial games: a move is made on guessed deals, and the actor plays on in every seat."""

from collections.abc import Sequence

import numpy as np

from games.chinese_poker import features, hands, network
from games.chinese_poker.batch import Batch
from games.chinese_poker.guesses import Guesses
from games.chinese_poker.hands import Flags, Floats, Ints
from games.chinese_poker.packed import code_of, column_of
from games.chinese_poker.plays import Play


def try_moves(guesses: Guesses, moves: Sequence[Play]) -> Flags:
    """By move and deal: whether the seat to move went on to win."""
    me, deals = guesses.games.seat, len(guesses.games.floor)
    trials = guesses.only(np.tile(np.arange(deals), len(moves)))
    trials.games.play(
        np.repeat([code_of(move) for move in moves], deals),
        np.repeat([column_of(move.pair or move.rank) for move in moves], deals),
    )
    return play_on(trials, me).reshape(len(moves), deals)


def play_on(trials: Guesses, me: int) -> Flags:
    """Whether the seat wins each of the games, which are used up."""
    won = trials.games.hands[me] == 0
    unfinished = np.arange(len(won))
    while (live := trials.games.live).any():
        if not live.all():
            trials, unfinished = trials.only(np.flatnonzero(live)), unfinished[live]
        trials.games.play(*_next_moves(*trials))
        won[unfinished] = trials.games.hands[me] == 0
    return np.asarray(won)


def _next_moves(games: Batch, is_greedy: Flags) -> tuple[Ints, Ints]:
    """The actor's favourite, or `greedy`'s move: its code, and the pair of a full house."""
    legal = games.legal()
    code, pair = games.greedy()
    rows = np.flatnonzero(~is_greedy[games.seat] & (hands.size(legal) > 1))
    outputs = network.evaluate(network.ACTOR, features.seen(games, games.seat)[rows])
    code[rows] = _favourite(outputs[:, network.CODE_OUTPUTS], legal[rows])
    pair[rows] = _favourite(outputs[:, network.PAIR_OUTPUTS], games.pairs_for(code)[rows])
    return code, pair


def _favourite(log_odds: Floats, allowed: Ints) -> Ints:
    is_allowed = hands.bits(allowed[:, None])[:, : log_odds.shape[1]]
    favourite: Ints = np.where(is_allowed, log_odds, -np.inf).argmax(axis=1)
    return favourite
