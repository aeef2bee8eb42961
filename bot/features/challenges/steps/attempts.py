"""One person's private attempt at a deal that others play too. The daily board's is one as well."""

from random import Random

from msgspec.structs import replace

from bot.features.challenges.model import BOGGLE, KIND, PASTED, POKER, Challenge, Deal
from bot.features.challenges.steps.card import GRACE
from bot.tables.steps import lobby
from bot.tables.steps.fair_play import is_pasted
from bot.tables.table import Moment, Person, Request, Table
from bot.tables.terms import Audience, Occasion, Terms, Timing
from games.boggle import dice, rules
from games.boggle.board import Board
from games.boggle.game import ROUND_SECONDS
from games.boggle.par import par
from games.chinese_poker import shared_deals

SIZE = 4


def language_at(place: lobby.Place) -> str:
    """Return a board's language, which is the place's own if Boggle has a dictionary for it."""
    return str(lobby.options_for(BOGGLE, place, Request())["language"])


def roll(rng: Random, language: str) -> Board:
    return dice.roll(SIZE, rng, language)


def board_deal(rng: Random, language: str) -> Deal:
    board = roll(rng, language)
    return Deal(par(rules.view(_round(board, language, 0), 0)), board, language)


def terms(occasion: Occasion, review_opens_at: float) -> Terms:
    return Terms(
        audience=Audience.PLAYER,
        timing=Timing.PAUSING,
        rights=frozenset(),
        review_opens_at=review_opens_at,
        counts_for_ratings=False,
        occasion=occasion,
    )


def at_board(
    board: Board, language: str, given: Terms, place: lobby.Place, person: Person, at: Moment
) -> Table:
    state, request = _round(board, language, at.now), Request(options={"language": language})
    return lobby.open_at(
        BOGGLE, place, person, at, state=state, computers=0, terms=given, request=request
    )


def _round(board: Board, language: str, now: float) -> rules.State:
    return replace(rules.start(board, ROUND_SECONDS, now, computer=False), language=language)


def at_challenge(challenge: Challenge, place: lobby.Place, person: Person, at: Moment) -> Table:
    given = terms(Occasion(KIND, challenge.id), challenge.closes_at + GRACE)
    given, deal = replace(given, is_one_of_many=True), challenge.deal
    if deal.cards is None:
        return at_board(deal.board, deal.language, given, place, person, at)
    request = Request(shared_deals.OPPONENTS)
    return lobby.open_at(
        POKER, place, person, at, state=deal.cards, computers=2, terms=given, request=request
    )


def score(ended: Table) -> int:
    if (feat := ended.game.feat(ended.state, 0)) is None:
        return shared_deals.score(ended.state)
    return PASTED if is_pasted(feat) else feat.score
