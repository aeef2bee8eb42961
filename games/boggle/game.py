"""Boggle, as the tables see it."""

from random import Random

from msgspec.structs import replace

from games.boggle import computer, dice, hints, rules
from games.boggle.rules import FormOpened, Move, State, View, Words
from games.boggle.solver import words_on
from games.boggle.typed import words_in
from games.core import Feat, Option, Options, Round

ROUND_SECONDS = 180


class Boggle(Round[State, View, Move]):
    name = "boggle"
    seats = 2
    state_type = State
    move_type = Move
    options: tuple[Option, ...] = (
        Option("seconds", range(30, 601), ROUND_SECONDS),
        Option("size", (4, 5), 4),
    )

    to_move = staticmethod(rules.to_move)
    play = staticmethod(rules.play)
    winners = staticmethod(rules.winners)
    view = staticmethod(rules.view)
    deadline = staticmethod(rules.deadline)
    tick = staticmethod(rules.tick)
    choose = staticmethod(computer.choose)
    hint = staticmethod(hints.hint)

    def start(self, options: Options, rng: Random, now: float) -> State:
        board = dice.roll(int(options["size"]), rng)
        return rules.start(board, int(options["seconds"]), now, computer=True)

    def legal_moves(self, view: View) -> list[Move]:
        if view.time_up or view.seat == view.computer:
            return []
        return [Words((word,), view.starts_at) for word in sorted(words_on(view.board))]

    def is_turn(self, move: Move) -> bool:
        return False

    def stop(self, state: State) -> State:
        return replace(state, time_up=True, over=True)

    def typed(self, text: str, sent_at: float, *, overheard: bool = False) -> Move:
        return Words(tuple(words_in(text)), sent_at, overheard=overheard)

    def form_opened(self, now: float) -> Move:
        return FormOpened(now)

    def form_sent(self, text: str, opened_at: float, sent_at: float) -> Move:
        return Words(tuple(words_in(text)), sent_at, opened_at)

    def feat(self, state: State, seat: int) -> Feat | None:
        sheet = rules.sheet_of(state, seat)
        return Feat(sheet.score, max(sheet.words, key=len, default="")) if sheet.joined else None


class DailyBoggle(Boggle):
    """One person alone, on the board given in the option `board`."""

    name = "daily"
    seats = 1
    options = ()

    def roll(self, rng: Random) -> str:
        return "/".join(dice.roll(4, rng))

    def start(self, options: Options, rng: Random, now: float) -> State:
        board = tuple(str(options["board"]).split("/"))
        return rules.start(board, ROUND_SECONDS, now, computer=False)
