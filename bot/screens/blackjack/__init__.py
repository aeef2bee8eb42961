"""Blackjack's screens."""

from collections.abc import Mapping
from itertools import groupby
from typing import ClassVar

from bot.screens import text
from bot.screens.game import Cast, Choice, GameScreen, Panel, Unreadable
from bot.screens.screen import Style
from games.blackjack import hints
from games.blackjack.rules import LIMIT, Move, Reason, Rules, View, compare, legal_moves, total
from games.cards import Rank
from games.core import Options
from games.wording import _, joined, ngettext, pgettext

_GOAL = _("Get closer to 21 than your opponent, without going over.")
_TURNS = _("Hit draws a card. Stand keeps your hand for good.")
_ACES = _("An ace counts 11, or 1 if 11 would take you over. You can also make it 1 yourself.")
_VALUES = {
    # Translators: what these cards count.
    Rules.HOUSE: _("J = 11, Q = 12, K = 13"),
    Rules.CLASSIC: _("Classic: J, Q, K = 10"),
}
_COURT = (Rank.JACK, Rank.QUEEN, Rank.KING)
_VARIANTS = {
    Rules.HOUSE: _("J counts 11, Q 12 and K 13. If you both have 21 or more, it's a tie."),
    Rules.CLASSIC: _("Classic rules: J, Q and K count 10, and 21 beats a hand that's over 21."),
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
    Reason.BOTH_REACHED_LIMIT: _("When both have 21 or more, it's a tie."),
    Reason.BOTH_OVER: _("Both went over 21."),
    Reason.EQUAL: _("Same total!"),
    Reason.HIGHER: _("Closest to 21 takes it."),
}
_HINTS = {
    # Translators: this and the other hints follow "Hint: ".
    hints.Reason.OVER: _("stand. You're over 21, so it's all you can do."),
    hints.Reason.CANNOT_BUST: _("hit. No card can take you over 21."),
    hints.Reason.HIGH_ENOUGH: _("stand. A big card would drop your ace from 11 to 1."),
    hints.Reason.ELEVEN_BEATS_BUST: _(
        "count the ace as 1. If they're over 21, 11 wins but 21 only ties."
    ),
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
    rules = joined(" ", (_GOAL, _TURNS))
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
            joined(
                " ", (_GOAL, _("There's no dealer, and hands stay hidden until you both stand."))
            ),
            "",
            _TURNS,
            "",
            _VARIANTS[rules],
            text.code(_EXAMPLES[rules]),
        )
        over = _("If you go over 21, nobody else knows until the end, but you can only stand.")
        return Panel(lines=lines, subtext=(_ACES, over, _OUTCOMES[rules]))

    def variant(self, options: Options) -> tuple[str, ...]:
        return (_VARIANTS[_rules(options)],)

    def table(self, view: View, cast: Cast) -> Panel:
        lines: list[str] = []
        for at, hand in enumerate(view.hands):
            if hand and cast.over:
                lines.append(text.scored(cast.name(at), total(hand, view.rules)))
                lines.append(text.code(text.wrapped(map(str, hand.cards))))
            else:
                lines.append(_hidden_hand(view, cast, at))
                lines.append(text.code(text.wrapped(["??"] * view.sizes[at])))
        shown = (card for hand in view.hands if hand and cast.over for card in hand.cards)
        has_court_card = any(card.rank in _COURT for card in shown)
        values = (_VALUES[view.rules],) if has_court_card or view.rules is Rules.CLASSIC else ()
        if cast.over:
            return Panel(lines=tuple(lines), subtext=(*_latest(view, cast), *values))
        return Panel(lines=(*lines, *_latest(view, cast)), subtext=values)

    def hand(self, view: View, cast: Cast, page: str) -> Panel:
        if cast.over:
            return self.table(view, cast)
        assert view.seat is not None
        points, moves, heading = total(view.hand, view.rules), legal_moves(view), ""
        lines = list(_latest(view, cast))
        if cast.first_game:
            lines += _lessons(view)
        if points > LIMIT and not view.hand.stood:
            lines.append(_("You're over 21, but nobody else knows."))
        if Move.STAND in moves:
            can_hit = Move.HIT in moves
            heading = (
                _("Your turn: hit or stand?") if can_hit else _("Your turn: you can only stand")
            )
        row = [Choice(_HIT, Move.HIT, style=Style.MAIN, enabled=Move.HIT in moves)]
        row.append(Choice(_STAND, Move.STAND, style=Style.GOOD, enabled=Move.STAND in moves))
        row += [Choice(label, move) for move, label in _ACE_LABELS.items() if move in moves]
        cards = text.wrapped(map(str, view.hand.cards))
        return Panel(
            board=(*cards, cast.translated(_("Total: {total}", total=points))),
            lines=tuple(lines),
            rows=(tuple(row),),
            heading=heading,
            has_controls_below=True,
            subtext=(text.dotted(_hidden_hand(view, cast, 1 - view.seat), _VALUES[view.rules]),),
        )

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
            return _(
                "hit. There's a {chance} chance of going over 21, but it's worth the risk.",
                chance=chance,
            )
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


def _lessons(view: View) -> tuple[str, ...]:
    """Teach each rule while it bears on the hand, for someone in their first game."""
    if view.hand.stood or _is_over_21(view):
        return ()
    has_moved = any(seat == view.seat for seat, _move in view.history)
    lessons: list[str] = [] if has_moved else [_GOAL, _TURNS]
    if any(card.rank is Rank.ACE for card in view.hand.cards[-1 if has_moved else 0 :]):
        lessons.append(_ACES)
    if view.rules is Rules.HOUSE and total(view.hand, view.rules) == LIMIT:
        lessons.append(_("21 can't lose, but it only ties with a hand that's over 21."))
    return text.lesson(*lessons)


def _hidden_hand(view: View, cast: Cast, at: int) -> str:
    name, size = cast.name(at), view.sizes[at]
    if view.stood[at]:
        return ngettext(
            "{name}: {count} card, stood", "{name}: {count} cards, stood", size, name=name
        )
    return ngettext("{name}: {count} card", "{name}: {count} cards", size, name=name)


def _latest(view: View, cast: Cast) -> tuple[str, ...]:
    """Tell the moves since the viewer last chose one or, in public, the last two moves."""
    if cast.viewer is None:
        moves = () if cast.over else view.history[-2 if cast.since is None else cast.since :]
    else:
        own = [at for at, (seat, _move) in enumerate(view.history) if seat == cast.viewer]
        is_unasked = cast.alone or cast.forced
        chosen = own[:-1] if view.hand.stood and _is_over_21(view) and is_unasked else own
        moves = view.history[chosen[-1] if chosen else 0 :]
    told = [_told(view, cast, *turn, len(list(same))) for turn, same in groupby(moves)]
    return (joined(" ", told),) if told else ()


def _is_over_21(view: View) -> bool:
    return total(view.hand, view.rules) > LIMIT


def _told(view: View, cast: Cast, seat: int, move: Move, times: int) -> str:
    if seat != cast.viewer:
        name = cast.name(seat)
        if move is Move.STAND and any(view.history[at][0] == seat for at in cast.forced):
            return _("{name} had to stand.", name=name)
        if move is Move.STAND:
            return _("{name} stood.", name=name)
        return ngettext("{name} drew {count} card.", "{name} drew {count} cards.", times, name=name)
    if move is Move.HIT:
        return _("You drew {card}.", card=str(view.hand.cards[-1]))
    return _("You had to stand.") if _is_over_21(view) else _("You stood.")


SCREEN = BlackjackScreen()
