"""Chinese Poker's review: the chart, the turning points, and the game turn by turn."""

from collections.abc import Iterator

from bot.pictures.descriptions import Chart, Picture
from bot.screens import text
from bot.screens.chinesepoker import fanned
from bot.screens.chinesepoker.buttons import ranks
from bot.screens.chinesepoker.hints import REASONS
from bot.screens.chinesepoker.turns import told
from bot.screens.game import Cast
from bot.screens.reviews.page import (
    FIRST_PAGE,
    MADE_BY_TABLE,
    SHOW_ANSWER,
    Link,
    Page,
    neighbours,
    numbered,
)
from bot.screens.text import percent
from bot.tables.table import Presence
from games.cards import spelled
from games.chinese_poker.hints import Hint
from games.chinese_poker.plays import PASS
from games.chinese_poker.replay import Replay
from games.chinese_poker.review import Review, TurningPoint
from games.chinese_poker.rules import View, legal_moves
from games.wording import _, joined, ngettext, pgettext

CHANCES_SPELLED = 8
_SUMMARY = Link(pgettext("button", "Summary"), FIRST_PAGE)
_ASSUMPTION = _(
    "Chances go by the cards you could see, and assume that everyone plays on about as well as "
    "the hard computer."
)


def page(replay: Replay, cast: Cast, page: str) -> Page:
    for kind in ("point", "answer"):
        if (at := numbered(page, kind, len(replay.review.turning_points))) is not None:
            return _turning_point(replay, cast, at, is_answered=kind == "answer")
    if (at := numbered(page, "turn", len(replay.positions))) is not None:
        return _position(replay, cast, at)
    return _summary(replay, cast)


def _summary(replay: Replay, cast: Cast) -> Page:
    review, points = _to_its_end(replay.review, cast), replay.review.turning_points
    deal = _(
        "Your cards gave you a {chance} chance, better than {share} of hands.",
        chance=percent(100 * review.chances[0]),
        share=percent(min(99, 100 * review.deal)),
    )
    mistakes = [
        text.dotted(_move_name(replay, point.turn), _cost(review, point)) for point in points
    ]
    accuracy = []
    if review.accuracy is not None:
        accuracy.append(_("Your accuracy: {accuracy}", accuracy=percent(100 * review.accuracy)))
    # Translators: a button that goes through the game turn by turn.
    step = Link(pgettext("button", "Step through"), "turn0")
    # Translators: a button for the moves that cost the most.
    worst = Link(pgettext("button", "Turning points"), "point0")
    return Page(
        heading=_verdict(replay.review),
        is_praise=review.is_well_played,
        lines=(
            *accuracy,
            deal,
            *(joined(" ", (f"#{at}", each)) for at, each in enumerate(mistakes, 1)),
        ),
        subtext=(_course(review), _ASSUMPTION),
        rows=((worst, step) if points else (step,),),
        picture=_chart(review),
    )


def _verdict(review: Review) -> str:
    if count := len(review.turning_points):
        return ngettext("{count} turning point", "{count} turning points", count)
    if review.was_hopeless and review.is_well_played:
        return _("This deal was nearly unwinnable. Well played!")
    if review.was_hopeless:
        return _("This deal was nearly unwinnable")
    if review.is_well_played:
        return _("No big mistakes. Well played!")
    if review.accuracy is None:
        return _("Too few choices to judge")
    return _("No one big mistake, but small ones added up")


def _to_its_end(review: Review, cast: Cast) -> Review:
    """End the chart of a resigned game in the loss that it was."""
    has_quit = cast.viewer is not None and cast.seats[cast.viewer].presence is Presence.QUIT
    return review._replace(chances=(*review.chances, 0)) if has_quit else review


def _move_name(replay: Replay, turn: int) -> str:
    """Number the reader's move as they would, leaving out the passes that were forced."""
    own = (legal_moves(view) for view in replay.positions[: turn + 1])
    return _("Your move {number}", number=sum(moves not in ([], [PASS]) for moves in own))


def _course(review: Review) -> str:
    last, steps = len(review.chances) - 1, CHANCES_SPELLED - 1
    turns = sorted({round(last * step / steps) for step in range(CHANCES_SPELLED)})
    chances = text.with_commas(percent(100 * review.chances[turn]) for turn in turns)
    return _("Your chance to win, from start to finish: {chances}.", chances=chances)


def _chart(review: Review) -> Picture:
    marks = tuple(point.turn for point in review.turning_points)
    alt = joined(" ", (_("A line chart, with any turning points numbered."), _course(review)))
    return Picture(Chart(review.chances, marks), alt)


def _turning_point(replay: Replay, cast: Cast, at: int, *, is_answered: bool) -> Page:
    points = replay.review.turning_points
    point = points[at]
    view = replay.positions[point.turn]
    sizes = (text.scored(cast.name(seat), size) for seat, size in enumerate(view.sizes))
    place = _("Turning point {number} of {total}", number=at + 1, total=len(points))
    made = told(replay.positions[point.turn + 1].history[-1], cast)
    hands = Link(pgettext("button", "All hands"), f"turn{point.turn}")
    return Page(
        heading=_cost(replay.review, point),
        board=fanned(view.hand, cast),
        lines=(_to_beat(view), joined(" ", (made, _better(point.better))) if is_answered else made),
        subtext=(
            text.dotted(place, _move_name(replay, point.turn)),
            _("Cards left: {sizes}", sizes=text.dotted(*sizes)),
        ),
        rows=(
            (hands if is_answered else Link(SHOW_ANSWER, f"answer{at}"), _SUMMARY),
            *([neighbours("point", at, len(points))] if len(points) > 1 else []),
        ),
        retry=None if is_answered else point.turn,
    )


def _position(replay: Replay, cast: Cast, turn: int) -> Page:
    view, count = replay.positions[turn], len(replay.positions)
    heading: str = _("The cards as they were dealt")
    lines = []
    if turn:
        mover = view.history[-1].seat
        heading = _("{name}'s turn", name=cast.name(mover))
        if legal_moves(replay.positions[turn - 1]) not in ([], [PASS]):
            heading = _move_name(replay, turn - 1)
        lines.append(told(view.history[-1], cast))
    if turn - 1 in replay.skipped:
        lines.append(MADE_BY_TABLE)
    for point in replay.review.turning_points:
        if point.turn == turn - 1:
            lines.append(_better(point.better))
    chance = _("Your chance to win: {chance}", chance=percent(100 * replay.review.chances[turn]))
    own = (at for at in range(turn + 1, count) if replay.positions[at].to_move == cast.viewer)
    # Translators: a button that skips ahead to where the reader was next to move.
    skip = Link(pgettext("button", "My next turn"), next((f"turn{at}" for at in own), None))
    return Page(
        heading=heading,
        lines=(*lines, *_hands(view, cast)),
        subtext=() if view.to_move is None else (_to_beat(view), chance),
        rows=((*neighbours("turn", turn, count), skip, _SUMMARY),),
    )


def _hands(view: View, cast: Cast) -> Iterator[str]:
    for seat, hand in enumerate(view.hands):
        name = cast.name(seat)
        if not hand:
            yield _("{name}: no cards left", name=name)
            continue
        yield _("{name}, to play:", name=name) if seat == view.to_move else _("{name}:", name=name)
        yield text.code(fanned(hand, cast))


def _to_beat(view: View) -> str:
    last = view.to_beat
    return _("To beat: {play}", play=spelled(last.cards)) if last else _("Nothing to beat")


def _better(hint: Hint) -> str:
    better: str = _("Passing was better.")
    if hint.move != PASS:
        better = _("Playing {cards} was better.", cards=ranks(hint.move.ranks))
    return joined(" ", (better, REASONS[hint.reason]))


def _cost(review: Review, point: TurningPoint) -> str:
    best, made = (percent(100 * each) for each in review.chances[point.turn : point.turn + 2])
    return _("Your chance to win fell from {best} to {made}", best=best, made=made)
