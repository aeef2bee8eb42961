from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from games.blackjack import strategy
from games.blackjack.computer import choose
from games.blackjack.hints import Reason, hint
from games.blackjack.rules import (
    TURN_MOVES,
    Move,
    Rules,
    deal,
    legal_moves,
    play,
    to_move,
    total,
    view,
    winners,
)
from games.cards import Card, Rank, Suit, shuffled
from games.core import Level
from tests.games.blackjack.hands import dealt


def positions(games):
    """Yield positions that careless people reach, aces set low included, with the seat to move."""
    rng = Random(1)
    for game in range(games):
        state = deal(list(Rules)[game % 2], rng)
        while (seat := to_move(state)) is not None:
            yield state, seat
            state = play(state, seat, rng.choice(legal_moves(view(state, seat))))


def turn(state, seat, level, rng):
    """Return the computer's moves up to the one that ends its turn."""
    moves = []
    while not moves or moves[-1] not in TURN_MOVES:
        assert len(moves) < 2, "the ace was set twice"
        moves.append(choose(view(state, seat), level, rng))
        state = play(state, seat, moves[-1])
    return tuple(moves)


@pytest.fixture
def mixed_soft_21(monkeypatch):
    """A table that sometimes counts the ace as 1, which the shipped ones never find best."""
    row = strategy.policy(Rules.HOUSE, 0, 2, False)
    row = replace(row, hit_soft=(*row.hit_soft[:-1], 20), stand_on_eleven=50)
    monkeypatch.setattr(strategy, "policy", lambda *_: row)
    return dealt("A 10")


@pytest.mark.parametrize("level", Level)
def test_it_takes_over_any_hand_with_legal_moves_and_no_loop(level):
    rng = Random(2)
    turns = {turn(state, seat, level, rng) for state, seat in positions(400)}
    assert {(Move.HIT,), (Move.STAND,), (Move.ACE_HIGH, Move.STAND)} <= turns


@pytest.mark.parametrize("level", Level)
def test_the_choice_ignores_cards_it_cannot_see(level):
    rng = Random(3)
    for seed, (state, seat) in enumerate(positions(100)):
        other = state.hands[1 - seat]
        unseen, held = shuffled(other.cards + state.deck, rng), len(other.cards)
        hands = [replace(other, cards=unseen[:held])]
        hands.insert(seat, state.hands[seat])
        rearranged = replace(state, hands=tuple(hands), deck=unseen[held:])
        assert turn(state, seat, level, Random(seed)) == turn(rearranged, seat, level, Random(seed))


def test_hard_hits_as_often_as_its_table_says_for_the_opponents_situation():
    rng, rates = Random(4), set()
    for before in ([Move.STAND], [Move.HIT], [Move.HIT, Move.HIT, Move.STAND]):
        state = dealt("2 3", "10 6" if len(before) == 1 else "10 4", on_top="2 2")
        for move in before:
            state = play(state, to_move(state), move)
        row = strategy.policy(Rules.HOUSE, 1, len(state.hands[0].cards), state.hands[0].stood)
        hits = sum(choose(view(state, 1), Level.HARD, rng) is Move.HIT for _ in range(500))
        assert hits / 5 == pytest.approx(row.hit_percent(16, soft=False), abs=6)
        rates.add(hits)
    assert len(rates) > 1


def test_a_mixed_ace_choice_keeps_its_odds_across_the_two_moves(mixed_soft_21):
    rng = Random(5)
    turns = Counter(turn(mixed_soft_21, 0, Level.HARD, rng) for _ in range(1000))
    expected = {(Move.HIT,): 200, (Move.STAND,): 400, (Move.ACE_LOW, Move.STAND): 400}
    assert turns == pytest.approx(expected, abs=50)


def test_the_hint_for_a_low_ace_names_the_bust_it_beats(mixed_soft_21):
    hints = (hint(view(mixed_soft_21, 0), Random(seed)) for seed in range(20))
    assert (Move.ACE_LOW, Reason.ELEVEN_BEATS_BUST, 12 / 50) in hints


@pytest.mark.parametrize(
    ("ranks", "move"),
    [("10 6", Move.HIT), ("10 7", Move.STAND), ("A 5", Move.HIT), ("A 6", Move.STAND)],
)
def test_normal_hits_until_17(ranks, move):
    assert choose(view(dealt(ranks), 0), Level.NORMAL, Random(0)) is move


@pytest.mark.parametrize(
    ("suit", "second", "move"),
    [(Suit.HEARTS, Rank.NINE, Move.HIT), (Suit.SPADES, Rank.TWO, Move.STAND)],
)
def test_easy_is_rash_on_a_red_card_and_timid_on_a_black_one(suit, second, move):
    state = dealt("")
    hand = replace(state.hands[0], cards=(Card(Rank.TEN, suit), Card(second, suit)))
    seen = view(replace(state, hands=(hand, state.hands[1])), 0)
    assert choose(seen, Level.EASY, Random(0)) is move


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])
def test_easy_loses_to_the_other_levels(level):
    """`hard` is too little ahead of `normal` for a quick match: test_strategy.py shows that."""
    rng, wins = Random(6), Counter()
    for _ in range(1000):
        start = deal(Rules.HOUSE, rng)
        for levels in ((level, Level.EASY), (Level.EASY, level)):
            state = start
            while (seat := to_move(state)) is not None:
                state = play(state, seat, choose(view(state, seat), levels[seat], rng))
            wins.update(levels[seat] for seat in winners(state))
    assert wins[level] > wins[Level.EASY] + 100


def test_every_hint_is_hards_move_with_a_true_reason_and_the_exact_risk():
    given = set()
    for seed, (state, seat) in enumerate(positions(400)):
        seen, hand = view(state, seat), state.hands[seat]
        move, reason, chance = hint(seen, Random(seed))
        now = total(hand, state.rules)
        unseen = state.deck + state.hands[1 - seat].cards
        then = [total(replace(hand, cards=(*hand.cards, card)), state.rules) for card in unseen]
        true = {
            Reason.OVER: move is Move.STAND and now > 21,
            Reason.CANNOT_BUST: move is Move.HIT and max(then) <= 21,
            Reason.WORTH_THE_RISK: move is Move.HIT and max(then) > 21,
            Reason.TOO_RISKY: move is Move.STAND and now <= 21 < max(then),
            Reason.HIGH_ENOUGH: move is Move.STAND and max(then) <= 21 and min(then) < now,
            Reason.ACE_IS_BETTER_HIGH: move is Move.ACE_HIGH and hand.ace_low,
        }
        assert true[reason], (hand, reason)
        assert chance == sum(each > 21 for each in then) / len(unseen)
        assert move is choose(seen, Level.HARD, Random(seed))
        given.add(reason)
    assert given == set(true)
