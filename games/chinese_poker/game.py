"""Chinese Poker, as the tables see it."""

from random import Random

from games.chinese_poker import computer, hints, replay, rules
from games.chinese_poker.plays import PASS, Play
from games.chinese_poker.rules import State, View
from games.core import Game, Level, Options, SecondTry


class ChinesePoker(Game[State, View, Play]):
    name = "chinesepoker"
    seats = rules.SEATS
    state_type = State
    move_type = Play
    strengths = computer.STRENGTHS
    has_hands = True
    is_in_overall_rating = True
    has_review = review_skips_turns = slow_review = True
    slow_levels = frozenset({Level.HARD})

    to_move = staticmethod(rules.to_move)
    play = staticmethod(rules.play)
    winners = staticmethod(rules.winners)
    view = staticmethod(rules.view)
    legal_moves = staticmethod(rules.legal_moves)
    choose = staticmethod(computer.choose)
    choose_at = staticmethod(computer.choose_at)
    hint = staticmethod(hints.hint)
    review = review_skipping = staticmethod(replay.replay)

    def start(self, options: Options, rng: Random, now: float) -> State:
        return rules.deal(rng)

    def second_try(self, state: State, review: replay.Replay, turn: int) -> SecondTry | None:
        point = next((each for each in review.review.turning_points if each.turn == turn), None)
        return point and SecondTry(rules.rewound(state, turn), point.good_moves)

    def usual_seconds(self, options: Options) -> int:
        return 300

    def cards_left(self, view: View) -> tuple[int, ...]:
        return view.sizes

    def timeout_move(self, view: View, rng: Random) -> Play:
        return PASS if view.to_beat else rules.legal_moves(view)[0]

    def forced_move(self, view: View) -> Play | None:
        return PASS if rules.legal_moves(view) == [PASS] else None
