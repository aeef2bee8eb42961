"""`hard`: the network proposes a few moves, and playouts on likely deals choose among them."""

from dataclasses import dataclass
from itertools import islice
from random import Random

from games.chinese_poker import features, guesses, network, packed, playout
from games.chinese_poker.packed import code_of, column_of, pack
from games.chinese_poker.plays import Play
from games.chinese_poker.rules import View, legal_moves

PLAYOUTS = 300
_MOST_CANDIDATES = 4
_LEAST_PRIOR = -4
_PRIOR_WEIGHT = 0.05
"""The share of its playouts that a move is credited with for each unit of log odds."""
_ME = 2
"""A playout starts with the next player, so the searcher comes last."""


@dataclass
class _Candidate:
    move: Play
    prior: float
    """The network's log odds of this move, against its favourite."""
    wins: int = 0
    trials: int = 0

    def try_on(self, view: View, deals: list[tuple[int, int]]) -> None:
        code, pair = code_of(self.move), column_of(self.move.pair or self.move.rank)
        kept = packed.without(pack(view.hand), code, pair)
        trick = packed.after(code, *features.trick_of(view))
        self.wins += sum(playout.winner(*deal, kept, *trick) == _ME for deal in deals)
        self.trials += len(deals)

    def merit(self) -> float:
        return self.wins / self.trials + _PRIOR_WEIGHT * self.prior


def best_move(view: View, rng: Random) -> Play:
    """For a hand that cannot go out at once. Each round of playouts drops the worse half."""
    moves = legal_moves(view)
    if len(moves) == 1:
        return moves[0]
    outputs = network.evaluate(features.words_of(view))
    candidates = _candidates(moves, outputs)
    next_size = view.sizes[features.seats_from_mine(view)[1]]
    deals = guesses.deals(pack(view.unseen), next_size, outputs[network.COUNT_OUTPUTS], rng)
    rounds = (len(candidates) - 1).bit_length()
    for _ in range(rounds):
        shared = list(islice(deals, PLAYOUTS // rounds // len(candidates)))
        for candidate in candidates:
            candidate.try_on(view, shared)
        candidates.sort(key=_Candidate.merit, reverse=True)
        del candidates[(len(candidates) + 1) // 2 :]
    return candidates[0].move


def _candidates(moves: list[Play], outputs: list[float]) -> list[_Candidate]:
    code_odds, pair_odds = outputs[network.CODE_OUTPUTS], outputs[network.PAIR_OUTPUTS]

    def odds_of_pair(move: Play) -> float:
        return pair_odds[column_of(move.pair)] if move.pair else 0

    def log_odds(move: Play) -> float:
        best_pair = max(odds_of_pair(other) for other in moves if other[:2] == move[:2])
        return code_odds[code_of(move)] + odds_of_pair(move) - best_pair

    ranked = sorted(moves, key=log_odds, reverse=True)[:_MOST_CANDIDATES]
    rated = (_Candidate(move, log_odds(move) - log_odds(ranked[0])) for move in ranked)
    return [candidate for candidate in rated if candidate.prior > _LEAST_PRIOR]
