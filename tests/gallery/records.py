"""The daily board, /stats, /leaderboard, the champions, /settings and /manage."""

from collections import Counter
from functools import cache
from itertools import product

from msgspec.structs import replace

from bot.nights.forgetting import Kept
from bot.screens import daily
from bot.screens.daily.switch import with_switch
from bot.screens.records import champions, leaderboard, managing
from bot.screens.records import stats as records
from bot.screens.records.champions import Hindrance
from bot.screens.records.leaderboard import Selection
from bot.screens.records.periods import Period
from bot.screens.records.stats import Stats
from bot.screens.screen import note
from bot.screens.shared.rounds import paused
from bot.screens.text import in_rows
from bot.store.daily_posts import Find, Yesterday
from bot.store.hall import MONTHS_A_PAGE, NIGHTS_A_PAGE, Hall
from bot.store.months import month_of
from bot.store.night_results import NightRecord, NightResult
from bot.store.rivalries import Rivalry
from bot.store.rows import (
    ALL_GAMES,
    DailyRecord,
    GuildSettings,
    Leaderboard,
    Outcome,
    Ranked,
    Record,
    Standing,
)
from bot.store.totals import Champions, Contest, Month
from bot.tables.daily import DailyNews, Habit
from bot.tables.steps import play, rounds
from bot.tables.table import Origin, Person
from bot.tables.view import view_of
from games.core import Level
from games.registry import DAILY, GAMES
from tests.gallery import Exhibit, scenes
from tests.gallery.scenes import BIG, LONG_NAME

DAY = 20_000
BOARD = "/".join(scenes.RICHEST_BOARD)
RANKED = tuple(Ranked(999_990 + at, at, LONG_NAME, 1000) for at in range(10))
FULL, EMPTY = Leaderboard(1, 99_999, RANKED, RANKED[0], 999_999), Leaderboard(0, 1, (), None, 0)
NIGHT = NightResult(BIG, BIG, BIG, LONG_NAME, 80, True, scenes.NOW, 30, 30)
WRONG = tuple(f"zz{one}{other}" for one in "bcdfghj" for other in "bcdfghj")


@cache
def _attempt(misses):
    table = scenes.opened(DAILY, scenes.NAMES[:1], options={"board": BOARD})
    typed = " ".join((*sorted(scenes.boggle_words())[:400], *WRONG[:misses], *scenes.JUNK))
    table = replace(table, day=DAY, origin=Origin.DAILY)
    table = rounds.send(table, Person(BIG, "Ann"), DAILY.typed(typed, scenes.NOW))
    return play.resign(table, BIG, scenes.moment())


def _daily(language):
    yield daily.offer(DAY, "en", Habit(0, None))
    yield daily.offer(DAY, "en", Habit(9999, BIG))
    yield with_switch(daily.offer(DAY, "en", Habit(0, None)), "ru")
    yield daily.used_up(DAY)
    yield paused(view_of(replace(_attempt(0), ending=None, paused_at=scenes.NOW), 0, language))
    for misses, own, is_from_here in ((30, RANKED[0], True), (49, None, True), (0, None, False)):
        view = view_of(_attempt(misses), 0, language)
        standing = FULL._replace(own=own)
        yield daily.result(view, DailyNews(Habit(9999, BIG), standing, is_from_here, BOARD))
        yield daily.shared(view, LONG_NAME, 9999)
    yield daily.post(DAY, Yesterday(EMPTY, (), 0))
    find = Find(word="depart", name=LONG_NAME, language="en")
    yield daily.post(DAY, Yesterday(FULL, (find,), 9999))


def _full_stats():
    tallies = {against: dict.fromkeys(Outcome, 99_999) for against in (*Level, "")}
    record = Record(tallies, 999, 999, 999, "depart")
    wordless = replace(record, longest_word="")
    standings = dict.fromkeys((*GAMES, ALL_GAMES), Standing(wordless, 1000))
    standings["boggle"] = Standing(replace(record, longest_word="zzzz"), None)
    nights = NightRecord(999, 999, (NIGHT, NIGHT._replace(champion=False), NIGHT))
    return Stats(standings, DailyRecord(9999, 999, 9999), nights, None)


def _stats(language):
    yield records.stats(LONG_NAME, _full_stats(), language)
    yield records.stats("Ann", Stats({}, DailyRecord(0, 0, 0), NightRecord(), None), language)


def _deletions(language):
    yield from (records.forgotten(Kept(*each)) for each in product((False, True), repeat=2))


def _rivalries(language):
    full = _full_stats()
    yield records.stats(LONG_NAME, full._replace(rivalry=Rivalry({}, Counter())), language)
    for won in (99, 500, 999):
        tally = Counter({Outcome.WIN: won, Outcome.LOSS: 500, Outcome.TIE: 999})
        rivalry = Rivalry(dict.fromkeys(GAMES, tally), tally)
        yield records.stats(LONG_NAME, full._replace(rivalry=rivalry), language)


def _leaderboards(language):
    for selection in (
        Selection(ALL_GAMES),
        Selection("chinesepoker"),
        Selection(Contest.DAILY),
        Selection(Contest.NIGHTS, Period.ALL_TIME),
    ):
        yield leaderboard.leaderboard(selection, FULL, DAY)
        yield leaderboard.leaderboard(selection, EMPTY, DAY)
    yield leaderboard.leaderboard(Selection(ALL_GAMES), FULL._replace(own=None), DAY)
    yield leaderboard.leaderboard(Selection(ALL_GAMES), FULL, DAY, hidden=True)
    yield leaderboard.shared(leaderboard.listing(Selection(ALL_GAMES), FULL, DAY), LONG_NAME)
    yield note(leaderboard.NOT_SHARED, leaderboard.NO_PERIODS)


def _champions(language):
    won = dict.fromkeys(Contest, Champions(RANKED, 999, 9999))
    months = [Month(month_of(DAY - 31 * back), won) for back in range(12)]
    for page, shown in enumerate(in_rows(months, MONTHS_A_PAGE)):
        full = Hall(page, 999, list(shown), [(NIGHT,) * 30] * NIGHTS_A_PAGE)
        screen = champions.hall(full)
        yield leaderboard.with_controls(
            screen, Selection(leaderboard.HALL), page, 999, can_share=True
        )
    yield champions.hall(Hall(0, 1, [], []))
    yield champions.announcement(months[0])
    yield from map(champions.role_withheld, Hindrance)


def _managing(language):
    yield managing.settings(GuildSettings())
    chosen = GuildSettings(Level.HARD, 600, False, "classic", BIG, "ja", BIG)
    yield managing.settings(chosen, Hindrance.POWERFUL)
    yield note(managing.role_refused(Hindrance.NOT_YOURS))
    yield managing.removed(LONG_NAME, [BIG] * 99)
    yield managing.restored(LONG_NAME, [BIG] * 99, was_hidden=True)
    yield managing.restored(LONG_NAME, [], was_hidden=False)
    yield note(managing.CANNOT_POST)
    yield managing.confirm_role(BIG, 499)
    yield note(managing.role_not_made(Hindrance.NOT_YOURS), champions.ROLE_NAME)


def exhibits(language):
    data = scenes.boggle_words() | {*WRONG, "depart"}
    for screens in (_daily, _stats, _deletions, _rivalries, _leaderboards, _champions, _managing):
        for screen in screens(language):
            yield Exhibit(screens.__name__.lstrip("_"), screen, data)
