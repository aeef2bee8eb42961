"""Blackjack's screens."""

from collections.abc import Mapping
from itertools import groupby
from typing import ClassVar

from bot.screens import text
from bot.screens.game import Cast, Choice, GameScreen, Panel, Unreadable
from bot.screens.screen import Style
from games.blackjack import hints
from games.blackjack.rules import LIMIT, Move, Reason, Rules, View, compare, legal_moves, total
from games.core import Options
from games.wording import _, joined, ngettext, pgettext

_GOAL = _("Get closer to 21 than your opponent, without going over.")
_VALUES = {
    # Translators: what these cards count.
    Rules.HOUSE: _("J 11, Q 12, K 13. Aces 1 or 11."),
    Rules.CLASSIC: _("Classic rules: J, Q and K 10. Aces 1 or 11."),
}
_VARIANTS = {
    Rules.HOUSE: _("J counts 11, Q 12 and K 13. If both players have 21 or more, it is a tie."),
    Rules.CLASSIC: _("Classic rules: J, Q and K count 10, and 21 beats a hand that is over 21."),
}
_EXAMPLES = {
    Rules.HOUSE: ("K♠ 5♥ = 18", "A♣ 7♦ = 18", "A♣ 7♦ Q♠ = 20"),
    Rules.CLASSIC: ("K♠ 5♥ = 15", "A♣ 7♦ = 18", "A♣ 7♦ Q♠ = 18"),
}
_OUTCOMES = {
    Rules.HOUSE: _("20 beats 18, and 11 beats 25. But 21 and 25 tie, as do 22 and 26."),
    Rules.CLASSIC: _("20 beats 18, and 11 or 21 beats 25. But 22 and 26 tie."),
}
_REASONS = {
    Reason.BOTH_REACHED_LIMIT: _("Both have 21 or more, which is a tie."),
    Reason.BOTH_OVER: _("Both went over 21."),
    Reason.EQUAL: _("The totals are equal."),
    Reason.HIGHER: _("The higher total wins."),
}
_HINTS = {
    # Translators: this and the other hints follow "Hint: ".
    hints.Reason.OVER: _("stand. You are over 21, and can do nothing else."),
    hints.Reason.CANNOT_BUST: _("hit. No card can take you over 21."),
    hints.Reason.HIGH_ENOUGH: _("stand. A big card would drop your ace from 11 to 1."),
    hints.Reason.ELEVEN_BEATS_BUST: _("count the ace as 1. 11 beats a bust; 21 only ties with it."),
    hints.Reason.ACE_IS_BETTER_HIGH: _("count the ace as 11. Here the higher total does better."),
}
_HIT = pgettext("Blackjack button", "Hit")
_STAND = pgettext("Blackjack button", "Stand")
_ACE_LABELS = {
    Move.ACE_LOW: pgettext("Blackjack button", "Ace: count as 1"),
    Move.ACE_HIGH: pgettext("Blackjack button", "Ace: count as 11"),
}
_TYPED = {
    **dict.fromkeys(("h", "hit"), Move.HIT),
    **dict.fromkeys(("s", "stand", "stay", "stick"), Move.STAND),
    **dict.fromkeys(("1", "a1", "ace1"), Move.ACE_LOW),
    **dict.fromkeys(("11", "a11", "ace11"), Move.ACE_HIGH),
}


class BlackjackScreen(GameScreen[View, Move]):
    title = _("Blackjack")
    summary = _("A Blackjack duel with hidden hands, against the computer or a friend")
    tagline = _("Closest to 21 wins")
    rules = _(
        "A duel with hidden hands, and no dealer. Take turns: Hit draws a card, and Stand keeps "
        "your hand for good. When both have stood, the closer to 21 without going over wins."
    )
    # Translators: the letters h, s and a are typed as they are.
    typing = _("Type h (hit), s (stand), or a to switch an ace between 11 and 1.")
    option_help: ClassVar[Mapping[str, str]] = {
        "rules": _("house: J 11, Q 12, K 13. classic: all three count 10, and 21 beats a bust")
    }
    choice_names: ClassVar[Mapping[str, str]] = {
        Rules.HOUSE: pgettext("Blackjack rules", "house"),
        Rules.CLASSIC: pgettext("Blackjack rules", "classic"),
    }

    def brief(self, options: Options) -> tuple[str, ...]:
        return (_GOAL, *self.variant(options))

    def explained(self, options: Options) -> Panel:
        rules = _rules(options)
        lines = (
            self.rules,
            _VARIANTS[rules],
            _("An ace counts 11 while that fits, and otherwise 1. You may set it to 1 yourself."),
            text.code(_EXAMPLES[rules]),
            _OUTCOMES[rules],
            _("Going over 21 stays your secret until the end, but you can then only stand."),
        )
        return Panel(lines=lines)

    def variant(self, options: Options) -> tuple[str, ...]:
        return (_VARIANTS[_rules(options)],)

    def table(self, view: View, cast: Cast) -> Panel:
        lines: list[str] = []
        for at, hand in enumerate(view.hands):
            if hand and cast.over:
                points = total(hand, view.rules)
                # Translators: a player and the total of their cards.
                lines.append(_("{name}: {total}", name=cast.name(at), total=points))
                lines.append(text.code(text.wrapped(map(str, hand.cards))))
            else:
                lines.append(_hidden_hand(view, cast, at))
                lines.append(text.code(text.wrapped(["??"] * view.sizes[at])))
        if view.rules is Rules.CLASSIC:
            lines.append(_VALUES[view.rules])
        return Panel(lines=(*lines, *_latest(view, cast)))

    def hand(self, view: View, cast: Cast, page: str) -> Panel:
        if cast.over:
            return self.table(view, cast)
        assert view.seat is not None
        points, moves = total(view.hand, view.rules), legal_moves(view)
        lines = [_VALUES[view.rules], _hidden_hand(view, cast, 1 - view.seat), *_latest(view, cast)]
        if cast.first_game:
            lines.insert(0, self.rules)
        if points > LIMIT and not view.hand.stood:
            lines.append(_("You are over 21, and can only stand. Nobody else knows."))
        row = [Choice(_HIT, Move.HIT, style=Style.MAIN, enabled=Move.HIT in moves)]
        row.append(Choice(_STAND, Move.STAND, style=Style.GOOD, enabled=Move.STAND in moves))
        row += [Choice(label, move) for move, label in _ACE_LABELS.items() if move in moves]
        cards = text.wrapped(map(str, view.hand.cards))
        board = (*cards, cast.translated(_("Total: {total}", total=points)))
        return Panel(board, tuple(lines), (tuple(row),))

    def reason(self, view: View, cast: Cast) -> str:
        first, second = (total(hand, view.rules) for hand in view.hands if hand)
        winners, reason = compare(first, second, view.rules)
        if reason is not Reason.OVER:
            return _REASONS[reason]
        if (loser := 1 - winners[0]) == cast.viewer:
            return _("You went over 21.")
        return _("{name} went over 21.", name=cast.name(loser))

    def hint(self, hint: hints.Hint) -> str:
        chance = text.percent(100 * hint.bust_chance)
        if hint.reason is hints.Reason.WORTH_THE_RISK:
            return _("hit. The {chance} chance of going over 21 is worth taking.", chance=chance)
        if hint.reason is hints.Reason.TOO_RISKY:
            return _(
                "stand. Another card has a {chance} chance of taking you over 21.", chance=chance
            )
        return _HINTS[hint.reason]

    def parse(self, typed: str, view: View) -> Move:
        if typed in ("a", "ace"):
            return Move.ACE_HIGH if view.hand.ace_low else Move.ACE_LOW
        if move := _TYPED.get(typed.replace(" ", "")):
            return move
        raise Unreadable(self.typing)


def _rules(options: Options) -> Rules:
    return Rules(str(options.get("rules", Rules.HOUSE)))


def _hidden_hand(view: View, cast: Cast, at: int) -> str:
    name, size = cast.name(at), view.sizes[at]
    if view.stood[at]:
        return ngettext(
            "{name}: {count} card, stood", "{name}: {count} cards, stood", size, name=name
        )
    return ngettext("{name}: {count} card", "{name}: {count} cards", size, name=name)


def _latest(view: View, cast: Cast) -> tuple[str, ...]:
    """All since the viewer last chose a move, or for the public the last two moves."""
    if not view.history:
        return () if cast.over else (_("The cards are dealt."),)
    if cast.viewer is None:
        moves = () if cast.over else view.history[-2:]
    else:
        own = [at for at, (seat, _move) in enumerate(view.history) if seat == cast.viewer]
        chosen = own[:-1] if view.hand.stood and _is_over_21(view) and cast.alone else own
        moves = view.history[chosen[-1] if chosen else 0 :]
    told = [_told(view, cast, *turn, len(list(same))) for turn, same in groupby(moves)]
    return (joined(" ", told),) if told else ()


def _is_over_21(view: View) -> bool:
    return total(view.hand, view.rules) > LIMIT


def _told(view: View, cast: Cast, seat: int, move: Move, times: int) -> str:
    if seat != cast.viewer:
        name = cast.name(seat)
        if move is Move.STAND:
            return _("{name} stood.", name=name)
        return ngettext("{name} drew {count} card.", "{name} drew {count} cards.", times, name=name)
    if move is Move.HIT:
        return _("You drew {card}.", card=str(view.hand.cards[-1]))
    return _("You had to stand.") if _is_over_21(view) else _("You stood.")


SCREEN = BlackjackScreen()
