from random import Random

import pytest

from games.blackjack import rules
from games.blackjack.review import BAD_CALL, review
from games.blackjack.rules import Hand, Move, Rules, State
from games.cards import DECK
from tools.training.blackjack_review import sampled

CARDS = {str(card): card for card in DECK}


def game(first, second, deck, *moves, chosen=Rules.HOUSE, misdeals=True):
    first, second, deck = (tuple(map(CARDS.get, each.split())) for each in (first, second, deck))
    state = State(chosen, deck, (Hand(first), Hand(second)), misdeals=misdeals)
    for move in moves:
        state = rules.play(state, rules.to_move(state), Move(move))
    return state


def test_hitting_on_20_is_a_bad_call_even_when_an_ace_comes():
    (hit, stand) = review(game("10♠ 10♥", "9♣ 9♦", "A♠", "hit", "stand", "stand"), 0).decisions
    assert (hit.best, hit.is_bad_call, str(hit.drawn)) == (Move.STAND, True, "A♠")
    assert (stand.total, stand.cost) == (21, 0)


def test_cards_that_the_player_could_not_see_change_nothing():
    lucky = review(game("10♠ 4♥", "2♣ 3♦", "7♠", "hit"), 0)
    unlucky = review(game("10♠ 4♥", "K♣ 8♦", "K♠", "hit"), 0)
    assert lucky.decisions[0].percents == unlucky.decisions[0].percents


def test_a_move_that_a_hint_may_give_is_never_a_bad_call():
    state = game("K♣ 9♦", "10♥ 7♠", "", "stand", "stand", chosen=Rules.CLASSIC)
    (decision,) = review(state, 1).decisions
    assert decision.cost >= BAD_CALL
    assert not decision.is_bad_call


def test_a_stand_that_was_forced_is_no_decision():
    bust = game("10♠ 4♥", "K♣ 7♦", "K♠", "hit", "stand", "stand")
    assert [decision.made for decision in review(bust, 0).decisions] == [Move.HIT]


def test_standing_with_a_low_ace_is_a_move_of_its_own():
    (decision,) = review(game("A♠ 9♥", "K♣ 7♦", "", "ace1", "stand"), 0).decisions
    assert (decision.made, decision.best) == (Move.ACE_LOW, Move.STAND)


def test_a_game_from_before_misdeals_allows_for_an_opponent_dealt_over_21():
    new, old = (game("10♠ 7♥", "K♣ 7♦", "", "stand", misdeals=each) for each in (True, False))
    chances = [review(each, 0).decisions[0].percents[Move.STAND] for each in (new, old)]
    assert chances[1] >= chances[0] + 3


@pytest.mark.slow
@pytest.mark.parametrize("chosen", Rules)
@pytest.mark.parametrize(
    ("seat", "moves"), [(0, "hit hit stand"), (1, "hit hit stand stand"), (1, "stand stand")]
)
def test_the_chances_are_those_of_games_really_played(chosen, seat, moves):
    state = game("A♠ 4♥", "5♣ 3♦", "2♠ 7♥", *moves.split(), chosen=chosen)
    for decision in review(state, seat).decisions:
        found = sampled(state, seat, decision, 2500, Random(0))
        assert found == pytest.approx(decision.percents, abs=3.5)
