"""The daily board, /stats, /leaderboard, the champions, /settings and /manage."""

from collections import Counter
from functools import cache

from msgspec.structs import replace

from bot.discord_app.handlers.sharing import NOT_SHARED
from bot.features.daily.feature import TODAYS_TRY
from bot.features.daily.model import CONTEST as DAILY
from bot.features.daily.model import BestWord, DailyNews, DailyRecord, Habit, PostPart, Yesterday
from bot.features.daily.screens import attempts as daily
from bot.features.daily.screens import setting as post
from bot.features.daily.screens.help import HELP as DAILY_HELP
from bot.features.daily.screens.stats import stats as daily_stats
from bot.features.daily.screens.switch import with_switch
from bot.features.nights.queries.night_results import CONTEST as NIGHTS
from bot.features.nights.queries.night_results import NightRecord, NightResult
from bot.features.nights.screens import roles
from bot.features.nights.screens.roles import Hindrance
from bot.features.nights.screens.stats import stats as night_stats
from bot.features.puzzles.model import CONTEST as PUZZLES
from bot.features.puzzles.screens.day import play_button
from bot.features.records.feature import STILL_REMOVED
from bot.features.records.model import (
    ALL_GAMES,
    Leaderboard,
    Outcome,
    Ranked,
    Rated,
    RatedRecord,
    Record,
    Title,
)
from bot.features.records.months import month_of
from bot.features.records.queries.hall import MONTHS_A_PAGE, TITLES_A_PAGE, Hall
from bot.features.records.queries.totals import Champions, Month
from bot.features.records.screens import champions, leaderboard, managing
from bot.features.records.screens import stats as records
from bot.features.records.screens.leaderboard import Selection
from bot.features.records.screens.overview import overview
from bot.features.records.screens.periods import Period
from bot.features.records.screens.stats import Stats
from bot.screens import deleting
from bot.screens.screen import note, with_row
from bot.screens.settings import settings
from bot.screens.shared.rounds import paused
from bot.screens.text import in_rows
from bot.store.rows import GuildSettings
from bot.tables.steps import play, rounds
from bot.tables.table import MATCH, Person
from bot.tables.view import view_of
from games.core import Level
from games.registry import GAMES
from tests.gallery import Exhibit, puzzles, scenes
from tests.gallery.scenes import BIG, LONG_NAME, NOW

DAY = 20_000
BOARD = "/".join(scenes.RICHEST_BOARD)
RANKED = tuple(Ranked(999_990 + at, at, LONG_NAME, 1000) for at in range(10))
FULL, EMPTY = Leaderboard(1, 99_999, RANKED, RANKED[0], 999_999), Leaderboard(0, 1, (), None, 0)
NIGHT = NightResult(BIG, BIG, BIG, LONG_NAME, 80, True, scenes.NOW, 30, 30)
TITLE = Title(NIGHT.finished_at, (LONG_NAME,) * 30, NIGHT.points)
CONTESTS = (DAILY, PUZZLES, NIGHTS)
WRONG = tuple(f"zz{one}{other}" for one in "bcdfghj" for other in "bcdfghj")


@cache
def _attempt(misses):
    table = scenes.attempt(BOARD, DAY)
    typed = " ".join((*sorted(scenes.boggle_words())[:400], *WRONG[:misses], *scenes.JUNK))
    table = rounds.send(table, Person(BIG, "Ann"), table.game.typed(typed, scenes.NOW))
    return play.resign(table, BIG, scenes.moment())


def _daily(language):
    yield daily.offer(DAY, "en", Habit(0, None))
    yield daily.offer(DAY, "en", Habit(9999, BIG, 9999))
    yield daily.offer(DAY, "en", Habit(0, BIG, 9999))
    yield with_switch(daily.offer(DAY, "en", Habit(0, None)), "ru")
    yield daily.used_up(DAY)
    stopped = replace(_attempt(0), ending=None, paused_at=scenes.NOW)
    yield paused(view_of(stopped, 0, language)._replace(title=daily.SCREEN.title))
    for misses, own, is_from_here in ((30, RANKED[0], True), (49, None, True), (0, None, False)):
        view = view_of(_attempt(misses), 0, language)
        standing = FULL._replace(own=own)
        news = DailyNews(Habit(9999, BIG), standing, is_from_here, BOARD, earlier_best=1)
        yield with_row(daily.result(view, DAY, news), play_button(DAY))
        yield daily.shared(view, DAY, LONG_NAME, 9999)
    yield daily.post(DAY, Yesterday(EMPTY, (), 0))
    find = BestWord(word="depart", name=LONG_NAME, language="en")
    yield daily.post(
        DAY, Yesterday(FULL, (find,), 9999), [PostPart(puzzles.NEWS, play_button(DAY), DAY)]
    )


def _full_stats(together=(), trend=0):
    tallies = {against: dict.fromkeys(Outcome, 99_999) for against in (MATCH, *Level, "")}
    record = Record(tallies, 999, 999, 999, "depart")
    wordless = replace(record, longest_word="")
    standings = dict.fromkeys((*GAMES, ALL_GAMES), RatedRecord(wordless, 1000))
    standings["boggle"] = RatedRecord(replace(record, longest_word="zzzz"), None)
    nights = NightRecord(999, 999, (NIGHT, NIGHT._replace(champion=False), NIGHT))
    shares = tuple((DAY - back, 0.5 + trend * (back < 30)) for back in range(59, -1, -1))
    attempts = daily_stats(DailyRecord(9999, 999, 9999, 9999, shares), DAY)
    rated = [Rated(NOW - 1, 1000), Rated(NOW, 1999)]
    history = dict.fromkeys(GAMES, rated)
    parts = attempts, puzzles.STATS, night_stats(nights, Counter(together))
    return Stats(Person(BIG, LONG_NAME), standings, history, parts, None)


def _stats(language):
    for trend in (-0.25, 0, 0.25):
        yield overview(_full_stats(trend=trend), NOW)
    yield overview(Stats(Person(BIG, "Ann"), {}, {}, (), None), NOW)


def _details(language):
    yield records.details(_full_stats(), language)


def _deletions(language):
    for kept in ((), (STILL_REMOVED,), (TODAYS_TRY,), (TODAYS_TRY, STILL_REMOVED)):
        yield deleting.deleted(kept)
    yield deleting.confirm_deleting(DAILY_HELP.deletion_warnings)


def _rivalries(language):
    full = _full_stats()
    yield overview(full._replace(rivalry={}), NOW)
    for won in (99, 500, 999):
        tally = Counter({Outcome.WIN: won, Outcome.LOSS: 500, Outcome.TIE: 999})
        found = _full_stats(tally)._replace(rivalry=dict.fromkeys(GAMES, tally))
        yield overview(found, NOW)
        yield records.details(found, language)


def _leaderboards(language):
    for selection in (
        Selection(CONTESTS, ALL_GAMES),
        Selection(CONTESTS, "chinesepoker"),
        Selection(CONTESTS, "daily"),
        Selection(CONTESTS, "puzzle"),
        Selection(CONTESTS, "nights", Period.ALL_TIME),
    ):
        yield leaderboard.leaderboard(selection, FULL, DAY)
        yield leaderboard.leaderboard(selection, EMPTY, DAY)
    yield leaderboard.leaderboard(Selection(CONTESTS, ALL_GAMES), FULL._replace(own=None), DAY)
    yield leaderboard.leaderboard(Selection(CONTESTS, ALL_GAMES), FULL, DAY, hidden=True)
    yield leaderboard.shared(
        leaderboard.listing(Selection(CONTESTS, ALL_GAMES), FULL, DAY), LONG_NAME
    )
    yield note(NOT_SHARED, leaderboard.NO_PERIODS)


def _champions(language):
    won = dict.fromkeys((NIGHTS, DAILY), Champions(RANKED, 999, 9999))
    months = [Month(month_of(DAY - 31 * back), won) for back in range(12)]
    for page, shown in enumerate(in_rows(months, MONTHS_A_PAGE)):
        full = Hall(page, 999, list(shown), {NIGHTS.titles.heading: [TITLE] * TITLES_A_PAGE})
        screen = champions.hall(full)
        yield leaderboard.with_controls(
            screen, Selection(CONTESTS, leaderboard.HALL), page, 999, can_share=True
        )
    yield champions.hall(Hall(0, 1, [], {}))
    yield champions.announcement(months[0])
    yield from map(roles.role_withheld, Hindrance)


def _managing(language):
    yield settings(GuildSettings(), (post.setting(None), roles.setting(None, None)))
    chosen = GuildSettings(Level.HARD, 600, False, "classic", "ja")
    yield settings(chosen, (post.setting(BIG), roles.setting(BIG, Hindrance.POWERFUL)))
    yield note(roles.role_refused(Hindrance.NOT_YOURS))
    yield managing.removed(LONG_NAME, [BIG] * 99)
    yield managing.restored(LONG_NAME, [BIG] * 99, was_hidden=True)
    yield managing.restored(LONG_NAME, [], was_hidden=False)
    yield note(post.CANNOT_POST)
    yield roles.confirm_role(BIG, 499)
    yield note(roles.role_not_made(Hindrance.NOT_YOURS), roles.ROLE_NAME)


def exhibits(language):
    data = scenes.boggle_words() | {*WRONG, "depart"}
    stats = (_stats, _details, _rivalries)
    for screens in (_daily, *stats, _deletions, _leaderboards, _champions, _managing):
        for screen in screens(language):
            yield Exhibit(screens.__name__.lstrip("_"), screen, data)
