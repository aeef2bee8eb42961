"""The move that `hard` would make, and what it is for."""

from collections import Counter
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from games.cards import Rank
from games.chinese_poker import computer, forced, tactics
from games.chinese_poker.plays import BOTH_JOKERS, PASS, Kind, Play, play_of, plays_in
from games.chinese_poker.rules import View, legal_moves
from games.core import Level


class Reason(Enum):
    """A hint gives the first of these reasons that is true."""

    GOES_OUT = auto()
    """The play empties the hand."""
    ONLY_MOVE = auto()
    """There is no other legal move."""
    STARTS_RUN = auto()
    """It starts a run of plays that empties the hand, all unbeatable but perhaps the last."""
    FORCES_WIN = auto()
    """After it a win can be forced, however the unseen cards lie."""
    KEEPS_SETS = auto()
    """The move is a pass, and every legal play would break up a set."""
    SAVES_STRENGTH = auto()
    """It passes, as every play would break a set or spend a full house, a bomb, or an ace or up."""
    SAVES_PAIRS = auto()
    """It passes on a single, as every play would break a set, spend strength or spend a pair."""
    BLOCKS = auto()
    """Nobody with one or two cards can go out on it, though they might on another move."""
    HINDERS = auto()
    """Someone might go out on it, but no move leaves them fewer ways to, and some leave more."""
    UNBEATABLE = auto()
    """No opponent can beat it, however the unseen cards lie."""
    LEAVES_ONE_PLAY = auto()
    """The rest of the hand is one play."""
    SHEDS_FIVE = auto()
    """The play is a full house."""
    TOPS_ITS_KIND = auto()
    """No unseen play of its kind is higher."""
    SHEDS_LOWEST = auto()
    """The play is the lowest legal single that is in no set."""
    KEEPS_LOWEST_FOR_LAST = auto()
    """The play is the second lowest card that is in no set, though the lowest is legal too."""
    SHUTS_OUT_SINGLES = auto()
    """The play is a pair on a single."""
    SHEDS_PAIR = auto()
    """The play is the lowest legal pair that breaks no larger set, and a higher play is kept."""
    DRAWS_HIGH_CARDS = auto()
    """The play is a single king or better."""
    DENIES_LEAD = auto()
    """The move is a play, where a pass would end the trick."""
    BEST_IN_TRIALS = auto()
    """It was rated best once the unseen cards had been dealt out many ways."""


class Hint(NamedTuple):
    move: Play
    reason: Reason


def hint(view: View, rng: Random) -> Hint:
    """Advise a move. The trials start from one seed, so asking again gives the same advice."""
    move = computer.choose(view, Level.HARD, Random(0))
    return Hint(move, reason_for(view, move))


def reason_for(view: View, move: Play) -> Reason:
    truths = {
        Reason.GOES_OUT: len(move.ranks) == len(view.hand),
        Reason.ONLY_MOVE: legal_moves(view) == [move],
        Reason.STARTS_RUN: move == forced.winning_run(view),
        Reason.FORCES_WIN: move == forced.winning_move(view, forced.THOROUGHLY),
        **(_for_passing(view) if move == PASS else _for_playing(view, move)),
    }
    return next((reason for reason in Reason if truths.get(reason)), Reason.BEST_IN_TRIALS)


def _for_passing(view: View) -> dict[Reason, bool]:
    whole = _splitting_nothing(view)
    weak = [play for play in whole if play.kind < Kind.FULL_HOUSE and play.rank < Rank.ACE]
    return {
        Reason.KEEPS_SETS: not whole,
        Reason.SAVES_STRENGTH: not weak,
        Reason.SAVES_PAIRS: _is_on_a_single(view) and all(play.kind is Kind.PAIR for play in weak),
    }


def _for_playing(view: View, move: Play) -> dict[Reason, bool]:
    kept = Counter(card.rank for card in view.hand) - Counter(move.ranks)
    blocks = tactics.blocks(view)
    hinders = move in blocks and blocks != legal_moves(view)
    alike = [play for play in _splitting_nothing(view) if play.kind is move.kind]
    lone = [play for play in plays_in(view.hand) if _is_lone(view, play)]
    is_single, is_pair = move.kind is Kind.SINGLE, move.kind is Kind.PAIR
    return {
        Reason.BLOCKS: hinders and not any(tactics.ways_out(view, move)),
        Reason.HINDERS: hinders,
        Reason.UNBEATABLE: bool(tactics.unbeatable(view, [move])),
        Reason.LEAVES_ONE_PLAY: play_of(list(kept.elements())) is not None,
        Reason.SHEDS_FIVE: move.kind is Kind.FULL_HOUSE,
        Reason.TOPS_ITS_KIND: not any(
            play.kind is move.kind and play.beats(move) for play in plays_in(view.unseen)
        ),
        Reason.SHEDS_LOWEST: is_single and alike[:1] == [move],
        Reason.KEEPS_LOWEST_FOR_LAST: alike[:2] == lone[:2] and alike[1:2] == [move],
        Reason.SHUTS_OUT_SINGLES: is_pair and _is_on_a_single(view),
        Reason.SHEDS_PAIR: is_pair
        and alike[:1] == [move]
        and any(play.beats(move) for play in plays_in(view.hand) if move.rank not in play.ranks),
        Reason.DRAWS_HIGH_CARDS: is_single and move.rank >= Rank.KING,
        Reason.DENIES_LEAD: view.to_beat is not None and view.history[-1].play == PASS,
    }


def _is_on_a_single(view: View) -> bool:
    return view.to_beat is not None and view.to_beat.play.kind is Kind.SINGLE


def _splitting_nothing(view: View) -> list[Play]:
    return [play for play in legal_moves(view) if play != PASS and not _breaks_a_set(view, play)]


def _is_lone(view: View, play: Play) -> bool:
    return play.kind is Kind.SINGLE and not _breaks_a_set(view, play)


def _breaks_a_set(view: View, play: Play) -> bool:
    """Return whether the play breaks up a set. The two jokers count as a set."""

    def set_of(rank: Rank) -> Rank:
        return BOTH_JOKERS if rank is Rank.BLACK_JOKER else rank

    held = Counter(set_of(card.rank) for card in view.hand)
    return any(used < held[rank] for rank, used in Counter(map(set_of, play.ranks)).items())
