"""Chinese Poker's screens."""

import re
from itertools import groupby

from bot.screens import text
from bot.screens.game import Cast, Choice, GameScreen, Panel, Unreadable
from bot.screens.screen import Style
from games.cards import Cards, Rank
from games.chinese_poker.hints import Hint, Reason
from games.chinese_poker.plays import PASS, Kind, Play, play_of
from games.chinese_poker.rules import Turn, View, legal_moves
from games.core import IllegalMove

RECENT_TURNS = 3
_REASONS = {
    Reason.GOES_OUT: "That is your last play, and wins.",
    Reason.ONLY_MOVE: "There is nothing else you can do.",
    Reason.UNBEATABLE: "Nobody can beat it, so the lead comes back to you.",
    Reason.BLOCKS: "An opponent is nearly out, so do not play your lowest.",
    Reason.SHEDS_LOWEST: "It is the lowest play you can make.",
    Reason.KEEPS_SETS: "Every play you could make would break up a set.",
    Reason.BEST_IN_TRIALS: "It was rated best after trial games on many deals of the unseen cards.",
}
_TYPED_RANKS = {rank.label.lower().replace(" ", ""): rank for rank in Rank} | {
    "t": Rank.TEN,
    "bj": Rank.BLACK_JOKER,
    "rj": Rank.RED_JOKER,
}
_TYPED_RANK = re.compile("|".join(sorted(_TYPED_RANKS, key=len, reverse=True)))


class ChinesePokerScreen(GameScreen[View, Play]):
    title = "Chinese Poker"
    summary = "Be the first of three to run out of cards, against computers or friends"
    rules = (
        "Be the first of three with no cards. Ranks run 3 up to K, A, 2, black joker, red joker. "
        "Beat the last play or pass: single < pair < full house < bomb (four alike), and any "
        "higher kind beats any lower. After two passes the last to play leads anything."
    )
    typing = "Type cards by rank (7, 77, 10 10, kkk44; bj and rj are the jokers), or pass."

    def table(self, view: View, cast: Cast) -> Panel:
        if cast.over:
            return _showdown(view, cast)
        last = view.to_beat
        board = text.wrapped(("To beat:", *map(str, last.cards))) if last else ("Nothing to beat",)
        return Panel(board, _context(view, cast))

    def hand(self, view: View, cast: Cast, page: str) -> Panel:
        if cast.over:
            return _showdown(view, cast)
        moves, last, lines = legal_moves(view), view.to_beat, list(_context(view, cast))
        if last:
            lines.append(f"To beat: {_spelled(last.cards)}" + ". You cannot." * (moves == [PASS]))
        elif moves:
            lines.append("You lead: play anything.")
        controls = [Choice("Pass", PASS, style=Style.DANGER, enabled=PASS in moves)]
        houses = [move for move in moves if move.kind is Kind.FULL_HOUSE and page == _page(move)]
        if houses:
            lines.append(f"Choose a pair to go with {_ranks(houses[0].ranks[:3])}.")
            controls.append(Choice("Back"))
        plays = [_choice(move) for move in houses] or _first_taps(moves)
        return Panel(_fanned(view.hand), tuple(lines), (tuple(controls), *text.in_rows(plays, 5)))

    def reason(self, view: View, cast: Cast) -> str:
        last = view.history[-1]
        return f"{cast.name(last.seat)} went out with {_spelled(last.cards)}."

    def hint(self, hint: Hint) -> str:
        move = "pass" if hint.move == PASS else f"play {_ranks(hint.move.ranks)}"
        return f"{move}. {_REASONS[hint.reason]}"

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
        raise IllegalMove("That is not a single, a pair, a full house or four of a kind.")


def _spelled(cards: Cards) -> str:
    return " ".join(map(str, cards))


def _ranks(ranks: tuple[Rank, ...]) -> str:
    return " ".join(rank.label for rank in ranks).replace("Black Joker Red Joker", "Both Jokers")


def _fanned(hand: Cards) -> tuple[str, ...]:
    sets = (_spelled(tuple(cards)) for _, cards in groupby(hand, key=lambda card: card.rank))
    return text.wrapped(sets, gap="  ")


def _told(turn: Turn, cast: Cast) -> str:
    did = "passed" if turn.play == PASS else f"played {_spelled(turn.cards)}"
    return f"{cast.name(turn.seat)} {did}."


def _context(view: View, cast: Cast) -> tuple[str, ...]:
    sizes = " · ".join(f"{cast.name(at)}: {size}" for at, size in enumerate(view.sizes))
    recent = [_told(turn, cast) for turn in view.history[-RECENT_TURNS:]]
    return (f"Cards left: {sizes}", *(recent or ["Whoever holds the three of hearts leads."]))


def _showdown(view: View, cast: Cast) -> Panel:
    board: list[str] = []
    for at, hand in enumerate(view.hands):
        board += (f"Hand {at + 1}", *(_fanned(hand) if hand else ("(out)",)))
    lines = (
        f"Hand {at + 1}, {cast.name(at)}: {text.count(size, 'card')} left"
        for at, size in enumerate(view.sizes)
    )
    return Panel(tuple(board), tuple(lines))


def _page(house: Play) -> str:
    return house.rank.label


def _choice(move: Play) -> Choice:
    style = Style.PLAIN if move.kind is Kind.SINGLE else Style.MAIN
    return Choice(_ranks(move.ranks), move, style=style)


def _first_taps(moves: list[Play]) -> list[Choice]:
    """One button per play, but one for all the full houses on the same three."""
    choices = []
    for _, alike in groupby((move for move in moves if move != PASS), key=lambda move: move[:2]):
        first, *others = alike
        opener = Choice(f"{_ranks(first.ranks[:3])} + pair…", page=_page(first), style=Style.MAIN)
        choices.append(opener if others else _choice(first))
    return choices


SCREEN = ChinesePokerScreen()
