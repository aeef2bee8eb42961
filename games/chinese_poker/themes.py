"""The idea behind a winning move, worked out from the position."""

from enum import StrEnum

from games.chinese_poker import endings, rules
from games.chinese_poker.plays import PASS, Kind, Play, plays_in
from games.chinese_poker.rules import State
from games.chinese_poker.solver import YOU
from games.chinese_poker.tactics import going_out


class Theme(StrEnum):
    """The values are in the file of puzzles and in the database, and never change."""

    BLOCK = "block"
    SPLIT = "split"
    PASS = "pass"
    BAIT = "bait"
    CONTROL = "control"
    KIND = "kind"
    BOMB = "bomb"
    HOLD_BOMB = "hold-bomb"


def theme_of(state: State, move: Play) -> Theme:
    """Name the most striking thing about a move of yours."""
    legal, kept = endings.moves(state), endings.after(state, move).hands[YOU]
    top = rules.view(state, YOU).to_beat
    their_best = max(plays_in(hand)[-1] for hand in state.hands[1:])
    fits = {
        Theme.PASS: move == PASS,
        Theme.BOMB: move.kind is Kind.BOMB,
        Theme.SPLIT: any(card.rank in move.ranks for card in kept),
        Theme.HOLD_BOMB: any(each.kind is Kind.BOMB for each in legal),
        Theme.BLOCK: _lets_one_out(state, legal[0]),
        Theme.KIND: top is not None and legal[0].kind is top.play.kind < move.kind,
        Theme.BAIT: their_best.beats(move),
    }
    return next((theme for theme, does_fit in fits.items() if does_fit), Theme.CONTROL)


def _lets_one_out(state: State, move: Play) -> bool:
    """Tell whether an opponent could go out on top of this move."""
    state = endings.after(state, move)
    for seat in range(YOU + 1, rules.SEATS):
        view = rules.view(state, seat)
        if going_out(view):
            return True
        if PASS not in rules.legal_moves(view):
            return False
        state = endings.after(state, PASS)
    return False
