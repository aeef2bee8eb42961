"""Blackjack as a duel with hidden hands."""

from enum import Enum, StrEnum, auto
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from games.cards import DECK, Cards, Rank, shuffled
from games.core import IllegalMove
from games.wording import _

LIMIT = 21


class Rules(StrEnum):
    HOUSE = "house"
    CLASSIC = "classic"


class Move(StrEnum):
    HIT = "hit"
    STAND = "stand"
    ACE_LOW = "ace1"
    ACE_HIGH = "ace11"


TURN_MOVES = (Move.HIT, Move.STAND)


class Reason(Enum):
    BOTH_REACHED_LIMIT = auto()
    BOTH_OVER = auto()
    EQUAL = auto()
    OVER = auto()
    HIGHER = auto()


class Hand(Struct, frozen=True):
    cards: Cards
    ace_low: bool = False
    stood: bool = False


class State(Struct, frozen=True):
    rules: Rules
    deck: Cards
    hands: tuple[Hand, ...]
    history: tuple[tuple[int, Move], ...] = ()
    misdeals: bool = False
    """This is false in games that were stored while a hand could still be dealt over 21."""


class View(Struct, frozen=True):
    rules: Rules
    seat: int | None
    hands: tuple[Hand | None, ...]
    """A hand is None if the viewer may not see it."""
    sizes: tuple[int, ...]
    stood: tuple[bool, ...]
    history: tuple[tuple[int, Move], ...]
    to_move: int | None

    @property
    def hand(self) -> Hand:
        hand = None if self.seat is None else self.hands[self.seat]
        assert hand is not None, "the public holds no hand"
        return hand


def points(rank: Rank, rules: Rules) -> int:
    """Return what a card counts, taking an ace as 1."""
    if rank >= Rank.ACE:
        return rank - Rank.KING
    return min(rank, 10) if rules is Rules.CLASSIC else int(rank)


def low_total(cards: Cards, rules: Rules) -> int:
    return sum(points(card.rank, rules) for card in cards)


def ace_fits(cards: Cards, rules: Rules) -> bool:
    """Return whether the holder has an ace that could count 11."""
    return any(card.rank is Rank.ACE for card in cards) and low_total(cards, rules) + 10 <= LIMIT


def total(hand: Hand, rules: Rules) -> int:
    ace_high = not hand.ace_low and ace_fits(hand.cards, rules)
    return low_total(hand.cards, rules) + 10 * ace_high


def compare(first: int, second: int, rules: Rules) -> tuple[tuple[int, ...], Reason]:
    """Return the winning seats for two final totals, and why."""
    lower, higher = sorted((first, second))
    if rules is Rules.HOUSE and lower >= LIMIT:
        return (0, 1), Reason.BOTH_REACHED_LIMIT
    if lower > LIMIT:
        return (0, 1), Reason.BOTH_OVER
    if first == second:
        return (0, 1), Reason.EQUAL
    if higher > LIMIT:
        return (int(second == lower),), Reason.OVER
    return (int(second == higher),), Reason.HIGHER


def deal(rules: Rules, rng: Random) -> State:
    """Deal a game. If a hand is over 21, shuffle the whole deck and deal again."""
    while True:
        deck = shuffled(DECK, rng)
        hands = (Hand(deck[:2]), Hand(deck[2:4]))
        if all(total(hand, rules) <= LIMIT for hand in hands):
            return State(rules, deck[4:], hands, misdeals=True)


def to_move(state: State) -> int | None:
    following = 1 - state.history[-1][0] if state.history else 0
    return next((seat for seat in (following, 1 - following) if not state.hands[seat].stood), None)


def winners(state: State) -> tuple[int, ...] | None:
    if to_move(state) is not None:
        return None
    first, second = (total(hand, state.rules) for hand in state.hands)
    return compare(first, second, state.rules)[0]


def view(state: State, seat: int | None, *, over: bool = False) -> View:
    return View(
        rules=state.rules,
        seat=seat,
        hands=tuple(hand if over or at == seat else None for at, hand in enumerate(state.hands)),
        sizes=tuple(len(hand.cards) for hand in state.hands),
        stood=tuple(hand.stood for hand in state.hands),
        history=state.history,
        to_move=to_move(state),
    )


def _objection(seen: View, move: Move) -> str | None:
    hand = seen.hand
    if hand.stood:
        return _("You've already stood.")
    if move not in TURN_MOVES:
        if not ace_fits(hand.cards, seen.rules):
            return _("You have no ace that could count 11.")
        if hand.ace_low == (move is Move.ACE_LOW):
            return _("Your ace already counts {points}.", points=1 if hand.ace_low else 11)
    elif seen.to_move != seen.seat:
        return _("It's not your turn yet.")
    elif move is Move.HIT and total(hand, seen.rules) > LIMIT:
        return _("You're over 21, so you can only stand.")
    return None


def legal_moves(view: View) -> list[Move]:
    return [move for move in Move if not _objection(view, move)]


def forced_move(view: View) -> Move | None:
    return Move.STAND if legal_moves(view) == [Move.STAND] else None


def play(state: State, seat: int, move: Move) -> State:
    if objection := _objection(view(state, seat), move):
        raise IllegalMove(objection)
    hand, deck = state.hands[seat], state.deck
    if move is Move.HIT:
        hand, deck = replace(hand, cards=(*hand.cards, deck[0])), deck[1:]
    elif move is Move.STAND:
        hand = replace(hand, stood=True)
    else:
        hand = replace(hand, ace_low=move is Move.ACE_LOW)
    hands = (*state.hands[:seat], hand, *state.hands[seat + 1 :])
    history = (*state.history, (seat, move)) if move in TURN_MOVES else state.history
    return replace(state, deck=deck, hands=hands, history=history)
