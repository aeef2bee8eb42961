"""Boggle, as the tables see it."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import ClassVar

from msgspec.structs import replace

from games.boggle import computer, dice, hints, ranks, review, rules, together
from games.boggle.dictionary import builtin, is_loaded
from games.boggle.languages import ENGLISH, LANGUAGES, SPANISH
from games.boggle.rules import FormOpened, Move, Sheet, State, View, Words
from games.boggle.solver import words_on
from games.boggle.typed import words_in
from games.core import Feat, Option, Options, Reception, Round

ROUND_SECONDS = 180
RACE, PAPER, PARTY, TOGETHER = "race", "paper", "party", "together"


class Boggle(Round[State, View, Move]):
    name = "boggle"
    seats = 2
    state_type = State
    move_type = Move
    is_in_overall_rating = True
    strengths = computer.STRENGTHS
    has_review = True
    review_recalls = 4
    options: tuple[Option, ...] = (
        Option("seconds", range(30, 601), ROUND_SECONDS),
        Option("size", dice.SIZES, 4),
        Option("rules", (RACE, PAPER, PARTY, TOGETHER), RACE),
        Option("language", LANGUAGES, ENGLISH),
    )

    crowd_options: ClassVar[Options] = {"rules": PARTY}
    hunt_options: ClassVar[Options] = {"rules": TOGETHER}

    to_move = staticmethod(rules.to_move)
    play = staticmethod(rules.play)
    winners = staticmethod(rules.winners)
    view = staticmethod(rules.view)
    deadline = staticmethod(rules.deadline)
    tick = staticmethod(rules.tick)
    choose = staticmethod(computer.choose)
    hunt_from = staticmethod(rules.hunt_from)
    with_hint = staticmethod(rules.with_hint)
    hint = staticmethod(hints.hint)
    choose_at = staticmethod(computer.choose_at)
    review = review_recalling = staticmethod(review.review)

    def start(self, options: Options, rng: Random, now: float) -> State:
        language = _language(options)
        board = dice.roll(int(options["size"]), rng, language)
        if self.is_hunt(options):
            state = rules.start(board, together.SECONDS, now, computer=False)
            return replace(state, language=language, hunt=together.Hunt())
        state = rules.start(board, int(options["seconds"]), now, computer=True)
        chosen = rules_of(options)
        return replace(state, language=language, paper=chosen == PAPER, party=chosen == PARTY)

    def start_among(self, people: int, options: Options, rng: Random, now: float) -> State:
        sheets = (Sheet(joined=True),) * people
        return replace(self.start(options, rng, now), sheets=sheets, computer=None)

    def usual_seconds(self, options: Options) -> int:
        return int(options["seconds"])

    def preparation(self, options: Options) -> Callable[[], object] | None:
        language = _language(options)
        return None if is_loaded(language) else partial(builtin, language)

    def legal_moves(self, view: View) -> list[Move]:
        if view.time_up or view.seat == view.computer:
            return []
        words = words_on(view.board, view.language)
        return [Words((word,), view.starts_at) for word in sorted(words)]

    def strength_shown(self, state: State, seat: int) -> float | None:
        """In a race with other people, a score says more about who was quicker."""
        people = sum(sheet.joined for sheet in state.sheets) - (state.computer is not None)
        if people > 1 and not (state.paper or state.party):
            return None
        return computer.strength_shown(rules.view(state, seat), rules.sheet_of(state, seat).score)

    def rank(self, state: State, seat: int) -> int:
        return ranks.standing(rules.sheet_of(state, seat).words, state.board, state.language).rank

    def is_turn(self, move: Move) -> bool:
        return False

    def stop(self, state: State) -> State:
        return replace(state, time_up=True, over=True)

    def has_found(self, state: State, seat: int) -> bool:
        return bool(rules.sheet_of(state, seat).words)

    def postponed(self, state: State, seconds: float) -> State:
        return replace(state, starts_at=state.starts_at + seconds, ends_at=state.ends_at + seconds)

    def is_ordinary(self, options: Options) -> bool:
        options = self.with_defaults(options)
        is_larger = int(options["seconds"]) > ROUND_SECONDS or int(options["size"]) > 4
        return not is_larger and rules_of(options) != PARTY  # Party rules double some words.

    def is_half_over(self, state: State, now: float) -> bool:
        return now >= (state.starts_at + state.ends_at) / 2

    def takes_chat(self, options: Options) -> bool:
        return rules_of(options) in (RACE, TOGETHER)

    def reception(self, state: State, seat: int, move: Move) -> Reception:
        assert isinstance(move, Words)
        return rules.reception(state, seat, move)

    def typed(self, text: str, sent_at: float, *, overheard: bool = False) -> Move:
        return Words(_typed_words(text), sent_at, overheard=overheard)

    def form_opened(self, now: float) -> Move:
        return FormOpened(now)

    def form_sent(self, text: str, opened_at: float, sent_at: float) -> Move:
        return Words(_typed_words(text), sent_at, opened_at)

    def has_joined(self, state: State, seat: int) -> bool:
        return rules.sheet_of(state, seat).joined

    def best_word(self, state: State, seat: int) -> str:
        dictionary = builtin(state.language)
        sayable = filter(dictionary.is_sayable, _scored(state, seat))
        return dictionary.spelling(max(sayable, key=len, default=""))

    def feat(self, state: State, seat: int) -> Feat | None:
        sheet = rules.sheet_of(state, seat)
        if not sheet.joined:
            return None
        scored = _scored(state, seat)
        longest = builtin(state.language).spelling(max(scored, key=len, default=""))
        return Feat(rules.worth(state).total(scored), longest, len(scored), len(sheet.misses))


def rules_of(options: Options) -> str:
    return str(options.get("rules", RACE))


def _scored(state: State, seat: int) -> list[str]:
    cancelled = rules.worth(state).cancelled
    return [word for word in rules.sheet_of(state, seat).words if word not in cancelled]


def _language(options: Options) -> str:
    """Tables stored before there were other languages have no such option."""
    return str(options.get("language", ENGLISH))


def _typed_words(text: str) -> tuple[str, ...]:
    """Split text into words as Spanish, to keep any Ñ. Other languages' rules make it an N."""
    return tuple(words_in(text, SPANISH))
