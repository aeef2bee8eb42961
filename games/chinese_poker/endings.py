"""Endings with every hand face up: how one is written, and how it is played out."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from games.cards import Card, Cards, Rank
from games.chinese_poker import rules
from games.chinese_poker.baselines import greedy
from games.chinese_poker.plays import PASS, Play, play_of
from games.chinese_poker.rules import SEATS, State, Turn
from games.chinese_poker.solver import YOU, Solver, TooHard

MOST_CARDS = 24
MOST_POSITIONS = 4000
"""An ending that takes more than this to work out is not used, so that every reply is quick."""
_NAMES = {rank: rank.label for rank in Rank} | {Rank.BLACK_JOKER: "bj", Rank.RED_JOKER: "rj"}
_RANKS = {name: rank for rank, name in _NAMES.items()}


class Ending(NamedTuple):
    """A position with you to move. Cards are written as ranks, such as "3 10 J bj rj"."""

    you: str
    next: str
    last: str
    to_beat: str = ""
    passes: int = 0

    @classmethod
    def of(cls, state: State, seat: int) -> "Ending":
        """Write down a game as it stands for the seat whose turn it is."""
        hands = (state.hands[(seat + step) % SEATS] for step in range(SEATS))
        you, following, last = (written(sorted(card.rank for card in hand)) for hand in hands)
        if (top := rules.view(state, seat).to_beat) is None:
            return cls(you, following, last)
        return cls(you, following, last, written(top.play.ranks), int(top != state.history[-1]))

    @property
    def state(self) -> State:
        """Return the position as a game, whose cards have no suits."""
        hands = tuple(map(_cards, (self.you, self.next, self.last)))
        if not (cards := _cards(self.to_beat)):
            return State(hands, YOU)
        top, player = play_of([card.rank for card in cards]), SEATS - 1 - self.passes
        assert top is not None
        passes = (Turn(SEATS - 1, PASS, ()),) * self.passes
        return State(hands, player, (Turn(player, top, cards), *passes))


def written(ranks: Iterable[Rank]) -> str:
    return " ".join(_NAMES[rank] for rank in ranks)


def _cards(ranks: str) -> Cards:
    return tuple(Card(_RANKS[name]) for name in ranks.split())


def moves(state: State) -> list[Play]:
    """Return the legal moves of whoever is to move."""
    return rules.legal_moves(rules.view(state, rules.to_move(state)))


def after(state: State, *plays: Play) -> State:
    """Make each of these moves for whoever is then to move."""
    for play in plays:
        state = rules.play(state, rules.to_move(state) or YOU, play)
    return state


def winning_moves(solver: Solver, state: State) -> list[Play]:
    return [move for move in moves(state) if solver.wins(after(state, move))]


def best_move(solver: Solver, state: State) -> Play:
    """Return the winning move that leaves the least to go wrong, and the biggest of equals."""
    if len(winning := winning_moves(solver, state)) == 1:
        return winning[0]
    return max(winning, key=lambda move: (solver.luck(after(state, move)), len(move.ranks)))


def plain_move(solver: Solver, state: State) -> Play:
    """Return what someone would play without thinking."""
    return greedy(rules.view(state, YOU))


def defended(solver: Solver, state: State) -> State:
    """Make the opponents' moves, and your forced passes, up to your next choice or the end."""
    while (seat := rules.to_move(state)) is not None:
        if seat == YOU and moves(state) != [PASS]:
            break
        state = after(state, _defence(solver, state))
    return state


def _defence(solver: Solver, state: State) -> Play:
    """Keep a win if there is one, and otherwise set the hardest problem."""
    nearest_out = sorted(moves(state), key=lambda move: -len(move.ranks))
    if len(nearest_out) == 1:
        return nearest_out[0]
    beating = (move for move in nearest_out if not solver.wins(after(state, move)))
    return next(beating, None) or min(nearest_out, key=lambda move: solver.luck(after(state, move)))


def played_out(
    solver: Solver, state: State, choose: Callable[[Solver, State], Play] = best_move
) -> list[State]:
    """Play to the end. Return the position at each of your choices, and then the last one."""
    line = [defended(solver, state)]
    while rules.winners(line[-1]) is None:
        line.append(defended(solver, after(line[-1], choose(solver, line[-1]))))
    return line


def only_win(ending: Ending) -> Play | None:
    """Return the one move that wins, or None if there is not just one or that is slow to tell."""
    state, solver = ending.state, Solver(MOST_POSITIONS)
    if sum(map(len, state.hands)) > MOST_CARDS or len(moves(state)) < 2:
        return None
    try:
        if len(winning := winning_moves(solver, state)) != 1:
            return None
        solver.luck(state)
    except TooHard:
        return None
    return winning[0]


def missed_win(state: State, seat: int, skipped: frozenset[int] = frozenset()) -> int | None:
    """Return the first turn of a game on which the seat had just one sure win, and missed it."""
    for at, turn in enumerate(state.history):
        if turn.seat == seat and at not in skipped:
            win = only_win(Ending.of(rules.rewound(state, at), seat))
            if win not in (None, turn.play):
                return at
    return None
