"""What nights add to /stats."""

from collections import Counter

from bot.features.nights.queries.night_results import NightRecord, NightResult
from bot.features.records.model import Outcome, StatsPart
from bot.features.records.screens.stats import about
from bot.screens.screen import Dated, Subheading
from games.wording import _, joined, ngettext


def stats(record: NightRecord, together: Counter[Outcome]) -> StatsPart:
    """Draw a person's record. `together` is how the viewer has fared in nights shared with them."""
    if not record.nights:
        return StatsPart()
    titles = ngettext("{count} title", "{count} titles", record.titles)
    summary = about(_("Game nights"), _("played {count}", count=record.nights), titles)
    rivalry = _(
        "Nights together: you were ahead in {won}, behind in {lost}, level in {tied}.",
        won=together[Outcome.WIN],
        lost=together[Outcome.LOSS],
        tied=together[Outcome.TIE],
    )
    return StatsPart(
        lines=(summary,),
        details=(Subheading(summary), *map(_night, record.recent)),
        rivalry=(rivalry,) if together else (),
    )


def _night(result: NightResult) -> str:
    line = ngettext(
        "#{place} of {players}, with {count} point",
        "#{place} of {players}, with {count} points",
        result.points,
        place=result.place,
        players=result.players,
    )
    return Dated(result.finished_at, joined(" ", (line, "🏆")) if result.champion else line)
