import pytest

from bot.nights import points, programme
from bot.nights.night import Phase
from bot.nights.steps import deadlines, people
from bot.tables.refusals import Refused, Why
from bot.tables.table import Cause
from games.boggle.game import Boggle
from games.registry import GAMES
from games.rounds import Round
from tests.bot.nights.evening import Evening


def refusal(evening, step, *arguments, **keywords):
    with pytest.raises(Refused) as raised:
        evening.do(step, *arguments, **keywords)
    return raised.value.why


def by_round(evening):
    return {each.player + 1: each.by_round for each in points.standings(evening.night)}


@pytest.mark.parametrize("name", GAMES)
def test_every_game_in_the_registry_makes_a_night(name):
    evening = Evening(5, name, rounds=2).start().finish()
    assert evening.night.phase is Phase.FINISHED
    assert all(None not in rounds for rounds in by_round(evening).values())
    matches = sum(map(len, evening.night.rounds))
    assert len(evening.tables) == matches * GAMES[name].games_per_round
    assert {table.ending.cause for table in evening.tables.values()} == {Cause.PLAYED}


def test_a_round_that_cannot_be_dealt_without_its_computer_still_places_the_people(monkeypatch):
    monkeypatch.setattr(Boggle, "start_among", Round.start_among)
    evening = Evening(3, "boggle").start()
    evening.silent = {1, 3}
    evening.play_round()
    (table,) = evening.tables.values()
    assert [seat.user_id for seat in table.seats] == [1, None, 2, 3]
    assert by_round(evening) == {2: (10,), 1: (3,), 3: (3,)}


@pytest.mark.parametrize("seed", range(4))
def test_blackjack_is_five_hands_with_the_start_swapping_and_most_wins_takes_it(seed):
    evening = Evening(2, "blackjack", seed=seed).start().play_round()
    hands = list(evening.tables.values())
    first, second = (seat.user_id for seat in hands[0].seats)
    assert [hand.seats[0].user_id for hand in hands] == [first, second, first, second, first]
    won = [
        hand.seats[winners[0]].user_id for hand in hands if len(winners := hand.ending.winners) == 1
    ]
    lead = won.count(first) - won.count(second)
    worth = 10 if lead > 0 else 0 if lead else 5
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
    evening.night, evening.silent = people.wake(evening.night, 2), set()
    evening.play_round()
    assert by_round(evening)[2][:2] == (0, None)
    assert by_round(evening)[2][2] is not None


def test_a_table_that_is_too_slow_is_finished_at_the_limit():
    evening = Evening(3, "chinesepoker").start()
    limit = programme.time_limit(evening.night.item)
    evening.play_round(seconds=25)
    assert evening.now == limit
    assert max(by_round(evening).values()) == (10,)


def test_the_host_leaves_and_the_next_person_moves_the_night_on():
    evening = Evening(3, "tictactoe").start().do(people.leave, 1).play_round()
    assert by_round(evening)[1] == (0,)
    assert refusal(evening, people.next_round, 3, 1) is Why.NIGHT_HOST_ONLY
    assert refusal(evening, people.next_round, 2, 0) is Why.NOT_A_BREAK
    assert refusal(evening, people.end, 2, is_manager=False) is Why.HOST_OR_MANAGER
    assert evening.do(people.next_round, 2, 1).night.phase is Phase.PLAY


def test_ending_a_night_calls_off_its_tables_and_keeps_the_standings():
    evening = Evening(4, "tictactoe").start().play_round().do(people.next_round, 1, 1)
    standings, tables = by_round(evening), evening.open_tables()
    evening.do(people.end, 99, is_manager=True)
    assert [evening.tables[each.id].ending.cause for each in tables] == [Cause.CALLED_OFF] * 2
    assert (by_round(evening), evening.night.matches) == (standings, ())


def test_a_night_takes_two_to_thirty():
    assert refusal(Evening(1), people.start, 1) is Why.TOO_FEW
    with pytest.raises(Refused, match="FULL"):
        Evening(31)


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
