"""The biggest screens that each game can make."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from bot.features.daily.model import DailyNews, DailyRecord, Habit
from bot.features.daily.screens import attempts as daily
from bot.features.daily.screens.stats import stats as daily_stats
from bot.features.nights.queries.night_results import RECENT, NightRecord
from bot.features.nights.screens.stats import stats as night_stats
from bot.features.records.model import ALL_GAMES, Leaderboard, Outcome, Ranked, RatedRecord, Record
from bot.features.records.screens import leaderboard, managing
from bot.features.records.screens import stats as records
from bot.features.records.screens.overview import overview
from bot.locales import languages
from bot.screens.shared import rounds
from bot.screens.shared.lobby import resume_or_restart
from bot.screens.shared.table import hand_screen, table_screen
from bot.store.rows import GuildSettings
from bot.tables.steps import lobby, play
from bot.tables.steps import rounds as steps
from bot.tables.table import MATCH, Moment, Person, Request
from bot.tables.view import view_of
from games.boggle.solver import words_on
from games.cards import DECK, JOKERS
from games.chinese_poker import rules as poker
from games.core import Level
from games.registry import GAMES
from tests.gallery import scenes
from tests.gallery.records import NIGHT
from tests.limits import WORST_NAMES, assert_fits

BIG = 2**63 - 1
RICHEST_BOARD = "rscls/deiae/gntrp/iaeso/lmidc"
AT = Moment(1_800_000_000, Random(0))


def opened(game, name, **request):
    place = lobby.Place(BIG, 1, 2, GuildSettings())
    request = Request(Level.NORMAL, request.pop("options", {}), **request)
    return lobby.open_table(game, place, Person(BIG, name), request, AT)


@pytest.mark.parametrize(
    "counts",
    [(4, 4, 4, 4), (3, 3, 3, 3, 3, 1), (4, 3, 3, 2, *[1] * 6), (2,) * 8, (*[2] * 3, *[1] * 10)],
)
def test_the_poker_hands_with_the_most_plays(counts):
    hand = tuple(card for at, count in enumerate(counts) for card in DECK[4 * at : 4 * at + count])
    hand = (hand + JOKERS)[:18]
    table = opened(GAMES["chinesepoker"], WORST_NAMES[0])
    table = replace(table, state=poker.State((hand, DECK[-1:], DECK[-2:-1]), 0))
    for page in ("", "3"):
        screen = hand_screen(view_of(table, 0), page)
        assert_fits(screen)
        assert screen.rows[0][0].label == "Pass"


@pytest.mark.parametrize("name", WORST_NAMES)
def test_a_crowded_round_on_the_richest_board(name):
    game, table = GAMES["boggle"], opened(GAMES["boggle"], name)
    board = tuple(RICHEST_BOARD.split("/"))
    table = replace(table, state=replace(table.state, board=board, plan=()))
    words = sorted(words_on(board), key=lambda word: (-len(word), word))
    for at in range(30):
        table = steps.send(table, Person(at + 1, name), game.typed(" ".join(words[at::30]), AT.now))
    assert_fits(table_screen(view_of(table, None)))
    assert_fits(table_screen(view_of(play.resign(table, BIG, AT), None)))


@pytest.mark.parametrize("junk", ["a`@*|_" * 4 + "{}z", "x{}" + "😀" * 22 + "x", "{}a"])
def test_a_full_sheet_with_the_most_refusals(junk):
    table = scenes.attempt(RICHEST_BOARD, 20_000)
    words = sorted(words_on(table.state.board))[:400]
    refused = [junk.format(chr(97 + at % 26) * (1 + at // 26)) for at in range(60)]
    move = table.game.typed(" ".join([*words, *refused, *words[:5], "pizzazz"]), scenes.NOW)
    after = steps.send(table, Person(BIG, "Ann"), move)
    assert_fits(rounds.verdict_screen(view_of(table, 0), view_of(after, 0), move))
    assert_fits(hand_screen(view_of(after, 0)))
    top = tuple(Ranked(at + 1, at, WORST_NAMES[0], 9999) for at in range(10))
    news = DailyNews(Habit(9999, BIG), Leaderboard(0, 1, top, top[0], 99_999), True, RICHEST_BOARD)
    for language in languages():
        assert_fits(daily.result(view_of(play.resign(after, BIG, AT), 0), 20_000, news), language)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_longest_request_fits_a_lobby(game):
    invited = () if game.as_round else tuple(BIG - at for at in range(1, game.seats))
    options = {
        each.name: max(each.values, key=lambda value: len(str(value))) for each in game.options
    }
    table = opened(game, WORST_NAMES[0], invited=invited, options=options)
    assert_fits(table_screen(view_of(table, None)))
    assert_fits(resume_or_restart(view_of(table, None)))


def test_the_leaderboard():
    entries = tuple(Ranked(999_990 + at, at, WORST_NAMES[0], 1000) for at in range(10))
    board = Leaderboard(0, 99_999, entries, entries[0], 999_999)
    assert_fits(leaderboard.leaderboard(leaderboard.Selection((), "chinesepoker"), board, 20_000))


@pytest.mark.parametrize("language", languages())
def test_the_fullest_records(language):
    tallies = {level: dict.fromkeys(Outcome, 99_999) for level in (MATCH, *Level, "")}
    standing = RatedRecord(Record(tallies, 999, 999, 9999, "w" * 25), 9999)
    standings = dict.fromkeys((*GAMES, ALL_GAMES), standing)
    tally = Counter(dict.fromkeys(Outcome, 999))
    nights = night_stats(NightRecord(999, 999, (NIGHT,) * RECENT), tally)
    parts = daily_stats(DailyRecord(9999, 9999, 9999, 9999), 0), nights
    for rivalry in (None, dict.fromkeys(GAMES, tally)):
        found = records.Stats(Person(BIG, WORST_NAMES[0]), standings, {}, parts, rivalry)
        assert_fits(overview(found, 0), language)
        assert_fits(records.details(found, language), language)
    assert_fits(managing.removed(WORST_NAMES[0], [BIG] * 500), language)
