"""Chinese Poker's review: the chart, the turning points, and the game turn by turn."""

from collections.abc import Iterator

from bot.pictures.descriptions import Chart, Picture
from bot.screens import text
from bot.screens.chinesepoker import fanned
from bot.screens.chinesepoker.buttons import ranks
from bot.screens.chinesepoker.turns import told
from bot.screens.game import Cast
from bot.screens.reviews.page import FIRST_PAGE, MADE_BY_TABLE, Link, Page, neighbours, numbered
from bot.screens.text import percent
from games.cards import spelled
from games.chinese_poker.plays import PASS, Play
from games.chinese_poker.replay import Replay
from games.chinese_poker.review import Review, TurningPoint
from games.chinese_poker.rules import View
from games.wording import _, joined, ngettext, pgettext

CHANCES_SPELLED = 8
_SUMMARY = Link(pgettext("button", "Summary"), FIRST_PAGE)
_ASSUMPTION = _(
    "Chances go by the cards you could see, and assume that everyone plays on about as well as "
    "the hard computer."
)


def page(replay: Replay, cast: Cast, page: str) -> Page:
    if (at := numbered(page, "point", len(replay.review.turning_points))) is not None:
        return _turning_point(replay, cast, at)
    if (at := numbered(page, "turn", len(replay.positions))) is not None:
        return _position(replay, cast, at)
    return _summary(replay)


def _summary(replay: Replay) -> Page:
    review, points = replay.review, replay.review.turning_points
    deal = _(
        "Your cards gave you a {chance} chance, better than {share} of hands.",
        chance=percent(100 * review.chances[0]),
        share=percent(min(99, 100 * review.deal)),
    )
    mistakes = [
        _("Turn {turn}. {cost}", turn=point.turn + 1, cost=_cost(point)) for point in points
    ]
    verdict = ngettext("{count} turning point", "{count} turning points", len(points))
    # Translators: a button that goes through the game turn by turn.
    step = Link(pgettext("button", "Step through"), "turn0")
    # Translators: a button for the moves that cost the most.
    worst = Link(pgettext("button", "Turning points"), "point0")
    return Page(
        heading=verdict if points else _("No big mistakes. Well played!"),
        lines=(deal, *(joined(" ", (f"#{at}", each)) for at, each in enumerate(mistakes, 1))),
        subtext=(_course(review), _ASSUMPTION),
        rows=((worst, step) if points else (step,),),
        picture=_chart(review),
    )


def _course(review: Review) -> str:
    last, steps = len(review.chances) - 1, CHANCES_SPELLED - 1
    turns = sorted({round(last * step / steps) for step in range(CHANCES_SPELLED)})
    chances = text.with_commas(percent(100 * review.chances[turn]) for turn in turns)
    return _("Your chance to win, from start to finish: {chances}.", chances=chances)


def _chart(review: Review, cursor: int | None = None) -> Picture:
    marks = tuple(point.turn for point in review.turning_points)
    alt = joined(" ", (_("A line chart, with any turning points numbered."), _course(review)))
    return Picture(Chart(review.chances, marks, cursor), alt)


def _turning_point(replay: Replay, cast: Cast, at: int) -> Page:
    points = replay.review.turning_points
    point = points[at]
    view = replay.positions[point.turn]
    sizes = (text.scored(cast.name(seat), size) for seat, size in enumerate(view.sizes))
    place = _(
        "Turning point {number} of {total} · turn {turn}",
        number=at + 1,
        total=len(points),
        turn=point.turn + 1,
    )
    made = told(replay.positions[point.turn + 1].history[-1], cast)
    hands = Link(pgettext("button", "All hands"), f"turn{point.turn}")
    return Page(
        heading=_cost(point),
        board=fanned(view.hand, cast),
        lines=(_to_beat(view), joined(" ", (made, _better(point.better)))),
        subtext=(place, _("Cards left: {sizes}", sizes=text.dotted(*sizes)), _ASSUMPTION),
        rows=((*neighbours("point", at, len(points)), hands, _SUMMARY),),
        picture=_chart(replay.review, point.turn),
    )


def _position(replay: Replay, cast: Cast, turn: int) -> Page:
    view, count = replay.positions[turn], len(replay.positions)
    heading, lines = _("The cards as they were dealt"), []
    if turn:
        heading = _("Turn {turn} of {total}", turn=turn, total=count - 1)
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


def _better(play: Play) -> str:
    if play == PASS:
        return _("Passing was better.")
    return _("Playing {cards} was better.", cards=ranks(play.ranks))


def _cost(point: TurningPoint) -> str:
    return _(
        "Your chance to win fell from {best} to {made}",
        best=percent(100 * (point.left + point.cost)),
        made=percent(100 * point.left),
    )
