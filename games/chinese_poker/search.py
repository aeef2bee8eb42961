"""`hard`: the actor proposes a few moves, and trials on likely deals choose among them."""

from random import Random

import numpy as np

from games.chinese_poker import features, forced, guesses, network, playout, tactics
from games.chinese_poker.batch import Batch
from games.chinese_poker.packed import code_of, column_of
from games.chinese_poker.plays import Play
from games.chinese_poker.rules import View, legal_moves

_MOST_CANDIDATES = 5
_DEALS = 24
_OPENING_CARDS = 35
"""With more cards than this in all, trials are long and tell little, so the actor decides."""
_PRIOR_WINS = 0.36
"""The wins that a move is credited with for each unit of log odds."""
_LEAST_PRIOR = -9
"""A move rated further than this below the actor's favourite gets no trials, unless it blocks."""
_WORTH_PROVING = 0.9
"""From this chance up, a forced win is likely enough to be worth a long search."""
_BLOCKS_WORTH = 0.05
"""`hard` gives up this much chance of winning to stop the next player's last card."""
_LOST = 0.03


def best_move(view: View, rng: Random) -> Play:
    moves = legal_moves(view)
    if len(moves) == 1:
        return moves[0]
    if move := forced.winning_move(view, forced.QUICKLY):
        return move
    priors = priors_of(view)
    close = [move for move in priors if priors[move] > _LEAST_PRIOR][:_MOST_CANDIDATES]
    blocks = sorted(tactics.blocks(view), key=lambda move: -priors[move])
    candidates = list(dict.fromkeys([*close, blocks[0]]))
    if len(candidates) == 1 or sum(view.sizes) > _OPENING_CARDS:
        return candidates[0]
    deals = guesses.guess(view, _DEALS, np.random.default_rng(rng.getrandbits(64)))
    results = playout.try_moves(deals, candidates, network.MIMIC).mean(axis=1)
    chances: dict[Play, float] = dict(zip(candidates, results.tolist(), strict=True))
    if results.max() > _WORTH_PROVING and (move := forced.winning_move(view, forced.THOROUGHLY)):
        return move

    def merit(move: Play) -> float:
        return chances[move] + _PRIOR_WINS / _DEALS * max(priors[move], _LEAST_PRIOR)

    best = max(candidates, key=merit)
    block = max((move for move in candidates if move in blocks), key=merit)
    is_cheap = chances[best] - chances[block] < _BLOCKS_WORTH
    if chances[best] < _LOST or (is_cheap and tactics.opponent_sizes(view)[0] == 1):
        return block
    return best


def priors_of(view: View) -> dict[Play, float]:
    """Return the actor's log odds of each legal move against its favourite, which comes first."""
    moves, known = legal_moves(view), Batch.seen_in(view)
    outputs = network.evaluate(network.ACTOR, features.seen(known, known.seat))[0].tolist()
    code_odds, pair_odds = outputs[network.CODE_OUTPUTS], outputs[network.PAIR_OUTPUTS]

    def odds_of_pair(move: Play) -> float:
        return float(pair_odds[column_of(move.pair)]) if move.pair else 0

    def log_odds(move: Play) -> float:
        best_pair = max(odds_of_pair(other) for other in moves if other[:2] == move[:2])
        return float(code_odds[code_of(move)]) + odds_of_pair(move) - best_pair

    odds = {move: log_odds(move) for move in moves}
    best = max(odds.values())
    return {move: odds[move] - best for move in sorted(moves, key=lambda move: -odds[move])}
