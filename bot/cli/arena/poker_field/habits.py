"""Scripts that play as people do. Each moves in a whole batch of games, to be trained against."""

import numpy as np
from numpy.random import Generator

from games.cards import Rank
from games.chinese_poker import hands
from games.chinese_poker.batch import Batch, Moves, seats_from
from games.chinese_poker.hands import Flags, Ints
from games.chinese_poker.packed import FULL_HOUSES, FULL_ROW, PAIRS, PASS_CODE, ROW, column_of
from games.chinese_poker.tactics import NEARLY_OUT

_PASS = 1 << PASS_CODE
_LOW_RANKS = (1 << column_of(Rank.ACE)) - 1
_CHEAP_PLAYS = _LOW_RANKS | _LOW_RANKS << PAIRS | _LOW_RANKS << FULL_HOUSES
_ENDING_CARDS = 6
"""With a hand this small at the table, nobody holds back any longer."""
_PASSES, _DUMPS, _SLIPS = 0.4, 0.6, 0.15
"""How often each habit shows."""


def greedy(games: Batch, rng: Generator) -> Moves:
    return _lowest_of(games, _whole(games))


def hoarder(games: Batch, rng: Generator) -> Moves:
    """Keep bombs, and aces and better, for the ending."""
    whole = _whole(games)
    cheap = whole & _CHEAP_PLAYS
    spends = _is_ending(games) | (games.floor == 0) & (cheap == 0)
    return _lowest_of(games, np.where(spends, whole, cheap))


def dumper(games: Batch, rng: Generator) -> Moves:
    """Often lead the biggest set, or follow with the highest play of the same kind."""
    whole = _whole(games)
    showy = np.where(games.floor, whole & _kind_on_table(games), whole)
    dumps = (showy != 0) & (rng.random(len(whole)) < _DUMPS)
    return _lowest_of(games, np.where(dumps, _highest(showy), whole))


def passer(games: Batch, rng: Generator) -> Moves:
    """Often pass rather than beat a play with a higher kind."""
    whole = _whole(games)
    waits = (games.floor > 0) & ~_is_ending(games) & (rng.random(len(whole)) < _PASSES)
    return _lowest_of(games, np.where(waits, whole & _kind_on_table(games), whole))


def slipper(games: Batch, rng: Generator) -> Moves:
    """Play as `greedy` does, but now and then make any move at all."""
    legal = hands.bits(games.legal()[:, None])
    any_move = (legal * rng.random(legal.shape)).argmax(axis=1)
    slips = rng.random(len(legal)) < _SLIPS
    return _lowest_of(games, np.where(slips, 1 << any_move, _whole(games)))


def splitter(games: Batch, rng: Generator) -> Moves:
    """Follow with the same kind whenever possible, even if that splits a pair or a three."""
    whole = _whole(games)
    alike = games.legal() & _kind_on_table(games) & ~_PASS
    splits = (games.floor > 0) & (alike != 0) & (whole & alike == 0)
    return _lowest_of(games, np.where(splits, alike, whole))


def _whole(games: Batch) -> Ints:
    whole: Ints = games.legal() & games.groups[games.seat]
    return whole


def _kind_on_table(games: Batch) -> Ints:
    kind: Ints = FULL_ROW << games.floor // ROW * ROW
    return kind


def _is_ending(games: Batch) -> Flags:
    return np.asarray(hands.size(games.hands).min(axis=0) <= _ENDING_CARDS)


def _highest(plays: Ints) -> Ints:
    for shift in (1, 2, 4, 8, 16, 32):
        plays = plays | plays >> shift
    return plays ^ plays >> 1


def _lowest_of(games: Batch, wanted: Ints) -> Moves:
    """Everyone goes out if they can, and splits a set rather than pass to someone nearly out."""
    legal, sizes = games.legal(), hands.size(games.hands[seats_from(games.seat)])
    # With two cards any pair goes out, and with five any full house.
    rows = (sizes[0] == 2) * (FULL_ROW << PAIRS) | (sizes[0] == 5) * (FULL_ROW << FULL_HOUSES)
    fallback = np.where(sizes[1:].min(axis=0) <= NEARLY_OUT, legal, _PASS)
    code = hands.lowest(np.where(legal & rows, legal & rows, np.where(wanted, wanted, fallback)))
    return code, usual_pair(games, code)


def usual_pair(games: Batch, code: Ints) -> Ints:
    """Choose a full house's pair: the one it has in the hand's groups, or else the lowest."""
    partner = hands.groups(games.hands[games.seat])[1] >> 4 * (code % ROW) & 0xF
    is_whole = games.groups[games.seat] >> code & 1
    return np.where(is_whole, partner, hands.lowest(games.pairs_for(code)) % ROW)
