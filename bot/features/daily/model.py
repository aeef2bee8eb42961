"""The daily board's terms, and what its screens are drawn from."""

from typing import NamedTuple

from bot.features.daily.schema import daily_attempts
from bot.features.records.model import Contest, Leaderboard
from bot.screens.screen import Button
from games.wording import _, pgettext

KIND = "daily"
"""An attempt's occasion is of this kind, and its id is the day."""
CHANNEL_SETTING = "daily_channel"
MONTH = 30
"""Progress compares so many days with as many before them."""
CONTEST = Contest(
    name="daily",
    title=_("Daily board"),
    # Translators: points on the daily Boggle board.
    tab=pgettext("button", "Daily"),
    nobody_yet=_("Nobody here has daily points for this period yet. Try /daily!"),
    position=20,
    results=daily_attempts,
)


class DailyRecord(NamedTuple):
    played: int
    best_score: int
    streak: int
    best_streak: int = 0
    shares: tuple[tuple[int, float], ...] = ()
    """These are the latest attempts' days and shares of their boards, the oldest first."""


class Habit(NamedTuple):
    """A person's streak, and their latest earlier attempt."""

    streak: int
    last_table_id: int | None
    """This is the table of an earlier day's attempt, which is therefore open to review."""
    best_streak: int = 0


class DailyNews(NamedTuple):
    """What a finished attempt is shown with."""

    habit: Habit
    standings: Leaderboard | None
    """There are no standings in the bot's own DMs."""
    is_from_here: bool
    yesterdays_board: str | None
    earlier_best: int | None = None


class BestWord(NamedTuple):
    word: str
    language: str
    name: str


class Yesterday(NamedTuple):
    standings: Leaderboard
    finds: tuple[BestWord, ...]
    """These are the players' best words, the longest first."""
    streak: int
    """This streak counts the days on which anyone in the server played."""


class PostPart(NamedTuple):
    """What another feature adds to a server's daily post."""

    lines: tuple[str, ...]
    button: Button
    last_played: int
    """Someone in the server last took part on this day, which keeps the posts coming."""
