"""What becomes of a try. The solving itself is done elsewhere, and its results are passed in."""

from msgspec.structs import replace

from bot.features.puzzles.model import CONTEST, Hint, Try, Verdict
from bot.features.records.model import Entrant, GameResult, Outcome
from games.chinese_poker.coach import Step
from games.chinese_poker.plays import Play
from games.chinese_poker.solver import YOU


def played(before: Try, plays: tuple[Play, ...]) -> Try:
    """Add a move and what followed it. The first ending of a try is its verdict."""
    after = replace(before, plays=before.plays + plays, last_choice=len(before.plays), hint=None)
    if after.verdict or not after.is_over:
        return after
    if after.state.hands[YOU]:
        return replace(after, verdict=Verdict.FAILED)
    return replace(after, verdict=Verdict.HELPED if after.is_hinted else Verdict.SOLVED)


def hinted(before: Try, best: Step) -> Try:
    tells_move = before.hint is not None or best.theme is None
    return replace(before, hint=Hint(best.theme, best.move if tells_move else None), is_hinted=True)


def retried(before: Try) -> Try:
    return replace(before, plays=(), last_choice=0, hint=None, is_retry=True)


def result_of(ended: Try, name: str, now: float) -> GameResult:
    """Count a try as a game against an opponent who has the puzzle's rating."""
    winner, loser = (Outcome.WIN, 0), (Outcome.LOSS, 1)
    own, other = (winner, loser) if ended.verdict is Verdict.SOLVED else (loser, winner)
    return GameResult(
        table_id=ended.result_id,
        guild_id=ended.records_id,
        game=CONTEST.name,
        level=None,
        at=now,
        entrants=(Entrant(ended.user_id, name, *own), Entrant(None, "", *other)),
        matched_at=ended.rating,
    )
