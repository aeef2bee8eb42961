"""The puzzles: in play, over, explained, and as the day's."""

from functools import cache

from msgspec.structs import replace

from bot.features.puzzles import steps
from bot.features.puzzles.model import Hint, PuzzleRecord, Solvers, Tally, Try, Verdict
from bot.features.puzzles.screens import day, solving
from bot.features.puzzles.screens.help import rules_screen
from bot.features.puzzles.screens.stats import stats
from bot.features.puzzles.service import GONE
from bot.screens.screen import note
from bot.tables.table import Gain
from games.chinese_poker import coach, endings, puzzles
from games.chinese_poker.themes import Theme
from tests.gallery import Exhibit
from tests.gallery.scenes import BIG, LONG_NAME

DAY = 20_000
NAMES = frozenset({"Bolt", "Pip"})
STATS = stats(PuzzleRecord(1999, {Theme.SPLIT: Tally(999, 999), Theme.HOLD_BOMB: Tally(0, 999)}))
NEWS = day.news(DAY, Solvers((LONG_NAME,) * 3, 999))


@cache
def _tries():
    """The puzzles with the most cards, moves and jokers, each played rightly and wrongly."""
    shipped, found = puzzles.shipped().values(), []
    for size in (
        lambda puzzle: len("".join(puzzle.ending[:4])),
        lambda puzzle: len(endings.moves(puzzle.ending.state)),
        lambda puzzle: "".join(puzzle.ending[:4]).count("j"),
    ):
        ending = max(shipped, key=size).ending
        new = Try(
            user_id=BIG, id=BIG, records_id=BIG, result_id=BIG, ending=ending, theme=Theme.BAIT
        )
        first = replace(new, rating=1999, day=DAY, is_first_puzzle=True)
        line = coach.solution(ending.state)
        shown, playing = [new, first], first
        for state, right, _ in line:
            for move in (*endings.moves(state)[:2], right):
                after = steps.played(playing, coach.reply(state, move))
                shown.append(replace(after, gain=Gain(1999, 99)))
            playing = after
        shown += (replace(first, hint=Hint(theme, line[0].move)) for theme in Theme)
        shown += (replace(playing, theme=theme) for theme in Theme)
        found.append((shown, line))
    return found


def exhibits(language):
    for shown, line in _tries():
        for each in shown:
            yield Exhibit("puzzle", solving.puzzle(each, language), NAMES)
        for at in range(len(line)):
            yield Exhibit("solution", solving.solution(shown[0], line, at, language), NAMES)
    for verdict in Verdict:
        yield Exhibit("shared puzzle", day.shared(DAY, verdict, LONG_NAME))
    yield Exhibit("puzzle rules", rules_screen(BIG))
    yield Exhibit("no puzzle", note(GONE))
