"""Trial games: a move is made on guessed deals, and the networks play on."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from games.chinese_poker import features, hands, network
from games.chinese_poker.batch import Batch, Moves
from games.chinese_poker.hands import Flags, Floats, Ints
from games.chinese_poker.packed import code_of, column_of
from games.chinese_poker.plays import Play


def try_moves(deals: Batch, moves: Sequence[Play], opponents: Path) -> Flags:
    """Try each move on each deal. Return whether the mover went on to win, by move and deal."""
    count = len(deals.floor)
    trials = deals.only(np.tile(np.arange(count), len(moves)))
    trials.play(
        np.repeat([code_of(move) for move in moves], count),
        np.repeat([column_of(move.pair or move.rank) for move in moves], count),
    )
    return play_on(trials, deals.seat, opponents).reshape(len(moves), count)


def play_on(trials: Batch, me: int, opponents: Path) -> Flags:
    """Play the games out, with the actor in seat `me`, and return whether it won each."""
    won = trials.play_out(
        lambda games: favourites(network.ACTOR if games.seat == me else opponents, games)
    )
    return np.asarray(won[me])


def favourites(weights: Path, games: Batch) -> Moves:
    legal = games.legal()
    code, pair = hands.lowest(legal), np.zeros_like(legal)
    if (rows := np.flatnonzero(hands.size(legal) > 1)).size:
        outputs = network.evaluate(weights, features.seen(games, games.seat)[rows])
        code[rows] = _favourite(outputs[:, network.CODE_OUTPUTS], legal[rows])
        pair[rows] = _favourite(outputs[:, network.PAIR_OUTPUTS], games.pairs_for(code)[rows])
    return code, pair


def _favourite(log_odds: Floats, allowed: Ints) -> Ints:
    is_allowed = hands.bits(allowed[:, None])[:, : log_odds.shape[1]]
    favourite: Ints = np.where(is_allowed, log_odds, -np.inf).argmax(axis=1)
    return favourite
