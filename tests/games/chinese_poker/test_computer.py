import subprocess
import sys
from random import Random

import pytest
from msgspec.structs import replace

from bot.cli.arena.match import arrange, play
from games.cards import shuffled
from games.chinese_poker import rules
from games.chinese_poker.computer import choose
from games.core import Level
from tests.games.chinese_poker.positions import move, position, states_in_play, view_of

STATES = list(states_in_play(1))[::3]


def with_unseen_cards_rearranged(state, rng):
    view = view_of(state)
    cards = iter(shuffled(view.unseen, rng))
    hands = (
        hand if seat == view.seat else tuple(sorted(next(cards) for _ in hand))
        for seat, hand in enumerate(state.hands)
    )
    return replace(state, hands=tuple(hands))


@pytest.mark.parametrize("level", Level)
def test_a_choice_is_legal_and_ignores_where_the_unseen_cards_are(level):
    for seed, state in enumerate(STATES):
        chosen = choose(view_of(state), level, Random(seed))
        assert chosen in rules.legal_moves(view_of(state))
        other = with_unseen_cards_rearranged(state, Random(seed))
        assert choose(view_of(other), level, Random(seed)) == chosen


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("hand", ["BJ RJ", "4 4 4 BJ RJ", "5 5 5 5"])
def test_every_level_goes_out_when_it_can(level, hand):
    assert choose(view_of(position(hand, "7", "8")), level, Random(0)) == move(hand)


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])
def test_a_forced_win_is_taken(level):
    view = view_of(position("3 RJ", "7", "8 K"))
    assert choose(view, level, Random(0)) == move("RJ")


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])
def test_no_low_single_is_led_to_a_player_with_one_card(level):
    view = view_of(position("3 5 5 6 6", "7", "8 9 K"))
    assert choose(view, level, Random(0)) in (move("5 5"), move("6 6"))


@pytest.mark.parametrize(
    ("stronger", "weaker", "games"),
    [
        pytest.param("hard", "normal", 150, marks=pytest.mark.slow),
        ("normal", "easy", 300),
        ("easy", "random", 30),
    ],
)
def test_the_levels_are_in_order(stronger, weaker, games):
    match = arrange("chinesepoker", [stronger, weaker, weaker], games, 0, None)
    assert play(match, range(games)).wins[0] / games > 0.4


@pytest.mark.parametrize(
    ("hands", "to_beat", "block"),
    [
        (("3 4 5 Q", "J", "6 7 K K"), None, "Q"),
        (("3 4 6 9 A", "10", "7 7 7 7 2"), "5", "A"),
        (("3 4 5 6 6", "10", "7 7 7 7"), "5", "6 6"),
    ],
)
def test_hard_stops_the_next_players_last_card_even_in_a_lost_game(hands, to_beat, block):
    assert choose(view_of(position(*hands, to_beat=to_beat)), Level.HARD, Random(0)) == move(block)


def test_only_hard_loads_numpy():
    script = """
import sys
from random import Random
from bot.screens import chinesepoker
from games.chinese_poker import computer, review, rules
from games.core import Level
state = rules.deal(Random(0))
for level in Level:
    computer.choose(rules.view(state, state.first_leader), level, Random(0))
    print("numpy" in sys.modules)
"""
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert ran.stdout.split() == ["False", "False", "True"]
