"""Forced wins, against a search by the rules on every deal that the seat could face."""

from functools import cache
from itertools import combinations
from random import Random

import pytest
from msgspec.structs import replace

from games.cards import DECK, JOKERS
from games.chinese_poker import forced, rules
from games.chinese_poker.computer import choose
from games.chinese_poker.hints import Reason, hint
from games.core import Level
from tests.games.chinese_poker.positions import move, position, view_of, written


def possible_states(state):
    """Make every state that seat 0 cannot tell from this one."""
    unseen = rules.view(state, 0).unseen
    for following in combinations(unseen, len(state.hands[1])):
        previous = tuple(card for card in unseen if card not in following)
        yield replace(state, hands=(state.hands[0], following, previous))


def always_wins(states):
    """Seat 0 must choose one move for all of them, and then learns from each move it sees."""
    if winners := rules.winners(states[0]):
        return winners == (0,)
    seat, outcomes = rules.to_move(states[0]), {}
    for state in states:
        for chosen in rules.legal_moves(view_of(state)):
            outcomes.setdefault(chosen, []).append(rules.play(state, seat, chosen))
    return (all if seat else any)(map(always_wins, outcomes.values()))


@cache
def small_endings():
    rng, deck = Random(0), (DECK + JOKERS)[-18:]
    endings = []
    for _ in range(40):
        cards = rng.sample(deck, 8)
        mine, following = rng.choice([3, 4]), rng.choice([1, 2])
        held = cards[:mine], cards[mine : mine + following], cards[-2:]
        endings.append(position(*map(written, held), to_beat=rng.choice([None, "9", "9 9"])))
    return endings


def test_a_forced_win_is_found_exactly_when_there_is_one_and_hard_keeps_it():
    found = []
    for state in small_endings():
        view, states = view_of(state), list(possible_states(state))
        found.append(forced.winning_move(view, forced.THOROUGHLY))
        assert (found[-1] is not None) == always_wins(states)
        for chosen in {found[-1], choose(view, Level.HARD, Random(0))} if found[-1] else ():
            assert always_wins([rules.play(each, 0, chosen) for each in states])
    assert 5 < found.count(None) < len(found) - 5


def test_a_full_house_that_nobody_can_beat_comes_before_the_last_card():
    view = view_of(position("8 8 K 2 2 2", "4 4 9 A", "5 5 5 J J 7", to_beat="Q"))
    assert choose(view, Level.HARD, Random(0)) == move("2 2 2 8 8")
    assert hint(view, Random(0)) == (move("2 2 2 8 8"), Reason.STARTS_RUN)


@pytest.mark.parametrize(("following", "wins"), [("5 9 K", True), ("K", False)])
def test_the_lead_may_be_given_up_only_if_it_is_sure_to_come_back(following, wins):
    view = view_of(position("3 4 RJ", following, "6 8 Q"))
    assert forced.winning_run(view) is None
    assert (forced.winning_move(view, forced.THOROUGHLY) is not None) == wins
