"""Searches that deal the unseen cards at random, and play every move out by a simple rule."""

import numpy as np
from numpy.random import Generator

from bot.cli.arena.poker_field import habits
from games.chinese_poker import hands
from games.chinese_poker.batch import Batch, Moves, seats_from
from games.chinese_poker.hands import Flags, Ints

_SAMPLER_DEALS = 64
_PONDERER_DEALS = 32
_HABIT = 0.04
"""Another move must win this much more often than `greedy`'s, or noise would choose."""
_MOST_GAMES = 32
"""So many are searched at once, as their trials then fit in the processor's cache."""


def sampler(games: Batch, rng: Generator) -> Moves:
    """Search, supposing that all play their lowest whole group or cash a sure last two plays."""
    numbers = np.arange(len(games.floor))
    parts = [
        _search(games.only(numbers[start : start + _MOST_GAMES]), rng)
        for start in numbers[::_MOST_GAMES]
    ]
    code = np.concatenate(parts)
    return code, habits.usual_pair(games, code)


def _search(games: Batch, rng: Generator) -> Ints:
    rows, tried = _after_each_move(games)
    others = hands.groups(_random_deals(games, _SAMPLER_DEALS, rng))[0][:, rows]
    mine, floor, passed = (
        np.repeat(each, _SAMPLER_DEALS)
        for each in (tried.groups[games.seat], tried.floor, tried.passes)
    )
    won = _last_seat_wins([*others.reshape(2, -1), mine], floor, passed > 0)
    return _best(games, won.reshape(len(rows), -1), rng)


def _last_seat_wins(groups: list[Ints], floor: Ints, passed: Flags) -> Flags:
    """The first seat is to move. `allowed` has a bit for each play, and none once a game ends."""
    allowed = np.where(groups[-1], -1 << floor, 0)
    while allowed.any():
        for seat, held in enumerate(groups):
            playable = held & allowed
            lowest = playable & -playable
            rest = held ^ lowest
            is_sure = (rest & rest - 1 == 0) & (rest > lowest | groups[seat - 1] | groups[seat - 2])
            play = np.where(is_sure & (lowest != 0), rest, lowest)
            held ^= play
            passes = play == 0
            ends_trick = passes & passed & (allowed != 0)
            allowed = (-play << 1 | allowed * passes | -ends_trick.view(np.int8)) * (held != 0)
            passed = passes
    return np.asarray(groups[-1] == 0)


def ponderer(games: Batch, rng: Generator) -> Moves:
    """Search, supposing that everyone is a `passer`, who holds back and blocks."""
    rows, tried = _after_each_move(games)
    trials = tried.only(np.repeat(np.arange(len(rows)), _PONDERER_DEALS))
    others = _random_deals(games, _PONDERER_DEALS, rng)[:, rows]
    trials.hold(seats_from(games.seat)[1:], others.reshape(2, -1))
    won = trials.play_out(lambda live: habits.passer(live, rng))[games.seat]
    code = _best(games, won.reshape(len(rows), -1), rng)
    return code, habits.usual_pair(games, code)


def _after_each_move(games: Batch) -> tuple[Ints, Batch]:
    """Return, for every legal move, the game that it belongs to and the position after it."""
    rows, code = np.nonzero(hands.bits(games.legal()[:, None]))
    tried = games.only(rows)
    tried.play(code, habits.usual_pair(tried, code))
    return rows, tried


def _random_deals(games: Batch, count: int, rng: Generator) -> Ints:
    """Deal the unseen cards at random. The hands are indexed by opponent, game and deal."""
    following, previous = games.hands[seats_from(games.seat)[1:]]
    unseen = hands.joined(following, previous)[:, None]
    is_unseen = hands.bits(unseen)[:, None]
    keys = rng.random((len(unseen), count, is_unseen.shape[-1])) - is_unseen
    cut = np.take_along_axis(np.sort(keys), hands.size(following)[:, None, None], axis=-1)
    drawn = np.packbits(keys < cut, axis=-1, bitorder="little").view("<i8")[..., 0]
    cards = np.stack([drawn, unseen ^ drawn])
    return hands.joined(np.zeros_like(cards), cards)


def _best(games: Batch, won: Flags, rng: Generator) -> Ints:
    legal = hands.bits(games.legal()[:, None])
    wins = np.full(legal.shape, -1.0)
    wins[legal > 0] = won.mean(axis=1)
    wins[np.arange(len(wins)), habits.greedy(games, rng)[0]] += _HABIT
    best: Ints = wins.argmax(axis=1)
    return best
