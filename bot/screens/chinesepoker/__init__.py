"""Chinese Poker's screens."""

import re
from itertools import groupby

from bot.screens import text
from bot.screens.chinesepoker.buttons import houses_on, ranks, rows
from bot.screens.chinesepoker.hints import advice
from bot.screens.chinesepoker.lessons import lessons
from bot.screens.chinesepoker.turns import recap
from bot.screens.game import Cast, GameScreen, Panel, Unreadable
from games.cards import Cards, Rank, spelled
from games.chinese_poker.hints import Hint
from games.chinese_poker.plays import PASS, Kind, Play, play_of
from games.chinese_poker.rules import View, legal_moves
from games.core import IllegalMove, Options
from games.wording import _, joined, ngettext, pgettext

_GOAL = _("Get rid of your cards first! On your turn, beat the last play or pass.")
_SURPRISES = _("2 beats an ace, and any pair beats any single card.")
_LEAD = _("When the other two pass, you start afresh with any play.")
_KINDS = {
    Kind.SINGLE: pgettext("kind of play", "single"),
    Kind.PAIR: pgettext("kind of play", "pair"),
    Kind.FULL_HOUSE: pgettext("kind of play", "full house"),
    Kind.BOMB: pgettext("kind of play", "bomb"),
}
_MOST_ROWS_UNDER_TEXT = 3
_EXAMPLES = ("9♠", "4♣ 4♥", "6♣ 6♦ 6♠ 3♣ 3♥", "5♣ 5♦ 5♥ 5♠")
_TYPED_RANKS = {rank.label.lower().replace(" ", ""): rank for rank in Rank} | {
    "t": Rank.TEN,
    "bj": Rank.BLACK_JOKER,
    "rj": Rank.RED_JOKER,
}
_TYPED_RANK = re.compile("|".join(sorted(_TYPED_RANKS, key=len, reverse=True)))


class ChinesePokerScreen(GameScreen[View, Play]):
    title = _("Chinese Poker")
    summary = _("Be the first of three to run out of cards, against computers or friends")
    tagline = _("Get rid of your cards first")
    rules = joined(" ", (_GOAL, _SURPRISES, _LEAD))
    # Translators: the examples, bj, rj and pass are typed as they are.
    typing = _("Type cards by rank (7, 77, 10 10, kkk44; bj and rj are the jokers), or pass.")

    def brief(self, options: Options) -> tuple[str, ...]:
        return (_GOAL, _SURPRISES)

    def explained(self, options: Options) -> Panel:
        kinds = zip(_EXAMPLES, _KINDS.values(), strict=True)
        lines = (
            _GOAL,
            "",
            _("Cards rank from low to high like this, with the jokers on top:"),
            text.code(["3 4 5 6 7 8 9 10 J Q K A 2"]),
            _("These are the only plays, weakest first. Any pair beats any single, and so on:"),
            *(text.scored(kind, cards) for cards, kind in kinds),
            "",
            _(
                "To beat a play with the same kind, go higher. In a full house, the three alike "
                "count."
            ),
            _LEAD,
        )
        details = (
            _("Suits don't matter. Red joker beats black, and together they're the best pair."),
            _("If you pass, you can still play when your turn comes round again."),
        )
        return Panel(lines=lines, subtext=details)

    def table(self, view: View, cast: Cast) -> Panel:
        if cast.over:
            return _showdown(view, cast)
        board: tuple[str, ...] = (cast.translated(_("Nothing to beat")),)
        if last := view.to_beat:
            caption = cast.translated(_("To beat: {play}", play=_KINDS[last.play.kind]))
            cards = (cast.translated(card.title) for card in last.cards)
            board = (*text.wrapped(caption.split(" ")), *text.wrapped(cards))
        return Panel(board, recap(view, cast), subtext=(_cards_left(view, cast),))

    def hand(self, view: View, cast: Cast, page: str) -> Panel:
        if cast.over:
            return _showdown(view, cast)
        moves, last = legal_moves(view), view.to_beat
        lines: list[str] = []
        if last and (not moves or houses_on(page, moves)):  # or else the heading has it
            lines.append(_("To beat: {play}", play=spelled(last.cards)))
        if cast.first_game and moves:
            lines += lessons(view)
        board, buttons = fanned(view.hand, cast), rows(moves, page)
        is_tall = len(buttons) > _MOST_ROWS_UNDER_TEXT
        if is_tall and last:  # a small phone has no room for the heading
            board += text.wrapped(
                cast.translated(_("To beat: {play}", play=spelled(last.cards))).split(" ")
            )
        return Panel(
            board=board,
            is_board_last=is_tall,
            lines=tuple(lines),
            rows=buttons,
            heading=_task(view, cast, page),
            subtext=(
                _cards_left(view, cast),
                *recap(view, cast, but=last if moves else None),
            ),
        )

    def reason(self, view: View, cast: Cast) -> str:
        last = view.history[-1]
        cards = spelled(last.cards)
        if last.seat == cast.viewer:
            return _("You went out with {cards}.", cards=cards)
        return _("{name} went out with {cards}.", name=cast.name(last.seat), cards=cards)

    def hint(self, hint: Hint) -> str:
        return advice(hint)

    def parse(self, typed: str, view: View) -> Play:
        if typed in ("p", "pass"):
            return PASS
        packed = re.sub(r"[\s,+♣♦♥♠]", "", re.sub(r"(?<=[\dajqk])[cdhs]\b", "", typed))
        packed = re.sub(r"(both)?jokers", "bjrj", packed)
        names = _TYPED_RANK.findall(packed)
        if not names or "".join(names) != packed:
            raise Unreadable(self.typing)
        if play := play_of([_TYPED_RANKS[name] for name in names]):
            return play
        raise IllegalMove(_("That isn't a single, a pair, a full house or a bomb."))


def fanned(hand: Cards, cast: Cast, width: int = text.BOARD_WIDTH) -> tuple[str, ...]:
    """Lay out a hand as the lines of a board, with a bar between one rank and the next."""
    sets = (spelled(tuple(cards)) for _rank, cards in groupby(hand, key=lambda card: card.rank))
    return text.wrapped(map(cast.translated, sets), gap=" | ", width=width)


def _task(view: View, cast: Cast, page: str) -> str:
    """Say what the viewer has to do, if it is their turn."""
    if not (moves := legal_moves(view)):
        return ""
    if houses := houses_on(page, moves):
        return _("Pick a pair to go with {cards}", cards=ranks(houses[0].ranks[:3]))
    if not (last := view.to_beat):
        return _("Your lead: play anything")
    play = {"name": cast.name(last.seat), "cards": spelled(last.cards)}
    if moves == [PASS]:
        return _("You can't beat {name}'s {cards}", **play)
    return _("Beat {name}'s {cards}", **play)


def _cards_left(view: View, cast: Cast) -> str:
    first, *others = (at for at in range(len(view.sizes)) if at != cast.viewer)
    counted = ngettext(
        "{name}: {count} card", "{name}: {count} cards", view.sizes[first], name=cast.name(first)
    )
    return text.dotted(counted, *(text.scored(cast.name(at), view.sizes[at]) for at in others))


def _showdown(view: View, cast: Cast) -> Panel:
    lines: list[str] = []
    for at in sorted(range(len(view.sizes)), key=view.sizes.__getitem__):
        if hand := view.hands[at]:
            left = ngettext(
                "{name}: {count} card left",
                "{name}: {count} cards left",
                len(hand),
                name=cast.name(at),
            )
            lines += (left, text.code(fanned(hand, cast)))
    return Panel(lines=tuple(lines), subtext=recap(view, cast) if view.history else ())


SCREEN = ChinesePokerScreen()
