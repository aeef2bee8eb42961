"""Blackjack, as the tables see it."""

from random import Random

from games.blackjack import computer, hints, review, rules
from games.blackjack.rules import Move, Rules, State, View
from games.core import Game, Level, Option, Options


class Blackjack(Game[State, View, Move]):
    name = "blackjack"
    seats = 2
    state_type = State
    move_type = Move
    options = (Option("rules", tuple(each.value for each in Rules), Rules.HOUSE.value),)
    offered_levels = (Level.EASY, Level.NORMAL)
    has_hands = True
    games_per_round = 5
    rating_weight = 0.1
    has_review = review_skips_turns = True

    to_move = staticmethod(rules.to_move)
    play = staticmethod(rules.play)
    winners = staticmethod(rules.winners)
    view = staticmethod(rules.view)
    legal_moves = staticmethod(rules.legal_moves)
    forced_move = staticmethod(rules.forced_move)
    choose = staticmethod(computer.choose)
    hint = staticmethod(hints.hint)
    review = review_skipping = staticmethod(review.review)

    def start(self, options: Options, rng: Random, now: float) -> State:
        return rules.deal(Rules(str(options["rules"])), rng)

    def usual_seconds(self, options: Options) -> int:
        return 25

    def timeout_move(self, view: View, rng: Random) -> Move:
        return Move.STAND

    def is_turn(self, move: Move) -> bool:
        return move in rules.TURN_MOVES
