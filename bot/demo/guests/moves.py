"""Which button a sensible person presses on their turn."""

import re
from collections.abc import Sequence
from random import Random

from bot.demo.guests.reading import Control, code_block
from bot.discord_app import custom_ids
from bot.screens.screen import Verb
from games.blackjack.rules import TURN_MOVES, Move
from games.cards import Rank
from games.chinese_poker.plays import PASS, Kind, Play
from games.tictactoe.rules import LINES

STANDS_AT = 16
PASSES_BY_CHOICE = 0.05
_RANKS = {rank.label: rank for rank in Rank}


def choose(shown: Sequence[Control], rng: Random) -> Control | None:
    """Choose among one message's buttons. Return None if they offer no move."""
    moves = [each for each in shown if each.action.verb in (Verb.MOVE, Verb.PAGE)]
    if not any(each.enabled for each in moves):
        return None
    if is_a_square(moves[0]):
        return _square(moves, rng)
    enabled = [each for each in moves if each.enabled]
    if moves[0].action.detail.startswith('"'):
        return _hit_or_stand(enabled)
    return _low_cards(enabled, rng)


def is_a_square(move: Control) -> bool:
    return move.action.verb == Verb.MOVE and move.action.detail.isdigit()


def is_back(control: Control) -> bool:
    """Return whether this is Back, which shows while the second half of a move is chosen."""
    return control.action.verb == Verb.PAGE and not control.action.detail


def _square(squares: Sequence[Control], rng: Random) -> Control:
    """Pick a square, preferring one that completes a line for either side."""
    by_number = {int(each.action.detail): each for each in squares}
    urgent = []
    for line in LINES:
        first, second, last = sorted((by_number[at] for at in line), key=lambda each: each.enabled)
        if last.enabled and not second.enabled and first.label == second.label:
            urgent.append(last)
    return rng.choice(urgent or [each for each in squares if each.enabled])


def _hit_or_stand(enabled: Sequence[Control]) -> Control | None:
    by_move = {custom_ids.detail(each.action, Move): each for each in enabled}
    if not all(move in by_move for move in TURN_MOVES):
        return by_move.get(Move.STAND)
    total = int(re.findall(r"\d+", code_block(enabled[0].message))[-1])
    return by_move[Move.STAND if total >= STANDS_AT else Move.HIT]


def _low_cards(enabled: Sequence[Control], rng: Random) -> Control:
    """Pick the play with the most cards of the lowest rank that can be played."""
    by_play = {_play(each): each for each in enabled if not is_back(each)}
    passing = by_play.pop(PASS, None)
    if passing and (not by_play or rng.random() < PASSES_BY_CHOICE):
        return passing
    return by_play[min(by_play, key=lambda play: (play.rank, -play.kind, play.pair or 0))]


def _play(control: Control) -> Play:
    if control.action.verb == Verb.PAGE:
        return Play(Kind.FULL_HOUSE, _RANKS[control.action.detail])
    play: Play = custom_ids.detail(control.action, Play)
    return play
