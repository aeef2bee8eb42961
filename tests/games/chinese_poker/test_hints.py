from collections import Counter
from random import Random

import pytest

from games.chinese_poker import rules
from games.chinese_poker.computer import choose
from games.chinese_poker.hints import Reason, hint, reason_for
from games.chinese_poker.plays import PASS, plays_in
from games.core import Level
from tests.games.chinese_poker.positions import move, position, states_in_play, view_of


def test_a_hint_is_the_move_that_hard_would_make():
    for view in map(view_of, states_in_play(1)):
        chosen = choose(view, Level.HARD, Random(1))
        assert hint(view, Random(1)) == (chosen, reason_for(view, chosen))


@pytest.mark.parametrize(
    ("hands", "to_beat", "played", "reason"),
    [
        (("9 9", "4 5 6", "J Q K"), None, "9 9", Reason.GOES_OUT),
        (("3 4", "4 5 6", "J Q K"), "A", "pass", Reason.ONLY_MOVE),
        (("3 K", "4 5 6", "J Q K"), None, "K", Reason.UNBEATABLE),
        (("3 RJ", "4", "4"), None, "RJ", Reason.UNBEATABLE),
        (("3 RJ", "4 5 6", "4 Q K"), None, "RJ", Reason.BEST_IN_TRIALS),
        (("3 Q", "4 5", "J Q K"), None, "Q", Reason.BLOCKS),
        (("3 Q", "4 5", "J Q K"), None, "3", Reason.SHEDS_LOWEST),
        (("3 9 9 9", "4 5 6", "J Q K"), "8", "pass", Reason.KEEPS_SETS),
        (("3 9 9", "4 5 6", "J Q K"), "8", "pass", Reason.BEST_IN_TRIALS),
    ],
)
def test_reasons(hands, to_beat, played, reason):
    assert reason_for(view_of(position(*hands, to_beat=to_beat)), move(played)) is reason


def true_reasons(state, chosen):
    """Worked out from the whole state, which a hint does not have."""
    view = view_of(state)
    moves = rules.legal_moves(view)
    others = [hand for seat, hand in enumerate(state.hands) if seat != view.seat]

    def splits(play):
        kept = rules.play(state, view.seat, play).hands[view.seat]
        return any(card.rank in play.ranks for card in kept)

    is_beaten = any(reply.beats(chosen) for hand in others for reply in plays_in(hand))
    return {
        Reason.GOES_OUT: rules.winners(rules.play(state, view.seat, chosen)) is not None,
        Reason.ONLY_MOVE: moves == [chosen],
        Reason.UNBEATABLE: not is_beaten,
        Reason.BLOCKS: min(map(len, others)) <= 2 and chosen not in (moves[0], PASS),
        Reason.SHEDS_LOWEST: chosen == moves[0] != PASS,
        Reason.KEEPS_SETS: chosen == PASS and all(map(splits, moves[:-1])),
    }


def test_the_reason_for_any_legal_move_is_true():
    given = Counter()
    for state in states_in_play(20):
        for chosen in rules.legal_moves(view_of(state)):
            reason = reason_for(view_of(state), chosen)
            given[reason] += 1
            assert reason is Reason.BEST_IN_TRIALS or true_reasons(state, chosen)[reason]
    assert set(given) == set(Reason)
