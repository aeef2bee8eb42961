"""A person's ratings over time, above their latest daily boards."""

from collections.abc import Sequence
from itertools import cycle

from bot.pictures import sheet as ink
from bot.pictures.descriptions import Bars, Curve, Progress
from bot.pictures.sheet import WIDTH, Sheet

_LEFT, _RIGHT, _MARGIN = 44, WIDTH - 100, 12
_CURVES_HEIGHT, _BARS_HEIGHT = 100, 64
_LEAST_RANGE = 50
_COLOURS = (ink.GOLD, ink.BLUE, ink.INK, ink.FAINT_INK)


def drawn(progress: Progress) -> Sheet:
    above = _CURVES_HEIGHT if progress.curves else 0
    sheet = Sheet(above + (_BARS_HEIGHT if progress.bars else 0))
    if progress.curves:
        _curves(sheet, progress.curves)
    if progress.bars:
        _bars(sheet, progress.bars, above + _MARGIN, above + _BARS_HEIGHT - _MARGIN)
    return sheet


def _curves(sheet: Sheet, curves: Sequence[Curve]) -> None:
    """Draw each rating as a line that ends at its label, so that no colour has to be told apart."""
    top, bottom = _MARGIN, _CURVES_HEIGHT - _MARGIN
    times, ratings = zip(*(point for curve in curves for point in curve.points), strict=True)
    start, span = min(times), max(1, max(times) - min(times))
    low, high = min(ratings), max(*ratings, min(ratings) + _LEAST_RANGE)
    _rule(sheet, top, str(high))
    _rule(sheet, bottom, str(low))
    best_first = sorted(curves, key=lambda curve: -curve.points[-1][1])
    for place, (curve, colour) in enumerate(zip(best_first, cycle(_COLOURS))):
        line = [
            (
                _LEFT + (_RIGHT - _LEFT) * (at - start) / span,
                bottom - (bottom - top) * (rating - low) / (high - low),
            )
            for at, rating in curve.points
        ]
        end, y = (_RIGHT, line[-1][1]), top + (bottom - top) * (place + 0.5) / len(curves)
        sheet.line([*line, end], colour, 2)
        sheet.line([end, (_RIGHT + 8, y)], colour, 0.75)
        sheet.text((_RIGHT + 10, y), curve.label, 10, colour, "lm")


def _bars(sheet: Sheet, bars: Bars, top: float, bottom: float) -> None:
    most, pitch = max(0.01, *bars.shares), (_RIGHT - _LEFT) / max(10, len(bars.shares))
    _rule(sheet, top, f"{most:.0%}")
    _rule(sheet, bottom, "0%")
    for at, share in enumerate(bars.shares):
        x, y = _LEFT + at * pitch, bottom - (bottom - top) * share / most
        sheet.box((x, y), (x + pitch * 0.75, bottom), ink.BLUE, radius=0)
    sheet.text((_RIGHT + 10, (top + bottom) / 2), bars.label, 10, ink.BLUE, "lm")


def _rule(sheet: Sheet, y: float, label: str) -> None:
    sheet.line([(_LEFT, y), (_RIGHT, y)], ink.RULE, 0.75)
    sheet.text((_LEFT - 5, y), label, 11, ink.FAINT_INK, "rm")
