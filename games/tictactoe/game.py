"""Tic Tac Toe, as the tables see it."""

from random import Random

from games.core import Game, Level, Options, SecondTry
from games.tictactoe import computer, hints, review, rules
from games.tictactoe.review import Slip
from games.tictactoe.rules import Position


class TicTacToe(Game[Position, Position, int]):
    name = "tictactoe"
    seats = 2
    state_type = Position
    move_type = int
    default_level = Level.HARD
    games_per_round = 2
    has_review = review_skips_turns = True

    choose = staticmethod(computer.choose)
    hint = staticmethod(hints.hint)
    review = review_skipping = staticmethod(review.review)

    def start(self, options: Options, rng: Random, now: float) -> Position:
        return Position()

    def usual_seconds(self, options: Options) -> int:
        return 45

    def to_move(self, state: Position) -> int | None:
        return rules.to_move(state.board)

    def play(self, state: Position, seat: int, move: int) -> Position:
        return rules.play(state, seat, move)

    def winners(self, state: Position) -> tuple[int, ...] | None:
        return rules.winners(state.board)

    def view(self, state: Position, seat: int | None, *, over: bool = False) -> Position:
        return state

    def legal_moves(self, view: Position) -> list[int]:
        return [] if rules.winners(view.board) else rules.free_squares(view.board)

    def forced_move(self, view: Position) -> int | None:
        squares = self.legal_moves(view)
        return squares[0] if len(squares) == 1 else None

    def second_try(self, state: Position, review: tuple[Slip, ...], turn: int) -> SecondTry | None:
        slip = next((each for each in review if each.number == turn + 1), None)
        return slip and SecondTry(Position(slip.board, state.moves[:turn]), slip.keeping)
