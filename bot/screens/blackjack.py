"""Blackjack's screens."""

from collections.abc import Mapping
from typing import ClassVar

from bot.screens import text
from bot.screens.game import Cast, Choice, GameScreen, Panel, Unreadable
from bot.screens.screen import Style
from games.blackjack import hints
from games.blackjack.rules import LIMIT, Move, Reason, Rules, View, compare, legal_moves, total

_VALUES = {
    Rules.HOUSE: "J 11, Q 12, K 13. Aces 1 or 11.",
    Rules.CLASSIC: "Classic rules: J, Q and K 10. Aces 1 or 11.",
}
_REASONS = {
    Reason.BOTH_REACHED_LIMIT: "Both have 21 or more, which is a tie.",
    Reason.BOTH_OVER: "Both went over 21.",
    Reason.EQUAL: "The totals are equal.",
    Reason.OVER: "{loser} went over 21.",
    Reason.HIGHER: "The higher total wins.",
}
_HINTS = {
    hints.Reason.OVER: "stand. You are over 21, and can do nothing else.",
    hints.Reason.CANNOT_BUST: "hit. No card can take you over 21.",
    hints.Reason.WORTH_THE_RISK: "hit. The {:.0%} chance of going over 21 is worth taking.",
    hints.Reason.TOO_RISKY: "stand. Another card has a {:.0%} chance of taking you over 21.",
    hints.Reason.HIGH_ENOUGH: "stand. A big card would drop your ace from 11 to 1.",
    hints.Reason.ELEVEN_BEATS_BUST: "count the ace as 1. 11 beats a bust; 21 only ties with it.",
    hints.Reason.ACE_IS_BETTER_HIGH: "count the ace as 11. Here the higher total does better.",
}
_ACE_LABELS = {Move.ACE_LOW: "Ace: count as 1", Move.ACE_HIGH: "Ace: count as 11"}
_TYPED = {
    **dict.fromkeys(("h", "hit"), Move.HIT),
    **dict.fromkeys(("s", "stand", "stay", "stick"), Move.STAND),
    **dict.fromkeys(("1", "a1", "ace1"), Move.ACE_LOW),
    **dict.fromkeys(("11", "a11", "ace11"), Move.ACE_HIGH),
}


class BlackjackScreen(GameScreen[View, Move]):
    title = "Blackjack"
    summary = "A Blackjack duel with hidden hands, against the computer or a friend"
    rules = (
        "A duel with hidden hands. Take turns to hit or stand, and get close to 21. J is 11, Q 12, "
        "K 13, an ace 1 or 11. Over 21 loses, but both on 21 or more is a tie. With classic "
        "rules J, Q and K are 10, and 21 beats a bust."
    )
    typing = "Type h (hit), s (stand), or a to switch an ace between 11 and 1."
    option_help: ClassVar[Mapping[str, str]] = {
        "rules": "house: J 11, Q 12, K 13. classic: all three count 10, and 21 beats a bust"
    }

    def table(self, view: View, cast: Cast) -> Panel:
        board: list[str] = []
        lines = []
        for at, hand in enumerate(view.hands):
            shown = hand if cast.over else None
            cards = map(str, shown.cards) if shown else ["??"] * view.sizes[at]
            board += text.wrapped((f"{at + 1}.", *cards))
            held = str(total(shown, view.rules)) if shown else _public_hand(view, at)
            lines.append(f"Hand {at + 1}, {cast.name(at)}: {held}")
        return Panel(tuple(board), (*lines, *_latest(view, cast)))

    def hand(self, view: View, cast: Cast, page: str) -> Panel:
        if cast.over:
            return self.table(view, cast)
        assert view.seat is not None
        points, other, moves = total(view.hand, view.rules), 1 - view.seat, legal_moves(view)
        lines = [f"{cast.name(other)}: {_public_hand(view, other)}", *_latest(view, cast)]
        if view.hand.stood:
            lines.append("You have stood.")
        elif points > LIMIT:
            lines.append("You are over 21, and can only stand. Nobody else knows.")
        row = [Choice("Hit", Move.HIT, style=Style.MAIN, enabled=Move.HIT in moves)]
        row.append(Choice("Stand", Move.STAND, style=Style.GOOD, enabled=Move.STAND in moves))
        row += [Choice(label, move) for move, label in _ACE_LABELS.items() if move in moves]
        board = (*text.wrapped(map(str, view.hand.cards)), f"Total: {points}")
        return Panel(board, (_VALUES[view.rules], *lines), (tuple(row),))

    def reason(self, view: View, cast: Cast) -> str:
        first, second = (total(hand, view.rules) for hand in view.hands if hand)
        winners, reason = compare(first, second, view.rules)
        return _REASONS[reason].format(loser=cast.name(1 - winners[0]))

    def hint(self, hint: hints.Hint) -> str:
        return _HINTS[hint.reason].format(hint.bust_chance)

    def parse(self, typed: str, view: View) -> Move:
        if typed in ("a", "ace"):
            return Move.ACE_HIGH if view.hand.ace_low else Move.ACE_LOW
        if move := _TYPED.get(typed.replace(" ", "")):
            return move
        raise Unreadable(self.typing)


def _public_hand(view: View, seat: int) -> str:
    return text.count(view.sizes[seat], "card") + ", stood" * view.stood[seat]


def _latest(view: View, cast: Cast) -> tuple[str, ...]:
    if cast.over:
        return ("Classic rules.",) * (view.rules is Rules.CLASSIC)
    events = [
        f"{cast.name(seat)} {'hit' if move is Move.HIT else 'stood'}."
        for seat, move in view.history[-2:]
    ]
    return (" ".join(events) or "The cards are dealt.",)


SCREEN = BlackjackScreen()
