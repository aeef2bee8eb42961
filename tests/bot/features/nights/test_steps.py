import pytest
from msgspec.structs import replace

from bot.features.nights.model import Phase
from bot.features.nights.steps import deadlines, people, points, programme
from bot.features.records.steps.results import result_of
from bot.store.ids import FORGOTTEN
from bot.tables import forgetting
from bot.tables.refusals import Refused
from bot.tables.steps import deadlines as table_deadlines
from bot.tables.steps import play, rounds
from bot.tables.table import Cause, Person
from bot.tables.view import view_of
from games.boggle.game import Boggle
from games.boggle.solver import words_on
from games.core import Round
from games.registry import GAMES
from tests.bot.features.nights.evening import Evening


def refusal(evening, step, *arguments, **keywords):
    with pytest.raises(Refused) as raised:
        evening.do(step, *arguments, **keywords)
    return raised.value.reason


def by_round(evening):
    return {each.player + 1: each.by_round for each in points.standings(evening.night)}


@pytest.mark.parametrize("name", GAMES)
def test_every_game_in_the_registry_makes_a_night(name):
    evening = Evening(5, name, rounds=2).start().finish()
    assert evening.night.phase is Phase.FINISHED
    assert all(None not in rounds for rounds in by_round(evening).values())
    tables = sum(map(len, evening.night.rounds))
    assert len(evening.tables) == tables * GAMES[name].games_per_round
    assert {table.ending.cause for table in evening.tables.values()} == {Cause.PLAYED}


def test_a_round_that_cannot_be_dealt_without_its_computer_still_places_the_people(monkeypatch):
    monkeypatch.setattr(Boggle, "start_among", Round.start_among)
    evening = Evening(3, "boggle").start()
    evening.silent = {1, 3}
    evening.play_round()
    (table,) = evening.tables.values()
    assert [seat.user_id for seat in table.seats] == [1, None, 2, 3]
    assert by_round(evening) == {2: (10,), 1: (0,), 3: (0,)}


@pytest.mark.parametrize("seed", range(4))
def test_blackjack_is_five_hands_with_the_start_swapping_and_pays_the_share_won(seed):
    evening = Evening(2, "blackjack", seed=seed).start().play_round()
    hands = list(evening.tables.values())
    first, second = (seat.user_id for seat in hands[0].seats)
    assert [hand.seats[0].user_id for hand in hands] == [first, second, first, second, first]
    won = [
        hand.seats[winners[0]].user_id for hand in hands if len(winners := hand.ending.winners) == 1
    ]
    worth = 2 * won.count(first) + (5 - len(won))
    assert by_round(evening) == {first: (worth,), second: (10 - worth,)}


@pytest.mark.parametrize("seed", range(3))
def test_chinese_poker_places_by_cards_left(seed):
    evening = Evening(3, "chinesepoker", seed=seed).start().play_round()
    (table,) = evening.tables.values()
    left = {seat.user_id: len(table.state.hands[at]) for at, seat in enumerate(table.seats)}
    worth = [10, 5, 0] if len(set(left.values())) == 3 else [10, 3, 3]
    assert [by_round(evening)[each][0] for each in sorted(left, key=left.get)] == worth


def test_someone_silent_gets_nothing_and_sits_out_until_they_press_a_button():
    evening = Evening(2, "blackjack").start()
    evening.silent = {2}
    evening.play_round().play_round()
    assert sum(table.seat_of(2) is not None for table in evening.tables.values()) == 2
    evening.do(people.wake, 2).silent = set()
    evening.play_round()
    assert by_round(evening)[2][:2] == (0, None)
    assert by_round(evening)[2][2] is not None


def test_at_the_limit_poker_is_unrated_and_placed_by_cards_left_as_it_stands():
    evening = Evening(3, "chinesepoker").start()
    limit = programme.time_limit(evening.night.planned)
    evening.play_round(seconds=limit / 24)
    (table,) = evening.tables.values()
    assert (evening.now, table.ending.cause) == (pytest.approx(limit), Cause.BELL)
    assert result_of(table) is None
    left = {seat.user_id: len(table.state.hands[at]) for at, seat in enumerate(table.seats)}
    assert min(left.values()) > 0
    assert by_round(evening)[min(left, key=left.get)] in [(10,), (8,)]


def finish_one_table(evening, people):
    """Only they move, and no turn runs out."""
    evening.silent = {each.user_id for each in evening.night.players} - people
    while not evening.night.match_of(min(people) - 1).done:
        evening.step(0.5)


def seated_with(evening, table):
    return {player + 1 for player in evening.night.matches[table].people}


def test_the_bell_rings_90_seconds_after_half_the_tables_and_pays_the_games_finished():
    evening = Evening(4, "tictactoe").start()
    slow = seated_with(evening, 1)
    finish_one_table(evening, seated_with(evening, 0))
    half_done_at, evening.silent = evening.now, set()
    evening.play_round(seconds=7.5)
    assert evening.now == half_done_at + 90
    played, cut = (
        table for table in evening.tables.values() if table.seat_of(min(slow)) is not None
    )
    assert (played.ending.cause, cut.ending.cause) == (Cause.PLAYED, Cause.BELL)
    winners = [played.seats[at].user_id for at in played.ending.winners]
    expected = {each: (10 // len(winners) * (each in winners),) for each in slow}
    assert {each: by_round(evening)[each] for each in slow} == expected


def test_neither_a_table_with_computers_nor_one_that_was_left_rings_the_bell():
    evening = Evening(5, "tictactoe").start()
    limit, leavers = evening.night.until, seated_with(evening, 1)
    for user_id in leavers:
        evening.do(people.leave, user_id)
    finish_one_table(evening, seated_with(evening, 2))
    assert [match.done for match in evening.night.matches] == [False, True, True]
    assert evening.night.until == limit


def test_a_forced_move_takes_two_to_four_seconds_and_is_no_missed_turn():
    evening, delays = Evening(3, "chinesepoker").start(), []
    while evening.night.phase is Phase.PLAY:
        (table,) = evening.open_tables()
        if play.forced_move(table) is None:
            assert table.clock.forced_at is None
            evening.step(1)
            continue
        delays.append(table_deadlines.due_at(table) - evening.now)
        assert view_of(table, None).deadline == evening.now + 30
        evening.silent = {1, 2, 3}
        evening.step(4)
        evening.silent, after = set(), evening.tables[table.id]
        assert (after.turn, after.seats) == (table.turn + 1, table.seats)
    assert 2 <= min(delays) < max(delays) <= 4


def test_someone_who_pressed_nothing_gets_nothing_even_if_no_computer_took_over():
    evening = Evening(3, "chinesepoker").start()
    (table,) = evening.open_tables()
    mover = table.seats[table.to_move].user_id
    looker, idler = {1, 2, 3} - {mover}
    evening.step(1)
    evening.do(people.wake, looker)
    evening.now = evening.night.until
    evening.settle()
    assert by_round(evening) == {mover: (10,), looker: (3,), idler: (0,)}
    assert idler - 1 not in evening.night.present


def test_no_word_gives_no_points_and_a_title_needs_two_who_played():
    evening = Evening(3, "boggle", rounds=2)
    evening.silent = {2, 3}
    evening.start().finish()
    assert by_round(evening) == {1: (10, 10), 2: (0, 0), 3: (0, 0)}
    assert points.champions(points.standings(evening.night)) == []


@pytest.mark.parametrize("spoiler", ["leaves", "pastes"])
def test_the_best_score_of_a_round_gives_nothing_to_someone_who(spoiler):
    evening = Evening(3, "boggle").start()
    (table,) = evening.open_tables()
    junk = [f"zz{one}{two}" for one in "bcdfghj" for two in "bcdfghj"] * (spoiler == "pastes")
    words = sorted(words_on(table.state.board))
    for user_id, sent in ((2, words[:1]), (1, words + junk)):
        table = rounds.send(table, Person(user_id, ""), table.game.typed(" ".join(sent), 0))
    evening.tables[table.id], evening.silent = table, {1, 2, 3}
    if spoiler == "leaves":
        evening.do(people.leave, 1)
    assert by_round(evening.play_round()) == {2: (10,), 1: (0,), 3: (0,)}


def test_someone_left_alone_plays_boggle_against_the_computer():
    evening = Evening(2, "boggle").start().do(people.leave, 2).play_round()
    evening.silent = {1}
    evening.play_round()
    assert [seat.user_id for seat in list(evening.tables.values())[-1].seats] == [1, None]
    assert (len(evening.night.rounds[1][0].scores), by_round(evening)[1][1]) == (2, 0)


def test_two_who_delete_their_data_in_one_round_get_nobodys_score():
    evening = Evening(4, "boggle").start()
    evening.silent = {2}
    evening.step()
    (table,) = evening.open_tables()
    for user_id in (1, 2):
        evening.do(people.forget, user_id)
        evening.tables[table.id] = forgetting.without(evening.tables[table.id], user_id)
    evening.silent = {FORGOTTEN}
    (match,) = evening.play_round().night.rounds[0]
    assert (match.scores[1], match.points[:2]) == (0, (0, 0))


@pytest.mark.parametrize(("count", "rules"), [(6, ["race", "paper"]), (7, ["party", "party"])])
def test_seven_or_more_play_party_boggle(count, rules):
    evening = Evening(count, rounds=2)
    evening.night = replace(evening.night, programme=Evening(2).night.programme[::3])
    evening.start().finish()
    assert [table.options["rules"] for table in evening.tables.values()] == rules
    assert [evening.night.planned_at(number).options["rules"] for number in range(2)] == rules


def test_a_round_that_ran_out_while_nobody_could_be_reached_is_dealt_again():
    evening = Evening(2, "boggle").start()
    evening.silent, evening.since = {1, 2}, None
    evening.step(500)
    evening.step(500)
    assert (evening.night.is_cut_off, len(evening.tables)) == (True, 1)
    evening.silent, evening.since = set(), evening.now
    evening.play_round()
    assert (len(evening.tables), sum(evening.night.rounds[0][0].points)) == (2, 10)


def test_the_host_leaves_and_the_next_person_moves_the_night_on():
    evening = Evening(3, "tictactoe").start().do(people.leave, 1).play_round()
    assert by_round(evening)[1] == (0,)
    assert refusal(evening, people.next_round, 3, 1) == "Only the night's host can do that."
    assert refusal(evening, people.next_round, 2, 0) == "That round has already begun."
    assert "host or a server manager" in refusal(evening, people.end, 2, is_manager=False)
    assert evening.do(people.next_round, 2, 1).night.phase is Phase.PLAY


def test_ending_a_night_calls_off_its_tables_and_keeps_the_standings():
    evening = Evening(4, "tictactoe").start().play_round().do(people.next_round, 1, 1)
    standings, tables = by_round(evening), evening.open_tables()
    evening.do(people.end, 99, is_manager=True)
    assert [evening.tables[each.id].ending.cause for each in tables] == [Cause.CALLED_OFF] * 2
    assert (by_round(evening), evening.night.matches) == (standings, ())


def test_a_night_takes_two_to_thirty():
    assert refusal(Evening(1), people.start, 1) is people.TOO_FEW
    with pytest.raises(Refused, match="night is full"):
        Evening(31)


def test_someone_who_has_left_gives_up_their_place():
    evening = Evening(30, "tictactoe").start().do(people.leave, 2).join(31)
    with pytest.raises(Refused, match="night is full"):
        evening.join(2)
    assert len(evening.do(people.leave, 3).join(2).night.present) == 30


def test_a_night_to_which_too_few_come_waits_half_an_hour_for_a_second():
    evening = Evening(3, starts_in=60)
    evening.now = 55 * 60
    evening.settle()
    evening.do(people.wake, 1).step(20 * 60)
    waiting = evening.night
    assert evening.do(people.wake, 2).night.matches[0].people == (0, 1)
    evening.night, evening.now = waiting, deadlines.next_event_at(waiting)
    evening.settle()
    assert (evening.night.phase, evening.now) == (Phase.LAPSED, 90 * 60)


def test_a_night_that_everyone_has_left_ends_after_an_hour():
    evening = Evening(2, "tictactoe").start().do(people.leave, 1).do(people.leave, 2).finish()
    assert (evening.night.phase, len(evening.night.rounds)) == (Phase.STOPPED, 1)
    assert evening.now > deadlines.DESERTED_SECONDS
    assert points.champions(points.standings(evening.night)) == []


@pytest.mark.parametrize("since", [None, 5000.0], ids=["out of reach", "bot down"])
def test_time_in_which_nobody_could_act_is_given_back(since):
    evening = Evening(3, "chinesepoker").start()
    limit = evening.night.until
    evening.now, evening.since = 5000.0, since
    evening.settle()
    evening.since = 5000.0
    evening.settle()
    assert (evening.night.until, evening.night.overtime) == (5000 + limit, False)
