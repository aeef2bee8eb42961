"""The daily board, /stats, /leaderboard, /settings and /manage."""

from functools import cache

from msgspec.structs import replace

from bot.screens import daily
from bot.screens.records import leaderboard, managing
from bot.screens.records import stats as records
from bot.screens.screen import note
from bot.store.daily_posts import Find, Yesterday
from bot.store.night_results import NightRecord
from bot.store.rows import (
    ALL_GAMES,
    DailyRecord,
    DailyStanding,
    GuildSettings,
    Leaderboard,
    Outcome,
    Ranked,
    Record,
    Standing,
)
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
    yield daily.used_up(DAY)
    for misses, own, is_from_here in ((30, RANKED[0], True), (49, None, True), (0, None, False)):
        view = view_of(_attempt(misses), 0, language)
        standing = DailyStanding(RANKED[:5], own, 99_999)
        yield daily.result(view, DailyNews(Habit(9999, BIG), standing, is_from_here, BOARD))
        yield daily.shared(view, LONG_NAME, 9999)
    yield daily.post(DAY, Yesterday((), (), 0))
    find = Find(word="depart", name=LONG_NAME, language="en")
    yield daily.post(DAY, Yesterday(RANKED, (find,), 9999))


def _stats(language):
    tallies = {against: dict.fromkeys(Outcome, 99_999) for against in (*Level, "")}
    record = Record(tallies, 999, 999, 999, "depart")
    standings = dict.fromkeys((*GAMES, ALL_GAMES), Standing(record, 1000))
    standings["boggle"] = Standing(replace(record, longest_word="zzzz"), None)
    attempts, nights = DailyRecord(9999, 999, 9999), NightRecord(999, 999)
    for own in (True, False):
        yield records.stats(LONG_NAME, standings, attempts, nights, own=own, language=language)
    yield records.stats("Ann", {}, DailyRecord(0, 0, 0), own=True, language=language)


def _leaderboards(language):
    full, empty = Leaderboard(1, 99_999, RANKED, RANKED[0]), Leaderboard(0, 1, (), None)
    for subject in (ALL_GAMES, "chinesepoker", *leaderboard.MONTHLY):
        yield leaderboard.leaderboard(subject, full)
        yield leaderboard.leaderboard(subject, empty)
    yield leaderboard.leaderboard(ALL_GAMES, full, hidden=True)
    yield leaderboard.shared(ALL_GAMES, full, LONG_NAME)
    yield note(leaderboard.NOT_SHARED)


def _managing(language):
    yield managing.settings(GuildSettings())
    yield managing.settings(GuildSettings(Level.HARD, 600, False, "classic", BIG, "ja"))
    yield managing.removed(LONG_NAME, [BIG] * 99)
    yield managing.restored(LONG_NAME, [BIG] * 99, was_hidden=True)
    yield managing.restored(LONG_NAME, [], was_hidden=False)
    yield note(managing.CANNOT_POST)


def exhibits(language):
    data = scenes.boggle_words() | {*WRONG, "depart"}
    for screens in (_daily, _stats, _leaderboards, _managing):
        for screen in screens(language):
            yield Exhibit(screens.__name__.lstrip("_"), screen, data)
