"""Chinese Poker's review: the chart, the turning points, and the game turn by turn."""

from collections.abc import Iterator

from bot.pictures.descriptions import Chart, Picture
from bot.screens import text
from bot.screens.chinesepoker import fanned
from bot.screens.chinesepoker.buttons import ranks
from bot.screens.game import Cast
from bot.screens.reviews.page import FIRST_PAGE, Link, Page, neighbours, numbered
from bot.screens.text import percent
from games.cards import spelled
from games.chinese_poker.plays import PASS, Play
from games.chinese_poker.replay import Replay
from games.chinese_poker.review import Review, TurningPoint
from games.chinese_poker.rules import Turn, View
from games.wording import _, joined, ngettext, pgettext

CHANCES_SPELLED = 8
_SUMMARY = Link(pgettext("button", "Summary"), FIRST_PAGE)
_ASSUMPTION = _(
    "Chances use only what you could see, and assume that from then on all three play about as "
    "well as the hard computer."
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
        "Your deal gave you a {chance} chance: better than {share} of deals.",
        chance=percent(100 * review.chances[0]),
        share=percent(min(99, 100 * review.deal)),
    )
    mistakes = [
        _(
            "Turning point {number}, turn {turn}: {cost}",
            number=at + 1,
            turn=point.turn + 1,
            cost=_cost(point),
        )
        for at, point in enumerate(points)
    ]
    # Translators: a button that goes through the game turn by turn.
    step = Link(pgettext("button", "Step through"), "turn0")
    # Translators: a button for the moves that cost the most.
    worst = Link(pgettext("button", "Turning points"), "point0")
    return Page(
        lines=(
            deal,
            _course(review),
            "",
            *(mistakes or [_("No mistake found: no move of yours clearly cost you much.")]),
            "",
            _ASSUMPTION,
        ),
        rows=((*[worst] * bool(points), step),),
        picture=_chart(review),
    )


def _course(review: Review) -> str:
    last, steps = len(review.chances) - 1, CHANCES_SPELLED - 1
    turns = sorted({round(last * step / steps) for step in range(CHANCES_SPELLED)})
    chances = text.with_commas(percent(100 * review.chances[turn]) for turn in turns)
    return _("Your chance of winning, from the deal to the end: {chances}.", chances=chances)


def _chart(review: Review, cursor: int | None = None) -> Picture:
    marks = tuple(point.turn for point in review.turning_points)
    alt = joined(" ", (_("A line chart, with any turning points numbered."), _course(review)))
    return Picture(Chart(review.chances, marks, cursor), alt)


def _turning_point(replay: Replay, cast: Cast, at: int) -> Page:
    points = replay.review.turning_points
    point = points[at]
    view = replay.positions[point.turn]
    sizes = (joined(": ", (cast.name(seat), str(size))) for seat, size in enumerate(view.sizes))
    heading = _(
        "Turning point {number} of {total}, turn {turn}. You held:",
        number=at + 1,
        total=len(points),
        turn=point.turn + 1,
    )
    hands = Link(pgettext("button", "All hands"), f"turn{point.turn}")
    return Page(
        lines=(
            heading,
            text.code(fanned(view.hand, cast)),
            _("Cards left: {sizes}", sizes=joined(" · ", sizes)),
            _to_beat(view, cast),
            _told(replay.positions[point.turn + 1].history[-1], cast),
            _better(point.better),
            _cost(point),
            "",
            _ASSUMPTION,
        ),
        rows=((*neighbours("point", at, len(points)), hands, _SUMMARY),),
        picture=_chart(replay.review, point.turn),
    )


def _position(replay: Replay, cast: Cast, turn: int) -> Page:
    view, count = replay.positions[turn], len(replay.positions)
    if turn:
        heading = _("Turn {turn} of {total}.", turn=turn, total=count - 1)
        lines: list[str] = [joined(" ", (heading, _told(view.history[-1], cast)))]
    else:
        lines = [_("The cards as they were dealt.")]
    for point in replay.review.turning_points:
        if point.turn == turn - 1:
            lines.append(joined(" ", (_better(point.better), _cost(point))))
    lines += _hands(view, cast)
    if view.to_move is not None:
        chance = percent(100 * replay.review.chances[turn])
        lines += (_to_beat(view, cast), _("Your chance of winning: {chance}.", chance=chance))
    own = (at for at in range(turn + 1, count) if replay.positions[at].to_move == cast.viewer)
    # Translators: a button that skips ahead to where the reader was next to move.
    skip = Link(pgettext("button", "My next turn"), next((f"turn{at}" for at in own), None))
    return Page(lines=tuple(lines), rows=((*neighbours("turn", turn, count), skip, _SUMMARY),))


def _hands(view: View, cast: Cast) -> Iterator[str]:
    for seat, hand in enumerate(view.hands):
        name = cast.name(seat)
        if not hand:
            yield _("{name}: no cards left", name=name)
            continue
        yield _("{name}, to play:", name=name) if seat == view.to_move else _("{name}:", name=name)
        yield text.code(fanned(hand, cast))


def _to_beat(view: View, cast: Cast) -> str:
    if last := view.to_beat:
        cards, name = spelled(last.cards), cast.name(last.seat)
        return _("To beat: {cards}, from {name}.", cards=cards, name=name)
    return _("Nothing to beat: any play may lead.")


def _told(turn: Turn, cast: Cast) -> str:
    name, cards = cast.name(turn.seat), spelled(turn.cards)
    if turn.seat == cast.viewer:
        return _("You played {cards}.", cards=cards) if turn.cards else _("You passed.")
    if turn.cards:
        return _("{name} played {cards}.", name=name, cards=cards)
    return _("{name} passed.", name=name)


def _better(play: Play) -> str:
    if play == PASS:
        return _("It was better to pass.")
    return _("It was better to play {cards}.", cards=ranks(play.ranks))


def _cost(point: TurningPoint) -> str:
    return ngettext(
        "Your move cost about {count} percentage point of your chance.",
        "Your move cost about {count} percentage points of your chance.",
        round(100 * point.cost),
    )
