"""The pictures. Numbers and shapes carry their meaning, and colour only helps."""

from collections.abc import Sequence

from bot.pictures import progress
from bot.pictures import sheet as ink
from bot.pictures.descriptions import Chart, Progress, Race, Runner, Subject, WordPath
from bot.pictures.sheet import WIDTH, Point, Sheet, drawable, shortened

MARGIN = 12
NAME_SIZE, NAME_WIDTH = 12, 84
RUNNER_COLOURS = (ink.GOLD, ink.BLUE, ink.INK, ink.FAINT_INK)


def png(subject: Subject) -> bytes:
    match subject:
        case WordPath():
            return _word_path(subject).png()
        case Chart():
            return _chart(subject).png()
        case Race():
            return _race(subject).png()
        case Progress():
            return progress.drawn(subject).png()


def _word_path(word: WordPath) -> Sheet:
    sheet, side = Sheet(WIDTH), len(word.tiles)
    pitch = (WIDTH - MARGIN) / side
    half = pitch * 0.37
    tiles = [tile for row in word.tiles for tile in row]
    centres = [
        (MARGIN / 2 + (place % side + 0.5) * pitch, MARGIN / 2 + (place // side + 0.5) * pitch)
        for place in range(len(tiles))
    ]
    steps = {place: step for step, place in enumerate(word.path, 1)}
    for x, y in centres:
        sheet.box((x - half, y - half), (x + half, y + half), ink.PANEL, radius=9)
    sheet.line([centres[place] for place in word.path], ink.BLUE, pitch / 8)
    for place, (tile, (x, y)) in enumerate(zip(tiles, centres, strict=True)):
        size = round(pitch * (0.36 if len(tile) == 1 else 0.3))
        if step := steps.get(place):
            colour = ink.GOLD if step == 1 else ink.BLUE
            sheet.box((x - half, y - half), (x + half, y + half), colour, radius=9)
            sheet.text((x + 2, y + 3), tile, size, ink.DARK_INK)
            _badge(sheet, (x - half + 4, y - half + 4), step, ink.INK)
        else:
            sheet.text((x, y), tile, size, ink.FAINT_INK)
    return sheet


def _chart(chart: Chart) -> Sheet:
    sheet = Sheet(190)
    left, right, top, bottom = 50, WIDTH - MARGIN - 2, 34, 174
    step = (right - left) / max(1, len(chart.chances) - 1)
    points = [
        (left + at * step, bottom - chance * (bottom - top))
        for at, chance in enumerate(chart.chances)
    ]
    sheet.area([(left, bottom), *points, (points[-1][0], bottom)], ink.DEEP_BLUE)
    for percent in range(0, 101, 25):
        y = bottom - percent / 100 * (bottom - top)
        sheet.line([(left, y), (right, y)], ink.RULE, 0.75)
        sheet.text((left - 6, y), f"{percent}%", 12, ink.FAINT_INK, "rm")
    sheet.line(points, ink.BLUE, 2.5)
    badge_x = 0.0
    for number, at in enumerate(chart.marks, 1):
        badge_x = max(min(points[at][0], right - 20 * (len(chart.marks) - number)), badge_x + 20)
        sheet.line([(badge_x, 16), (points[at][0], top), points[at]], ink.GOLD, 1)
        sheet.line(points[at : at + 2], ink.GOLD, 4)
        _badge(sheet, (badge_x, 16), number, ink.GOLD)
    return sheet


def _race(race: Race) -> Sheet:
    """Draw each runner's points as a line that ends at their name."""
    sheet = Sheet(130)
    left, right, top, bottom = MARGIN, WIDTH - NAME_WIDTH - 46, 14, 106
    rounds = len(race.runners[0].totals)
    most = max(1, *(each.totals[-1] for each in race.runners))
    columns = [left + (right - left) * at / rounds for at in range(rounds + 1)]
    for number, x in enumerate(columns[1:], 1):
        sheet.line([(x, top), (x, bottom)], ink.RULE, 0.75)
        sheet.text((x, bottom + 12), str(number), 11, ink.FAINT_INK)
    pitch = (bottom - top) / max(3, len(race.runners) - 1)
    drawn = list(enumerate(zip(race.runners, _labels(race.runners), RUNNER_COLOURS, strict=False)))
    for place, (runner, label, colour) in reversed(drawn):  # the winner's line goes on top
        heights = [bottom - (bottom - top) * total / most for total in (0, *runner.totals)]
        line, y = list(zip(columns, heights, strict=True)), top + place * pitch
        sheet.line(line, colour, 1.5 if place else 3)
        sheet.line([line[-1], (right + 12, y)], colour, 0.75)
        sheet.text((right + 14, y), f"{runner.totals[-1]} {label}", NAME_SIZE, colour, "lm")
    return sheet


def _labels(rows: Sequence[Runner]) -> list[str]:
    """A username stands in for a name that cannot be drawn, or would be drawn like another."""
    drawn = [shortened(drawable(row.name), NAME_SIZE, NAME_WIDTH) for row in rows]
    return [
        shortened(row.username, NAME_SIZE, NAME_WIDTH)
        if row.username and (not label or drawn.count(label) > 1)
        else label
        for row, label in zip(rows, drawn, strict=True)
    ]


def _badge(sheet: Sheet, centre: Point, number: int, colour: str) -> None:
    sheet.disc(centre, 9, colour)
    sheet.text(centre, str(number), 12 if number < 10 else 10, ink.DARK_INK)
