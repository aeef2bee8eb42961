"""What the puzzles add to /stats."""

from bot.features.puzzles.model import CONTEST, PuzzleRecord, Tally
from bot.features.puzzles.screens.themes import NAMES
from bot.features.records.model import StatsPart
from bot.features.records.screens.stats import about
from bot.screens import text
from games.wording import _


def stats(record: PuzzleRecord) -> StatsPart:
    if not (tallies := record.by_theme.values()):
        return StatsPart()
    rating = _("unrated") if record.rating is None else record.rating
    solved, tried = map(sum, zip(*tallies, strict=True))
    count = _("solved {solved} of {tried}", solved=solved, tried=tried)
    themes = _themes(record)
    return StatsPart(
        lines=(text.dotted(text.scored(CONTEST.title, rating), *themes),),
        details=(about(CONTEST.title, count, *themes),),
    )


def _themes(record: PuzzleRecord) -> list[str]:
    """Name the best theme if any of it was solved, and the worst if any of it was failed."""
    tallies = record.by_theme
    ranked = sorted(tallies, key=lambda theme: _skill(tallies[theme]))
    worst, best = ranked[0], ranked[-1]
    facts: list[str] = []
    if tallies[best].solved:
        # Translators: a theme of the puzzles, as in "strongest: blocking".
        facts.append(_("strongest: {theme}", theme=NAMES[best]))
    if tallies[worst].solved < tallies[worst].tried and not (facts and worst is best):
        facts.append(_("weakest: {theme}", theme=NAMES[worst]))
    return facts


def _skill(tally: Tally) -> float:
    """One more solved and one more failed are supposed, so that a single try says little."""
    return (tally.solved + 1) / (tally.tried + 2)
