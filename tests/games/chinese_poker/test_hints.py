from collections import Counter
from random import Random

import pytest

from games.cards import Rank
from games.chinese_poker import rules
from games.chinese_poker.baselines import greedy
from games.chinese_poker.computer import choose
from games.chinese_poker.hints import Reason, hint, reason_for
from games.chinese_poker.plays import PASS, Kind, plays_in
from games.core import Level
from tests.games.chinese_poker.positions import move, position, states_in_play, view_of

OTHERS = ("4 4 5 2", "J Q K K")


def test_a_position_always_gets_the_same_hint_and_it_is_a_move_of_hards():
    for view in list(map(view_of, states_in_play(1)))[::4]:
        assert hint(view, Random(1)) == hint(view, Random(2))
        assert hint(view, Random(1)).move == choose(view, Level.HARD, Random(0))


def test_the_hint_against_a_last_card_is_to_block_it():
    view = view_of(position("3 5 6 10 K BJ RJ", "Q", "4 7 8 8 9 J A 2"))
    assert hint(view, Random(0)).reason in (Reason.BLOCKS, Reason.HINDERS)


@pytest.mark.parametrize(
    ("hands", "to_beat", "played", "reason"),
    [
        (("9 9", *OTHERS), None, "9 9", Reason.GOES_OUT),
        (("3 4", *OTHERS), "A", "pass", Reason.ONLY_MOVE),
        (("3 K", "4 5 6", "J Q K"), None, "K", Reason.STARTS_RUN),
        (("3 4 RJ", "5 9 K", "6 8 Q"), None, "3", Reason.FORCES_WIN),
        (("3 9 9 9", *OTHERS), "8", "pass", Reason.KEEPS_SETS),
        (("3 9 9 9 A", *OTHERS), "8", "pass", Reason.SAVES_STRENGTH),
        (("3 9 9", *OTHERS), "8", "pass", Reason.SAVES_PAIRS),
        (("3 6 9 9", "4", "J Q K K"), None, "9 9", Reason.BLOCKS),
        (("3 6 Q", "4", "J Q K K"), None, "Q", Reason.HINDERS),
        (("3 6 7 A A", *OTHERS), None, "A A", Reason.UNBEATABLE),
        (("3 9 9", *OTHERS), None, "3", Reason.LEAVES_ONE_PLAY),
        (("3 6 7 7 7 9 9", "4 4 4 4", "J Q K"), None, "7 7 7 9 9", Reason.SHEDS_FIVE),
        (("3 6 RJ", *OTHERS), None, "RJ", Reason.TOPS_ITS_KIND),
        (("3 6 9", *OTHERS), "5", "6", Reason.SHEDS_LOWEST),
        (("3 6 9", *OTHERS), None, "6", Reason.KEEPS_LOWEST_FOR_LAST),
        (("3 6 9 9", *OTHERS), "5", "9 9", Reason.SHUTS_OUT_SINGLES),
        (("3 6 6 9 9", *OTHERS), None, "6 6", Reason.SHEDS_PAIR),
        (("3 6 9 A", *OTHERS), "5", "A", Reason.DRAWS_HIGH_CARDS),
        (("3 6 9", *OTHERS), None, "9", Reason.BEST_IN_TRIALS),
        (("3 6 9", *OTHERS), "8", "pass", Reason.BEST_IN_TRIALS),
    ],
)
def test_reasons(hands, to_beat, played, reason):
    assert reason_for(view_of(position(*hands, to_beat=to_beat)), move(played)) is reason


def wins_by_following_hints(state, seat):
    while (mover := rules.to_move(state)) is not None:
        view = view_of(state)
        chosen = hint(view, Random(0)).move if mover == seat else greedy(view)
        state = rules.play(state, mover, chosen)
    return rules.winners(state) == (seat,)


def is_true(reason, state, chosen):
    """Check what a reason claims against the whole state, which a hint does not have."""
    view = view_of(state)
    seat, moves, last = view.seat, rules.legal_moves(view), view.to_beat
    after = rules.play(state, seat, chosen)
    kept = after.hands[seat]
    others = [state.hands[(seat + step) % 3] for step in (1, 2)]
    replies = [(hand, play) for hand in others for play in plays_in(hand) if play.beats(chosen)]

    def splits(play):
        left = rules.play(state, seat, play).hands[seat]
        sets = {min(rank, Rank.BLACK_JOKER) for rank in play.ranks}
        return any(min(card.rank, Rank.BLACK_JOKER) in sets for card in left)

    def is_strong(play):
        return play.kind > Kind.PAIR or play.rank >= Rank.ACE

    def exits(play):
        return {
            reply
            for reply in plays_in(view.unseen)
            if len(reply.ranks) in {len(hand) for hand in others} & {1, 2} and reply.beats(play)
        }

    held = Counter(min(card.rank, Rank.BLACK_JOKER) for card in view.hand)
    lone = [play for play in plays_in(view.hand) if held[min(play.rank, Rank.BLACK_JOKER)] == 1]
    whole = [play for play in moves if play != PASS and not splits(play)]
    on_a_single = last and last.play.kind is Kind.SINGLE
    claims = {
        Reason.GOES_OUT: lambda: not kept,
        Reason.ONLY_MOVE: lambda: moves == [chosen],
        Reason.STARTS_RUN: lambda: not replies and wins_by_following_hints(after, seat),
        Reason.FORCES_WIN: lambda: wins_by_following_hints(after, seat),
        Reason.KEEPS_SETS: lambda: chosen == PASS and not whole,
        Reason.SAVES_STRENGTH: lambda: chosen == PASS and all(map(is_strong, whole)),
        Reason.SAVES_PAIRS: lambda: (
            chosen == PASS and on_a_single and all(is_strong(p) or p.kind > 1 for p in whole)
        ),
        Reason.BLOCKS: lambda: (
            min(map(len, others)) <= 2
            and not any(len(hand) == len(play.ranks) <= 2 for hand, play in replies)
        ),
        Reason.HINDERS: lambda: exits(chosen) and all(exits(chosen) <= exits(m) for m in moves),
        Reason.UNBEATABLE: lambda: not replies,
        Reason.LEAVES_ONE_PLAY: lambda: any(len(p.ranks) == len(kept) for p in plays_in(kept)),
        Reason.SHEDS_FIVE: lambda: len(kept) == len(view.hand) - 5,
        Reason.TOPS_ITS_KIND: lambda: all(play.kind > chosen.kind for _, play in replies),
        Reason.SHEDS_LOWEST: lambda: chosen == min(set(lone) & set(moves)),
        Reason.KEEPS_LOWEST_FOR_LAST: lambda: chosen == lone[1] and lone[0] in moves,
        Reason.SHUTS_OUT_SINGLES: lambda: on_a_single and chosen.kind is Kind.PAIR,
        Reason.SHEDS_PAIR: lambda: len(chosen.ranks) == 2 and max(plays_in(kept)).beats(chosen),
        Reason.DRAWS_HIGH_CARDS: lambda: all(is_strong(p) or p.kind > 1 for _, p in replies),
        Reason.DENIES_LEAD: lambda: view_of(rules.play(state, seat, PASS)).to_beat is None,
        Reason.BEST_IN_TRIALS: lambda: True,
    }
    return claims[reason]()


@pytest.mark.parametrize("games", [2, pytest.param(40, marks=pytest.mark.slow)])
def test_the_reason_for_any_legal_move_is_true(games):
    given = Counter()
    for state in states_in_play(games):
        for chosen in rules.legal_moves(view_of(state)):
            reason = reason_for(view_of(state), chosen)
            given[reason] += 1
            assert is_true(reason, state, chosen), (reason, chosen)
    assert len(given) >= (len(Reason) if games > 2 else 10)


@pytest.mark.slow
def test_few_hints_give_only_the_generic_reason():
    views = [view for view in map(view_of, states_in_play(10)) if len(rules.legal_moves(view)) > 1]
    given = Counter(hint(view, Random(0)).reason for view in views)
    assert given[Reason.BEST_IN_TRIALS] < len(views) / 4
