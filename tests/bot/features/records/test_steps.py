"""Who is counted and rated when a table ends."""

import pytest
from msgspec.structs import replace

from bot.features.records.model import Outcome, Stake
from bot.features.records.steps.results import result_of
from bot.store.ids import FORGOTTEN
from bot.tables.table import Cause, Ending, Presence, Seat, Table
from games.core import MOST_MISSES, Feat, Level
from games.registry import GAMES

WIN, LOSS, TIE = Outcome
FULL, NO_GAIN, HINTED, UNRATED, DISQUALIFIED = Stake
ANN, BOB, CAT, COMPUTER = 1, 2, 3, None


def ended(game, seats, ending, state=(), host=ANN):
    settings = {"level": Level.HARD, "options": {}, "turn_seconds": 60, "reminders": True}
    place = {"id": 1, "guild_id": 5, "channel_id": 6, "host": host, "touched_at": 0}
    return Table(game_name=game, seats=seats, state=state, ending=ending, **place, **settings)


def counted(table):
    finish = result_of(table)
    return finish and {
        each.user_id: (each.outcome, each.stake) for each in finish.entrants if each.user_id
    }


@pytest.mark.parametrize("presence", [Presence.QUIT, Presence.AWAY])
@pytest.mark.parametrize(("moves", "stake"), [(0, NO_GAIN), (1, NO_GAIN), (2, FULL)])
def test_beating_someone_who_hardly_played_earns_nothing(presence, moves, stake):
    seats = (Seat(ANN), Seat(BOB, presence=presence, moves=moves))
    table = ended("tictactoe", seats, Ending(Cause.RESIGNED, (0,)))
    assert counted(table) == {ANN: (WIN, stake), BOB: (LOSS, FULL)}


@pytest.mark.parametrize(
    ("winners", "expected"),
    [((0,), (WIN, HINTED)), ((0, 1), (TIE, HINTED)), ((1,), (LOSS, FULL))],
)
def test_a_hint_takes_away_the_gain_and_not_the_loss(winners, expected):
    table = ended("blackjack", (Seat(ANN, hinted=True), Seat()), Ending(Cause.PLAYED, winners))
    assert counted(table) == {ANN: expected}


def test_a_seat_that_a_computer_won_for_a_quitter_is_lost_like_the_others():
    seats = (Seat(ANN), Seat(BOB, presence=Presence.QUIT), Seat(CAT))
    finish = result_of(ended("chinesepoker", seats, Ending(Cause.PLAYED, (1,))))
    assert {(each.outcome, each.place) for each in finish.entrants} == {(LOSS, 1)}


def test_a_game_is_rated_at_the_level_at_which_its_computer_really_played():
    table = ended("chinesepoker", (Seat(ANN), Seat(), Seat()), Ending(Cause.PLAYED, (0,)))
    assert result_of(table).level is Level.HARD
    assert result_of(replace(table, weakened_to=Level.NORMAL)).level is Level.NORMAL


def test_a_conversation_keeps_its_own_records_and_a_called_off_game_has_none():
    table = ended("tictactoe", (Seat(ANN), Seat(BOB)), Ending(Cause.PLAYED, (0,)))
    assert result_of(replace(table, guild_id=0, conversation_id=6)).guild_id == 6
    assert result_of(replace(table, ending=Ending(Cause.CALLED_OFF))) is None


@pytest.fixture
def round_of(monkeypatch):
    """Takes each player's points, all from words of one point, or their whole feat."""
    monkeypatch.setattr(GAMES["boggle"], "feat", lambda feats, seat: feats[seat])
    monkeypatch.setattr(GAMES["boggle"], "has_joined", lambda feats, seat: True)
    for unknown in ("rank", "strength_shown"):
        monkeypatch.setattr(GAMES["boggle"], unknown, lambda feats, seat: None)

    def table(scores, cause=Cause.PLAYED, half_over=False, host=ANN):
        feats = [
            each if isinstance(each, Feat) else Feat(each, "", each) for each in scores.values()
        ]
        seats = tuple(Seat(user_id) for user_id in scores)
        return ended("boggle", seats, Ending(cause, (), half_over), feats, host)

    return table


def test_a_guest_with_fewer_than_three_words_is_left_out(round_of):
    table = round_of({ANN: 1, COMPUTER: 0, BOB: Feat(12, "", 2), CAT: 3})
    assert counted(table) == {ANN: (LOSS, FULL), CAT: (WIN, FULL)}


def test_a_round_in_which_no_person_scored_counts_for_nobody(round_of):
    assert counted(round_of({ANN: 0, COMPUTER: 50})) is None


def test_a_hint_in_a_round_touches_only_whoever_took_it(round_of):
    table = round_of({ANN: 9, COMPUTER: 5, BOB: 9}).with_seat(0, hinted=True)
    assert counted(table) == {ANN: (TIE, HINTED), BOB: (TIE, FULL)}


@pytest.mark.parametrize(
    ("scores", "half_over", "expected"),
    [
        ({ANN: 1, COMPUTER: 0}, False, {ANN: (TIE, UNRATED)}),
        ({ANN: 1, COMPUTER: 2}, False, {ANN: (LOSS, FULL)}),
        ({ANN: 0, COMPUTER: 9, BOB: 50}, True, {ANN: (LOSS, FULL), BOB: (WIN, FULL)}),
        ({ANN: 0, COMPUTER: 9, BOB: 50}, False, {ANN: (LOSS, FULL), BOB: (WIN, UNRATED)}),
        ({ANN: 20, COMPUTER: 1, BOB: 5}, True, {ANN: (TIE, UNRATED), BOB: (LOSS, FULL)}),
    ],
)
def test_a_round_that_was_ended_early(round_of, scores, half_over, expected):
    assert counted(round_of(scores, Cause.STOPPED, half_over)) == expected


@pytest.mark.parametrize(
    ("misses", "expected"),
    [
        (MOST_MISSES, {ANN: (WIN, FULL), BOB: (LOSS, FULL)}),
        (MOST_MISSES + 1, {ANN: (WIN, DISQUALIFIED), BOB: (WIN, FULL)}),
    ],
)
def test_a_pasted_list_is_unrated_and_beats_nobody(round_of, misses, expected):
    assert counted(round_of({ANN: Feat(55, "", 55, misses), COMPUTER: 9, BOB: 20})) == expected


def test_someone_who_deleted_their_data_is_no_opponent(round_of):
    assert counted(round_of({ANN: 5, COMPUTER: 1, FORGOTTEN: 9})) == {ANN: (WIN, FULL)}
