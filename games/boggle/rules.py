"""A round of Boggle: sheets of words, the clock, and who won."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from games.boggle import together
from games.boggle.board import Board, points, shortest_word, to_letters
from games.boggle.dictionary import builtin
from games.boggle.languages import ENGLISH
from games.boggle.solver import words_on
from games.boggle.together import Hunt, Progress
from games.boggle.typed import plain
from games.core import MOST_MISSES, IllegalMove, Reception, TimeIsUp
from games.wording import _

HOST = 0
COMPUTER = 1
FORM_GRACE = 10.0
IN_FLIGHT = 1.0
"""Seconds that the count waits for messages sent just before the end."""
REFUSALS_KEPT = 30
LONGEST_REFUSAL_KEPT = 25
MOST_MISSES_OVERHEARD = 10
ALWAYS_A_TRY = 2
"""An overheard message of up to this many words gets verdicts on its writer's own sheet."""
LONGEST_TRY = 5


class Verdict(StrEnum):
    ACCEPTED = "accepted"
    TOO_SHORT = "short"
    NOT_A_WORD = "unknown"
    NOT_ON_BOARD = "absent"
    ALREADY_YOURS = "yours"
    TAKEN = "taken"


MISSES = (Verdict.TOO_SHORT, Verdict.NOT_A_WORD, Verdict.NOT_ON_BOARD)
Judged = list[tuple[str, Verdict]]


class Words(Struct, frozen=True, tag=True):
    words: tuple[str, ...]
    sent_at: float
    form_opened_at: float | None = None
    overheard: bool = False


class FormOpened(Struct, frozen=True, tag=True):
    at: float


class Plan(Struct, frozen=True, tag=True):
    """The computer's one move: the words it will find, by seconds into the round."""

    finds: tuple[tuple[float, str], ...]


Move = Words | FormOpened | Plan


class Sheet(Struct, frozen=True, omit_defaults=True):
    words: tuple[str, ...] = ()
    refused: tuple[tuple[str, Verdict], ...] = ()
    joined: bool = False
    form_open: bool = False
    misses: tuple[str, ...] = ()
    """Each different miss is kept, until there is one too many."""

    @property
    def score(self) -> int:
        return sum(map(points, self.words))

    @property
    def is_pasted(self) -> bool:
        """Whether the misses show a pasted list, which cannot win or cancel another's words."""
        return len(self.misses) > MOST_MISSES


class Worth(Struct, frozen=True):
    """What comparing the secret lists did to their words."""

    cancelled: frozenset[str] = frozenset()
    doubled: frozenset[str] = frozenset()

    def of(self, word: str) -> int:
        if word in self.cancelled:
            return 0
        return 2 * points(word) if word in self.doubled else points(word)

    def total(self, words: Iterable[str]) -> int:
        return sum(map(self.of, words))


class State(Struct, frozen=True):
    board: Board
    starts_at: float
    ends_at: float
    sheets: tuple[Sheet, ...]
    computer: int | None
    plan: tuple[tuple[float, str], ...] | None = None
    """These are the computer's finds that are still to come, or None until it has planned."""
    time_up: bool = False
    over: bool = False
    language: str = ENGLISH
    paper: bool = False
    """Whether lists are secret, and a word on two of them scores for neither."""
    party: bool = False
    """Whether lists are secret, and a word on only one of them counts double."""
    hunt: Hunt | None = None


class View(Struct, frozen=True):
    board: Board
    seat: int | None
    starts_at: float
    ends_at: float
    scores: tuple[int | None, ...]
    """A score is None if the seat has not joined in.

    With secret lists, others' are 0 until the end.
    """
    counts: tuple[int, ...]
    words: tuple[tuple[str, ...], ...]
    """The computer and the people see nothing of each other's words until the end.
    With secret lists nobody does."""
    refused: tuple[tuple[str, Verdict], ...]
    computer: int | None
    time_up: bool
    language: str = ENGLISH
    paper: bool = False
    party: bool = False
    worth: Worth = Worth()
    """This stays empty until the round is over."""
    pasted: tuple[int, ...] = ()
    """The seats that have had too many misses."""
    misses: int = 0
    hunt: Progress | None = None

    @property
    def is_secret(self) -> bool:
        return self.paper or self.party


def start(board: Board, seconds: int, now: float, *, computer: bool) -> State:
    sheets = (Sheet(joined=True),) * (2 if computer else 1)
    return State(board, now, now + seconds, sheets, COMPUTER if computer else None)


def missing(state: State) -> frozenset[str]:
    """Return the words that a hunt still needs."""
    wanted = together.required(state.board, state.language)
    return wanted.difference(*(sheet.words for sheet in state.sheets))


def _has_clock(state: State) -> bool:
    return state.hunt is None or not state.hunt.is_alone


def to_move(state: State) -> int | None:
    return state.computer if state.plan is None and not state.over else None


def worth(state: State) -> Worth:
    if not (state.paper or state.party):
        return Worth()
    fair = (sheet for sheet in state.sheets if not sheet.is_pasted)
    finders = Counter(word for sheet in fair for word in sheet.words)
    if state.paper:
        return Worth(cancelled=frozenset(word for word, count in finders.items() if count > 1))
    return Worth(doubled=frozenset(word for word, count in finders.items() if count == 1))


def _scores(state: State) -> tuple[int | None, ...]:
    total = worth(state).total
    return tuple(total(sheet.words) if sheet.joined else None for sheet in state.sheets)


def winners(state: State) -> tuple[int, ...] | None:
    if not state.over:
        return None
    if state.hunt:
        return ()
    scores = {
        seat: score
        for seat, score in enumerate(_scores(state))
        if score is not None and not state.sheets[seat].is_pasted
    }
    return tuple(seat for seat, score in scores.items() if score == max(scores.values()))


def view(state: State, seat: int | None, *, over: bool = False) -> View:
    own = Sheet() if seat is None else sheet_of(state, seat)
    secret = (state.paper or state.party) and not over
    is_computer = seat is not None and seat == state.computer

    def may_read(at: int) -> bool:
        return at == seat if secret else over or (at == state.computer) == is_computer

    unscored = (0 if sheet.joined else None for sheet in state.sheets)
    return View(
        board=state.board,
        seat=seat,
        starts_at=state.starts_at,
        ends_at=state.ends_at,
        scores=tuple(unscored) if secret else _scores(state),
        counts=tuple(len(sheet.words) for sheet in state.sheets),
        words=tuple(sheet.words if may_read(at) else () for at, sheet in enumerate(state.sheets)),
        refused=own.refused,
        computer=state.computer,
        time_up=state.time_up,
        language=state.language,
        paper=state.paper,
        party=state.party,
        worth=Worth() if secret else worth(state),
        pasted=tuple(at for at, sheet in enumerate(state.sheets) if sheet.is_pasted),
        misses=len(own.misses),
        hunt=_progress(state),
    )


def _progress(state: State) -> Progress | None:
    if state.hunt is None:
        return None
    wanted = together.required(state.board, state.language)
    return together.progress(state.hunt, wanted, missing(state))


def sheet_of(state: State, seat: int) -> Sheet:
    return state.sheets[seat] if seat < len(state.sheets) else Sheet()


def _with_sheet(state: State, seat: int, sheet: Sheet) -> State:
    sheets = [*state.sheets, *[Sheet()] * (seat + 1 - len(state.sheets))]
    sheets[seat] = sheet
    return replace(state, sheets=tuple(sheets))


def verdicts(seen: View, words: tuple[str, ...]) -> Judged:
    """Return the verdict that each word would get if the view's seat sent them now, in order."""
    on_board, dictionary = words_on(seen.board, seen.language), builtin(seen.language)
    mine = {word for at, held in enumerate(seen.words) if at == seen.seat for word in held}
    taken = {word for at, held in enumerate(seen.words) if at != seen.computer for word in held}
    judged = []
    for word in (plain(word, seen.language) for word in words):
        if len(word) < shortest_word(seen.board):
            verdict = Verdict.TOO_SHORT
        elif word not in on_board:
            verdict = Verdict.NOT_ON_BOARD if word in dictionary else Verdict.NOT_A_WORD
        elif word in mine:
            verdict = Verdict.ALREADY_YOURS
        elif word in taken and not seen.is_secret:
            verdict = Verdict.TAKEN
        else:
            verdict = Verdict.ACCEPTED
            mine.add(word)
        judged.append((word, verdict))
    return judged


def _looks_like_a_try(board: Board, judged: Judged) -> bool:
    """Tell whether text is a few words that use only the board's letters, as talk seldom does."""
    letters, words = set(to_letters("".join(board))), [word for word, _verdict in judged]
    is_short = 0 < len(words) <= LONGEST_TRY
    return is_short and all(len(word) > 2 and letters.issuperset(word) for word in words)


def _is_chatter(move: Words, judged: Judged, board: Board) -> bool:
    """Tell whether overheard text is mere talk.

    Its misses are never counted, so text that is mostly misses must not score either.
    """
    accepted = sum(verdict is Verdict.ACCEPTED for _word, verdict in judged)
    missed = sum(verdict in MISSES for _word, verdict in judged)
    if not move.overheard:
        return False
    if accepted:
        return missed > max(accepted, MOST_MISSES_OVERHEARD)
    return not (0 < len(judged) <= ALWAYS_A_TRY or _looks_like_a_try(board, judged))


def reception(state: State, seat: int, move: Words) -> Reception:
    judged = verdicts(view(state, seat), tuple(dict.fromkeys(move.words)))
    met = {verdict for _word, verdict in judged}
    if Verdict.ACCEPTED in met and not _is_chatter(move, judged, state.board):
        return Reception.ALL_SCORED if len(met) == 1 else Reception.SOME_SCORED
    if move.overheard and not _looks_like_a_try(state.board, judged):
        return Reception.CHATTER
    return Reception.TAKEN if met and met.isdisjoint(MISSES) else Reception.WRONG


def _send(state: State, seat: int, move: Words) -> State:
    by_form = move.form_opened_at is not None
    opened_in_time = move.form_opened_at is not None and move.form_opened_at < state.ends_at
    ends_at = state.ends_at + (FORM_GRACE if opened_in_time else 0)
    if move.sent_at >= ends_at and _has_clock(state):
        raise TimeIsUp(_("Sorry, those words came after time was up."))
    judged = verdicts(view(state, seat), move.words)
    accepted = tuple(word for word, verdict in judged if verdict is Verdict.ACCEPTED)
    if _is_chatter(move, judged, state.board):
        return state
    refused = [
        (word[:LONGEST_REFUSAL_KEPT], verdict)
        for word, verdict in judged
        if verdict is not Verdict.ACCEPTED
    ]
    is_counted = not move.overheard and not state.hunt  # a day of honest guesses has many misses
    missed = [word for word, verdict in refused if verdict in MISSES and is_counted]
    sheet = sheet_of(state, seat)
    sheet = Sheet(
        words=sheet.words + accepted,
        refused=tuple(dict([*sheet.refused, *refused]).items())[-REFUSALS_KEPT:],
        joined=sheet.joined or bool(accepted),
        form_open=sheet.form_open and not by_form,
        misses=tuple(dict.fromkeys([*sheet.misses, *missed]))[: MOST_MISSES + 1],
    )
    return _hunted(_with_sheet(state, seat, sheet), seat, accepted)


def _hunted(state: State, seat: int, accepted: tuple[str, ...]) -> State:
    if state.hunt is None:
        return state
    wanted = together.required(state.board, state.language)
    hunt = together.with_finds(state.hunt, seat, (word for word in accepted if word in wanted))
    is_done = not missing(state)
    return replace(state, hunt=hunt, time_up=state.time_up or is_done, over=is_done)


def hunt_from(state: State, seat: int, now: float) -> State:
    """Return one person's hunt of a round's board, with the words that they had found."""
    sheet = Sheet(words=sheet_of(state, seat).words, joined=True)
    hunt = Hunt(is_alone=True)
    own = State(state.board, now, now, (sheet,), None, language=state.language, hunt=hunt)
    return _hunted(own, HOST, ())


def with_hint(state: State, now: float) -> State:
    assert state.hunt is not None
    return replace(state, hunt=together.with_hint(state.hunt, missing(state), now))


def play(state: State, seat: int, move: Move) -> State:
    if state.over:
        raise IllegalMove(_("This round is over."))
    if isinstance(move, Plan):
        if seat != to_move(state):
            raise IllegalMove(_("Only the computer plans its words, and only once."))
        if any(word not in words_on(state.board, state.language) for _at, word in move.finds):
            raise IllegalMove(_("A planned word is not on this board."))
        return replace(state, plan=tuple(sorted(move.finds)))
    if seat == state.computer:
        raise IllegalMove(_("The computer keeps its own list."))
    if isinstance(move, Words):
        return _send(state, seat, move)
    if move.at >= state.ends_at and _has_clock(state):
        raise IllegalMove(_("Time's up!"))
    if state.hunt:  # it does not wait for forms
        return state
    return _with_sheet(state, seat, replace(sheet_of(state, seat), form_open=True))


def _closes_at(state: State) -> float:
    waiting = any(sheet.form_open for sheet in state.sheets)
    return state.ends_at + (FORM_GRACE if waiting else IN_FLIGHT)


def deadline(state: State) -> float | None:
    if state.over or not _has_clock(state):
        return None
    if state.time_up:
        return _closes_at(state)
    return min(state.starts_at + state.plan[0][0], state.ends_at) if state.plan else state.ends_at


def tick(state: State, now: float) -> State:
    if (due := deadline(state)) is None or now < due:
        return state
    if state.plan:
        found = tuple(word for at, word in state.plan if state.starts_at + at <= now)
        sheet = state.sheets[COMPUTER]
        state = _with_sheet(state, COMPUTER, replace(sheet, words=sheet.words + found))
        state = replace(state, plan=(state.plan or ())[len(found) :])
    return replace(state, time_up=now >= state.ends_at, over=now >= _closes_at(state))
