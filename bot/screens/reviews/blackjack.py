"""Blackjack's review: each decision beside the best one."""

from collections.abc import Iterator

from bot.screens import text
from bot.screens.game import Cast
from bot.screens.reviews.page import Page, neighbours, numbered
from bot.screens.text import percent
from games.blackjack.review import BAD_CALL, Decision, Review
from games.blackjack.rules import Move
from games.wording import _, joined, ngettext, pgettext

DECISIONS_PER_PAGE = 2
_MOVES = {
    Move.HIT: pgettext("blackjack move", "Hit"),
    Move.STAND: pgettext("blackjack move", "Stand"),
    Move.ACE_LOW: pgettext("blackjack move", "Stand, ace as 1"),
}
_ASSUMPTION = _(
    "Each percentage is your chance to win, going by the cards you could see, if you both play on "
    "like the hard computer. A tie counts as half a win."
)


def page(review: Review, cast: Cast, page: str) -> Page:
    if not review.decisions:
        return Page(heading=_("There was no choice to judge in this hand"))
    pages = text.in_rows(review.decisions, DECISIONS_PER_PAGE)
    at = numbered(page, "page", len(pages)) or 0
    told = [line for decision in pages[at] for line in ("", *_told(decision, cast))]
    return Page(
        heading=_verdict(review, cast),
        is_praise=not any(decision.is_bad_call for decision in review.decisions),
        lines=tuple(told[1:]),
        subtext=(_ASSUMPTION,),
        rows=(neighbours("page", at, len(pages)),) if len(pages) > 1 else (),
    )


def _verdict(review: Review, cast: Cast) -> str:
    bad_calls = sum(decision.is_bad_call for decision in review.decisions)
    if bad_calls and review.winners == (cast.viewer,):
        return ngettext(
            "You won despite {count} mistake", "You won despite {count} mistakes", bad_calls
        )
    if bad_calls:
        return ngettext("You made {count} mistake", "You made {count} mistakes", bad_calls)
    if review.winners and cast.viewer not in review.winners:
        return _("No mistakes, just bad luck")
    return _("No mistakes. Well played!")


def _told(decision: Decision, cast: Cast) -> Iterator[str]:
    size = decision.opponent_cards
    if decision.opponent_stood:
        yield ngettext(
            "You had {total}. Your opponent had stood with {count} card.",
            "You had {total}. Your opponent had stood with {count} cards.",
            size,
            total=decision.total,
        )
    else:
        yield ngettext(
            "You had {total}. Your opponent held {count} card.",
            "You had {total}. Your opponent held {count} cards.",
            size,
            total=decision.total,
        )
    yield text.code((*text.wrapped(map(str, decision.cards)), *_chances(decision, cast)))
    yield joined(" ", ("❌" if decision.is_bad_call else "✅", _made(decision), _judged(decision)))


def _chances(decision: Decision, cast: Cast) -> Iterator[str]:
    for move, chance in decision.percents.items():
        pointer = ">" if move is decision.made else " "
        yield f"{pointer}{cast.translated(percent(chance)):>5} {cast.translated(_MOVES[move])}"


def _made(decision: Decision) -> str:
    if decision.drawn:
        return _("You hit, and drew {card}.", card=str(decision.drawn))
    if decision.made is Move.ACE_LOW:
        return _("You stood with your ace as 1.")
    return _("You stood.")


def _judged(decision: Decision) -> str:
    if not decision.cost:
        return _("That was the best move.")
    if decision.cost < BAD_CALL:
        return _("That was nearly as good as the best move.")
    if not decision.is_bad_call:
        return _(
            "The hard computer does that too, but with these exact cards “{move}” was better.",
            move=_MOVES[decision.best],
        )
    return _(
        "Your chance to win fell from {best} to {made}. “{move}” was better.",
        best=percent(decision.percents[decision.best]),
        made=percent(decision.percents[decision.made]),
        move=_MOVES[decision.best],
    )
