"""A view as the network reads it: nine words of bits."""

from typing import NamedTuple

from games.chinese_poker import packed
from games.chinese_poker.packed import code_of, pack
from games.chinese_poker.rules import HAND_SIZE, SEATS, View

MOST_SURPRISES = 2


class Habits(NamedTuple):
    """What an opponent's turns have given away."""

    played: int
    declined: int
    """The plays they could have made, had they held them, instead of a higher one or a pass."""
    surprises: int
    """How often they made a play that they had declined, and so were holding back."""


def habits_of(view: View, seat: int) -> Habits:
    declined = surprises = floor = 0
    passed = False
    for turn in view.history:
        code = code_of(turn.play)
        if turn.seat == seat:
            surprises += declined >> code & 1
            declined |= (1 << code) - (1 << floor)
        floor, passed = packed.after(code, floor, passed)
    played = pack(card for turn in view.history if turn.seat == seat for card in turn.cards)
    return Habits(played, declined, min(surprises, MOST_SURPRISES))


def seats_from_mine(view: View) -> list[int]:
    assert view.seat is not None, "the public does not play"
    return [(view.seat + step) % SEATS for step in range(SEATS)]


def trick_of(view: View) -> tuple[int, bool]:
    """The lowest code that may be played, and whether one more pass ends the trick."""
    last = view.to_beat
    return (code_of(last.play) + 1, last != view.history[-1]) if last else (0, False)


def words_of(view: View) -> list[int]:
    seats = seats_from_mine(view)
    following, previous = (habits_of(view, seat) for seat in seats[1:])
    hand = pack(view.hand)
    floor, passed = trick_of(view)
    fields = [
        *((_bar(view.sizes[seat]), HAND_SIZE) for seat in seats),
        (passed, 1),
        (1 << seats.index(view.first_leader), SEATS),
        (_bar(following.surprises), MOST_SURPRISES),
        (_bar(previous.surprises), MOST_SURPRISES),
    ]
    small_facts = 0
    for value, width in reversed(fields):
        small_facts = small_facts << width | value
    return [
        hand,
        packed.groups(hand)[0],
        pack(view.unseen),
        following.played,
        previous.played,
        following.declined,
        previous.declined,
        1 << floor,
        small_facts,
    ]


def _bar(length: int) -> int:
    return (1 << length) - 1
