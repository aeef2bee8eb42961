"""A surface to draw on, measured in the points of a phone's screen."""

import unicodedata
from collections.abc import Sequence
from functools import cache
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

Point = tuple[float, float]

WIDTH = 300
"""A phone gives a picture about this width, so a size here is the size that is seen."""
# A picture brings its own background, and so reads the same in both of Discord's themes.
BACKGROUND, PANEL, RULE = "#1c2333", "#2c3650", "#465272"
INK, FAINT_INK, DARK_INK = "#ffffff", "#b4bdd3", "#141925"
BLUE, MID_BLUE, DEEP_BLUE, GOLD = "#7db8ff", "#35609f", "#27436e", "#ffc94d"

_FONT = Path(__file__).parent / "fonts" / "DejaVuSans-Bold.ttf"
_SCALE = 4
"""A point is this many pixels while drawing. Halving the picture then smooths its edges."""
_NO_CHARACTER = "\uffff"


class Sheet:
    def __init__(self, height: int) -> None:
        self._image = Image.new("RGB", (WIDTH * _SCALE, height * _SCALE), BACKGROUND)
        self._draw = ImageDraw.Draw(self._image)

    def box(self, top_left: Point, bottom_right: Point, colour: str, radius: float) -> None:
        self._draw.rounded_rectangle(_pixels((top_left, bottom_right)), radius * _SCALE, colour)

    def disc(self, centre: Point, radius: float, colour: str) -> None:
        x, y = centre
        self._draw.ellipse(_pixels(((x - radius, y - radius), (x + radius, y + radius))), colour)

    def line(self, points: Sequence[Point], colour: str, width: float) -> None:
        self._draw.line(_pixels(points), colour, round(width * _SCALE), joint="curve")

    def area(self, corners: Sequence[Point], colour: str) -> None:
        self._draw.polygon(_pixels(corners), colour)

    def text(self, at: Point, text: str, size: int, colour: str, anchor: str = "mm") -> None:
        self._draw.text(_pixels((at,))[0], text, colour, _font(size), anchor)

    def png(self) -> bytes:
        file = BytesIO()
        small = self._image.reduce(2).quantize(method=Image.Quantize.FASTOCTREE)
        small.save(file, "PNG", compress_level=3)
        return file.getvalue()


def drawable(name: str) -> str:
    """Return the name without the signs that the font lacks, or "" if it lacks a letter."""
    name = unicodedata.normalize("NFKC", name)
    lacking = {each for each in name if each != " " and _glyph(each) == _glyph(_NO_CHARACTER)}
    kept = "".join(each for each in name if each not in lacking)
    return "" if any(map(str.isalnum, lacking)) else " ".join(kept.split())


def shortened(text: str, size: int, width: float) -> str:
    cuts = (text, *(text[:length].rstrip() + "…" for length in reversed(range(len(text)))))
    return next(cut for cut in cuts if _font(size).getlength(cut) <= width * _SCALE)


def _glyph(character: str) -> bytes:
    return bytes(_font(4).getmask(character))


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_FONT, size * _SCALE, layout_engine=ImageFont.Layout.BASIC)


def _pixels(points: Sequence[Point]) -> list[tuple[int, int]]:
    return [(round(x * _SCALE), round(y * _SCALE)) for x, y in points]
