"""Check the Blackjack review's chances against games that are really dealt and played.

Run it as `python -m tools.training.blackjack_review`. For each of some decisions from games
between hard computers, it deals the unseen cards again and again, keeps the deals in which the
opponent would have made the same moves, and plays each possible move out.
"""

import time
from math import sqrt
from random import Random

from games.blackjack import rules
from games.blackjack.computer import choose
from games.blackjack.review import Decision, review
from games.blackjack.rules import Hand, Move, Rules, State
from games.cards import DECK, shuffled
from games.core import Level

GAMES = 12
PLAYOUTS = 3000


def next_turn(state: State, rng: Random) -> State:
    seat, turns = rules.to_move(state), len(state.history)
    assert seat is not None
    while len(state.history) == turns:  # setting an ace is no turn
        state = rules.play(state, seat, choose(rules.view(state, seat), Level.HARD, rng))
    return state


def played_out(state: State, rng: Random) -> State:
    while rules.to_move(state) is not None:
        state = next_turn(state, rng)
    return state


def looking_alike(game: State, seat: int, decision: Decision, rng: Random) -> State:
    """Deal a position that the seat could not tell from the one in which it decided."""
    own = decision.cards
    turns = [at for at, (mover, _) in enumerate(game.history) if mover == seat]
    history = game.history[: turns[len(own) - 2]]
    unseen = [card for card in DECK if card not in own]
    while True:
        deck = shuffled(unseen, rng)
        if game.misdeals and rules.low_total(deck[:2], game.rules) > rules.LIMIT:
            continue
        hands = [Hand(deck[:2]), Hand(deck[:2])]
        hands[seat] = Hand(own[:2])
        draws = {seat: iter(own[2:]), 1 - seat: iter(deck[2:])}
        drawn = [next(draws[mover]) for mover, move in history if move is Move.HIT]
        state = State(game.rules, (*drawn, *draws[1 - seat]), tuple(hands))
        for turn in history:
            state = rules.play(state, *turn) if turn[0] == seat else next_turn(state, rng)
            if state.history[-1] != turn:
                break
        else:
            return state


def sampled(
    game: State, seat: int, decision: Decision, playouts: int, rng: Random
) -> dict[Move, float]:
    """Return the percentage of games won after each move, a tie counting half."""
    wins = dict.fromkeys(decision.percents, 0.0)
    for _ in range(playouts):
        state = looking_alike(game, seat, decision, rng)
        for move in wins:
            after = rules.play(state, seat, move)
            after = rules.play(after, seat, Move.STAND) if move is Move.ACE_LOW else after
            winners = rules.winners(played_out(after, rng)) or ()
            wins[move] += (seat in winners) / len(winners)
    return {move: 100 * won / playouts for move, won in wins.items()}


def main() -> None:
    rng, errors, seconds = Random(1), [], []
    for number in range(2 * GAMES):
        game, seat = played_out(rules.deal([*Rules][number // GAMES], rng), rng), number % 2
        for decision in review(game, seat).decisions:
            found = sampled(game, seat, decision, PLAYOUTS, rng)
            errors += (found[move] - shown for move, shown in decision.percents.items())
    for number in range(400):
        game = played_out(rules.deal([*Rules][number % 2], rng), rng)
        started = time.process_time()
        review(game, number // 2 % 2)
        seconds.append(time.process_time() - started)
    spread = sqrt(sum(error**2 for error in errors) / len(errors))
    print(f"{len(errors)} chances, each against {PLAYOUTS:,} playouts, in percentage points:")
    print(f"  mean error {sum(errors) / len(errors):+.2f}, root mean square {spread:.2f}")
    print(f"  sampling alone gives up to {50 / sqrt(PLAYOUTS):.2f}")
    print(f"CPU for a review: mean {sum(seconds) / len(seconds):.3f} s, most {max(seconds):.2f} s")


if __name__ == "__main__":
    main()
