"""`hard`: the network proposes a few moves, and trials on likely deals choose among them."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice
from random import Random

from games.chinese_poker import features, guesses, network, packed, playout
from games.chinese_poker.packed import code_of, column_of, pack
from games.chinese_poker.plays import Play
from games.chinese_poker.rules import View, legal_moves

_PLAYOUTS = 300
_SOLVED_ENDINGS = 37
_ENDING_HAND, _ENDING_CARDS = 8, 24
"""With no more cards than these in hand and in all, a deal is solved instead of played out."""
_MOST_CANDIDATES = 4
_LEAST_PRIOR = -8
"""Even a move that the network scorns can win its place, so a blind spot costs little."""
_PRIOR_WEIGHT = 0.05
"""The share of its trials that a move is credited with for each unit of log odds."""

Trial = Callable[[int, int, int, int, bool], bool]


@dataclass
class _Candidate:
    move: Play
    prior: float
    """The network's log odds of this move, against its favourite."""
    wins: int = 0
    trials: int = 0

    def try_on(self, view: View, deals: list[tuple[int, int]], trial: Trial) -> None:
        code, pair = code_of(self.move), column_of(self.move.pair or self.move.rank)
        kept = packed.without(pack(view.hand), code, pair)
        trick = packed.after(code, *features.trick_of(view))
        self.wins += sum(trial(kept, *deal, *trick) for deal in deals)
        self.trials += len(deals)

    def merit(self) -> float:
        return self.wins / self.trials + _PRIOR_WEIGHT * self.prior


def best_move(view: View, rng: Random) -> Play:
    """For a hand that cannot go out at once. Each round of trials drops the worse half."""
    moves = legal_moves(view)
    if len(moves) == 1:
        return moves[0]
    outputs = network.evaluate(features.words_of(view))
    candidates = _candidates(moves, outputs)
    next_size = view.sizes[features.seats_from_mine(view)[1]]
    deals = guesses.deals(pack(view.unseen), next_size, outputs[network.COUNT_OUTPUTS], rng)
    trial, budget = _trials_for(view)
    rounds = (len(candidates) - 1).bit_length()
    for _ in range(rounds):
        shared = list(islice(deals, budget // rounds // len(candidates)))
        for candidate in candidates:
            candidate.try_on(view, shared, trial)
        candidates.sort(key=_Candidate.merit, reverse=True)
        del candidates[(len(candidates) + 1) // 2 :]
    return candidates[0].move


def _trials_for(view: View) -> tuple[Trial, int]:
    if len(view.hand) <= _ENDING_HAND and sum(view.sizes) <= _ENDING_CARDS:
        return playout.can_win, _SOLVED_ENDINGS
    return playout.wins_greedily, _PLAYOUTS


def _candidates(moves: list[Play], outputs: list[float]) -> list[_Candidate]:
    code_odds, pair_odds = outputs[network.CODE_OUTPUTS], outputs[network.PAIR_OUTPUTS]

    def odds_of_pair(move: Play) -> float:
        return pair_odds[column_of(move.pair)] if move.pair else 0

    def log_odds(move: Play) -> float:
        best_pair = max(odds_of_pair(other) for other in moves if other[:2] == move[:2])
        return code_odds[code_of(move)] + odds_of_pair(move) - best_pair

    ranked = sorted(moves, key=log_odds, reverse=True)[:_MOST_CANDIDATES]
    best = log_odds(ranked[0])
    return [_Candidate(move, max(log_odds(move) - best, _LEAST_PRIOR)) for move in ranked]
