"""The buttons of a Chinese Poker hand: Pass first, and below it one for each play."""

from collections.abc import Sequence
from itertools import groupby, product

from bot.screens import text
from bot.screens.game import Choice
from bot.screens.screen import Style
from games.cards import Rank
from games.chinese_poker.plays import PASS, Kind, Play
from games.wording import _, joined, pgettext

ROW = 5
ROWS_OF_PLAYS = 4
_JOKERS = (Rank.BLACK_JOKER, Rank.RED_JOKER)

Rows = tuple[tuple[Choice, ...], ...]


def rows(moves: Sequence[Play], page: str) -> Rows:
    passing = Choice(pgettext("button", "Pass"), PASS, enabled=PASS in moves)
    if houses := houses_on(page, moves):
        back = Choice(pgettext("button", "Back"))
        return ((passing, back), *text.in_rows([_choice(house) for house in houses], ROW))
    kinds = groupby((move for move in moves if move != PASS), key=lambda move: move.kind)
    return ((passing,), *_arranged([_first_taps(list(plays)) for _kind, plays in kinds]))


def houses_on(page: str, moves: Sequence[Play]) -> list[Play]:
    """Return the full houses whose pair is chosen on this page."""
    return [move for move in moves if move.kind is Kind.FULL_HOUSE and page == move.rank.label]


def ranks(held: tuple[Rank, ...]) -> str:
    if held[-2:] == _JOKERS:
        both = pgettext("card", "Both Jokers")
        return joined(" ", (*(rank.title for rank in held[:-2]), both))
    return joined(" ", (rank.title for rank in held))


def _choice(move: Play) -> Choice:
    style = Style.MAIN if move.kind is Kind.SINGLE else Style.GOOD
    return Choice(ranks(move.ranks), move, style=style)


def _first_taps(plays: list[Play]) -> list[Choice]:
    """Make a button for each play, except that full houses with the same three share one."""
    choices = []
    for rank, (first, *others) in groupby(plays, key=lambda play: play.rank):
        # Translators: a button for a full house, whose pair is chosen next.
        label = _("{cards} + pair…", cards=ranks(first.ranks[:3]))
        choices.append(
            Choice(label, page=rank.label, style=Style.GOOD) if others else _choice(first)
        )
    return choices


def _arranged(kinds: list[list[Choice]]) -> Rows:
    """Lay out the buttons, starting a new row for as many kinds as fit, the lower kinds first."""
    for starts in sorted(product((True, False), repeat=len(kinds)), key=sum, reverse=True):
        groups: list[list[Choice]] = [[]]
        for choices, starts_a_row in zip(kinds, starts, strict=True):
            if starts_a_row:
                groups.append([])
            groups[-1] += choices
        laid = tuple(row for group in groups for row in text.in_rows(group, ROW))
        if len(laid) <= ROWS_OF_PLAYS:
            return laid
    raise AssertionError("no hand has more than 20 plays to choose from")
