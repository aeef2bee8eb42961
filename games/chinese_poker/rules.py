"""Chinese Poker, a climbing game for three."""

from random import Random

from msgspec import Struct

from games.cards import DECK, JOKERS, Card, Cards, Rank, Suit, shuffled, spelled
from games.chinese_poker.plays import PASS, Play, plays_in
from games.core import IllegalMove
from games.wording import _

SEATS = 3
HAND_SIZE = 18
FIRST_CARD = Card(Rank.THREE, Suit.HEARTS)


class Turn(Struct, frozen=True, array_like=True):
    seat: int
    play: Play
    cards: Cards


class State(Struct, frozen=True):
    hands: tuple[Cards, ...]
    first_leader: int
    history: tuple[Turn, ...] = ()


class View(Struct, frozen=True):
    seat: int | None
    hands: tuple[Cards | None, ...]
    """A hand is None if the viewer may not see it."""
    sizes: tuple[int, ...]
    first_leader: int
    history: tuple[Turn, ...]
    to_move: int | None

    @property
    def hand(self) -> Cards:
        hand = None if self.seat is None else self.hands[self.seat]
        assert hand is not None, "the public holds no hand"
        return hand

    @property
    def unseen(self) -> Cards:
        """The cards that the two opponents hold between them."""
        seen = {*self.hand, *(card for turn in self.history for card in turn.cards)}
        return tuple(card for card in DECK + JOKERS if card not in seen)

    @property
    def to_beat(self) -> Turn | None:
        """The play that must be beaten, or None when the next player leads."""
        return next((turn for turn in self.history[:-3:-1] if turn.play != PASS), None)


def deal(rng: Random) -> State:
    deck = shuffled(DECK + JOKERS, rng)
    hands = tuple(tuple(sorted(deck[at : at + HAND_SIZE])) for at in range(0, len(deck), HAND_SIZE))
    return State(hands, first_leader=deck.index(FIRST_CARD) // HAND_SIZE)


def winners(state: State) -> tuple[int, ...] | None:
    return tuple(seat for seat, hand in enumerate(state.hands) if not hand) or None


def to_move(state: State) -> int | None:
    return (state.first_leader + len(state.history)) % SEATS if all(state.hands) else None


def view(state: State, seat: int | None, *, over: bool = False) -> View:
    return View(
        seat=seat,
        hands=tuple(hand if over or at == seat else None for at, hand in enumerate(state.hands)),
        sizes=tuple(map(len, state.hands)),
        first_leader=state.first_leader,
        history=state.history,
        to_move=to_move(state),
    )


def legal_moves(view: View) -> list[Play]:
    """Return the legal moves, lowest first and with the pass last."""
    if view.to_move is None or view.to_move != view.seat:
        return []
    if (last := view.to_beat) is None:
        return list(plays_in(view.hand))
    return [held for held in plays_in(view.hand) if held.beats(last.play)] + [PASS]


def _objection(seen: View, move: Play) -> str | None:
    if seen.to_move is None:
        return _("This game is over.")
    if seen.to_move != seen.seat:
        return _("It's not your turn yet.")
    last = seen.to_beat
    if move == PASS:
        return None if last else _("There's nothing to beat, so you can't pass.")
    if move not in plays_in(seen.hand):
        return _("You don't have those cards.")
    if last and not move.beats(last.play):
        return _("That doesn't beat {cards}.", cards=spelled(last.cards))
    return None


def play(state: State, seat: int, move: Play) -> State:
    if objection := _objection(view(state, seat), move):
        raise IllegalMove(objection)
    kept = list(state.hands[seat])
    played = []
    for rank in move.ranks:
        played.append(next(card for card in kept if card.rank is rank))
        kept.remove(played[-1])
    hands = (*state.hands[:seat], tuple(kept), *state.hands[seat + 1 :])
    return State(hands, state.first_leader, (*state.history, Turn(seat, move, tuple(played))))


def rewound(state: State, turns: int) -> State:
    """Return the game as it stood after so many turns."""
    hands = list(state.hands)
    for turn in state.history[turns:]:
        hands[turn.seat] = tuple(sorted(hands[turn.seat] + turn.cards))
    return State(tuple(hands), state.first_leader, state.history[:turns])
