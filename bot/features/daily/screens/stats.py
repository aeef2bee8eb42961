"""What the daily board adds to /stats."""

from statistics import mean

from bot.features.daily.model import CONTEST, MONTH, DailyRecord
from bot.features.records.model import StatsPart
from bot.features.records.screens.stats import about
from bot.pictures.descriptions import Bars
from bot.screens import text
from games.wording import _, ngettext

FEWEST_TO_COMPARE = 3


def stats(record: DailyRecord, today: int) -> StatsPart:
    if not record.played:
        return StatsPart()
    streak = ngettext(
        "streak {count} day (best {best})",
        "streak {count} days (best {best})",
        record.streak,
        best=record.best_streak,
    )
    played = _("played {count}", count=record.played)
    shares = tuple(share for _day, share in record.shares[-MONTH:])
    return StatsPart(
        lines=(about(CONTEST.title, streak),),
        details=(
            about(CONTEST.title, played, _("best score {score}", score=record.best_score), streak),
        ),
        trend=_trend(record, today),
        bars=Bars("/daily", shares) if len(shares) > 1 else None,
    )


def _trend(record: DailyRecord, today: int) -> str:
    lately, before = (
        [100 * share for day, share in record.shares if (today - day) // MONTH == months_ago]
        for months_ago in (0, 1)
    )
    if len(lately) < FEWEST_TO_COMPARE:
        return ""
    change = round(mean(lately) - mean(before)) if len(before) >= FEWEST_TO_COMPARE else 0
    if change > 0:
        # Translators: percentage points, on the daily board.
        return ngettext(
            "Up {count} point of the board since last month",
            "Up {count} points of the board since last month",
            change,
        )
    if change < 0:
        return ngettext(
            "Down {count} point of the board since last month",
            "Down {count} points of the board since last month",
            -change,
        )
    return _("Finding {share} of the daily board", share=text.percent(mean(lately)))
