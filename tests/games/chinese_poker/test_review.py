import pytest
from msgspec.structs import replace

from games.cards import DECK, JOKERS
from games.chinese_poker import estimates, rules
from games.chinese_poker.hints import Hint, Reason
from games.chinese_poker.plays import PASS
from games.chinese_poker.review import review
from tests.games.chinese_poker.positions import move, ranks, states_in_play

STRONG = "3 4 J J J J Q Q Q Q K K K K 2 2 2 2"
RIVAL = "5 5 5 5 6 6 6 6 7 7 7 7 8 8 8 8 9 9"
WEAK = "3 3 4 4 5 5 6 6 7 7 8 9 10 J Q K A 2"


def dealt(*hands):
    deck = list(DECK + JOKERS)
    held = []
    for text in hands:
        cards = [deck.pop([card.rank for card in deck].index(rank)) for rank in ranks(text)]
        held.append(tuple(sorted(cards)))
    return rules.State((*held, tuple(deck)), first_leader=0)


def played(state, *moves):
    for text in moves:
        state = rules.play(state, rules.to_move(state), move(text))
    return state


def test_a_game_that_ended_at_the_deal_still_rates_the_deal():
    strong = review(dealt(STRONG, RIVAL), 0)
    weak = review(dealt("3 4 5 6 7 8 8 8 9 9 10 10 J J Q Q K K", WEAK), 1)
    assert strong.chances[0] > 0.9
    assert strong.deal > 0.95
    assert weak.chances[0] < 0.25
    assert weak.deal < 0.4
    assert len(strong.chances) == 1
    assert not strong.turning_points


@pytest.mark.slow
def test_passing_up_the_win_is_a_turning_point_and_taking_it_is_not():
    state = dealt(STRONG, RIVAL)
    for bomb in ("J J J J", "Q Q Q Q", "K K K K"):
        state = played(state, bomb, "pass", "pass")
    state = played(state, "3", "9", "pass")
    for bomb in ("5 5 5 5", "6 6 6 6", "7 7 7 7", "8 8 8 8"):
        state = played(state, "pass", bomb, "pass")
    won = review(played(state, "2 2 2 2", "pass", "pass", "4"), 0)
    assert len(state.history) not in [point.turn for point in won.turning_points]
    assert won.chances[-5:] == (1,) * 5
    lost = review(played(state, "pass", "9"), 0)
    point = lost.turning_points[-1]
    assert (point.turn, point.move) == (len(state.history), PASS)
    assert point.better == Hint(move("2 2 2 2"), Reason.STARTS_RUN)
    assert lost.chances[point.turn] == 1
    assert lost.chances[point.turn + 1] < 0.7
    assert not lost.is_well_played
    assert lost.chances[-1] == 0


def test_a_review_is_the_same_each_time_and_wherever_the_unseen_cards_were():
    state = list(states_in_play(1))[3]
    first, second = state.hands[1], state.hands[2]
    swapped = tuple(sorted(first[3:] + second[:3])), tuple(sorted(second[3:] + first[:3]))
    assert review(state, 0) == review(replace(state, hands=(state.hands[0], *swapped)), 0)


def test_a_chance_owes_nothing_to_the_turns_after_it():
    views = [rules.view(state, 1) for state in states_in_play(1)][-8:]
    alone = [estimates.chances([view])[0] for view in views]
    assert estimates.chances(views) == pytest.approx(alone, abs=0.02)
