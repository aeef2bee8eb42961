"""Chinese Poker's screens."""

import re
from itertools import groupby

from bot.screens import text
from bot.screens.chinesepoker.buttons import houses_on, ranks, rows
from bot.screens.chinesepoker.hints import advice
from bot.screens.chinesepoker.turns import news
from bot.screens.game import Cast, GameScreen, Panel, Unreadable
from games.cards import Cards, Rank, spelled
from games.chinese_poker.hints import Hint
from games.chinese_poker.plays import PASS, Play, play_of
from games.chinese_poker.rules import View, legal_moves
from games.core import IllegalMove, Options
from games.wording import _, joined, ngettext

_GOAL = _("Be the first of three to run out of cards. Beat the last play, or pass.")
_SURPRISES = _("2 is high, above the ace, and any pair beats any single card.")
_LEAD = _("After two passes in a row, the last to play leads anything.")
_TYPED_RANKS = {rank.label.lower().replace(" ", ""): rank for rank in Rank} | {
    "t": Rank.TEN,
    "bj": Rank.BLACK_JOKER,
    "rj": Rank.RED_JOKER,
}
_TYPED_RANK = re.compile("|".join(sorted(_TYPED_RANKS, key=len, reverse=True)))


class ChinesePokerScreen(GameScreen[View, Play]):
    title = _("Chinese Poker")
    summary = _("Be the first of three to run out of cards, against computers or friends")
    tagline = _("Shed your cards first")
    rules = joined(" ", (_GOAL, _SURPRISES, _LEAD))
    # Translators: the examples, bj, rj and pass are typed as they are.
    typing = _("Type cards by rank (7, 77, 10 10, kkk44; bj and rj are the jokers), or pass.")

    def brief(self, options: Options) -> tuple[str, ...]:
        return (_GOAL, _SURPRISES)

    def explained(self, options: Options) -> Panel:
        lines = (
            _GOAL,
            _("Suits do not matter. From low to high, the ranks are:"),
            text.code(["3 4 5 6 7 8 9 10 J Q K A 2"]),
            _("Then come the black joker and the red joker, which together are the best pair."),
            _(
                "The only plays, from low to high, are a single, a pair, a full house (three alike "
                "and a pair) and a bomb (four alike):"
            ),
            text.code(["9♠", "4♣ 4♥", "6♣ 6♦ 6♠ 3♣ 3♥", "5♣ 5♦ 5♥ 5♠"]),
            _(
                "Any higher kind beats any lower kind, so 3 3 beats the red joker. Within a kind "
                "you need a higher rank. A full house ranks by its three."
            ),
            joined(" ", (_("You may pass, and play again later."), _LEAD)),
        )
        return Panel(lines=lines)

    def table(self, view: View, cast: Cast) -> Panel:
        if cast.over:
            return _showdown(view, cast)
        if last := view.to_beat:
            # Translators: followed by the cards on the table.
            pieces = (_("To beat:"), *(card.title for card in last.cards))
        else:
            pieces = (_("Nothing to beat"),)
        board = text.wrapped(map(cast.translated, pieces))
        return Panel(board, (_cards_left(view, cast), *news(view, cast, on_board=True)))

    def hand(self, view: View, cast: Cast, page: str) -> Panel:
        if cast.over:
            return _showdown(view, cast)
        moves = legal_moves(view)
        lines = [*[_SURPRISES] * cast.first_game, _cards_left(view, cast), *news(view, cast)]
        if houses := houses_on(page, moves):
            lines.append(_("Choose a pair to go with {cards}.", cards=ranks(houses[0].ranks[:3])))
        elif moves == [PASS]:
            lines.append(_("You have nothing higher, so you can only pass."))
        elif moves and not view.to_beat:
            lines.append(_("You lead: play anything."))
        return Panel(fanned(view.hand, cast), tuple(lines), rows(moves, page))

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
        raise IllegalMove(_("That is not a single, a pair, a full house or four of a kind."))


def fanned(hand: Cards, cast: Cast) -> tuple[str, ...]:
    """A hand's lines in a board, with a bar between one rank and the next."""
    sets = (spelled(tuple(cards)) for _rank, cards in groupby(hand, key=lambda card: card.rank))
    return text.wrapped(map(cast.translated, sets), gap=" | ")


def _cards_left(view: View, cast: Cast) -> str:
    sizes = (joined(": ", (cast.name(at), str(size))) for at, size in enumerate(view.sizes))
    # Translators: {sizes} is "Ann: 12 · Bo: 9 · Cy: 11".
    return _("Cards left: {sizes}", sizes=joined(" · ", sizes))


def _showdown(view: View, cast: Cast) -> Panel:
    lines: list[str] = []
    for at in sorted(range(len(view.sizes)), key=view.sizes.__getitem__):
        name, size = cast.name(at), view.sizes[at]
        if hand := view.hands[at]:
            lines += (
                ngettext(
                    "{name}: {count} card left", "{name}: {count} cards left", size, name=name
                ),
                text.code(fanned(hand, cast)),
            )
        else:
            lines.append(_("{name}: no cards left", name=name))
    return Panel(lines=(*lines, *(news(view, cast) if view.history else ())))


SCREEN = ChinesePokerScreen()
