"""What is counted in a night, and the table of it."""

from collections import Counter
from collections.abc import Sequence
from statistics import mean
from typing import NamedTuple


class Figures(NamedTuple):
    """Of one night. Times are in seconds."""

    counts: Counter[str]
    poker_waits: list[float]
    rounds: list[tuple[str, float]]
    length: float
    stated: float
    most_follow_ups: int


def column(nights: Sequence[Figures]) -> dict[str, str]:
    """By row. Counts are of all the nights together."""
    counts = sum((night.counts for night in nights), Counter())
    waits = [wait for night in nights for wait in night.poker_waits]
    waited = [wait for wait in waits if wait > 1] or [0]
    lengths = [night.length / 60 for night in nights]
    errors = [night.length / night.stated - 1 for night in nights]

    def share(part: str, whole: str) -> str:
        return f"{counts[part] / counts[whole]:.0%} of {counts[whole]}" if counts[whole] else "-"

    def some(part: str, whole: str) -> str:
        return f"{counts[part]} of {counts[whole]}"

    rounds = enumerate(zip(*(night.rounds for night in nights), strict=True), 1)
    return {
        "Turns that begin with 5+ messages under the hand": share("buried", "shown"),
        "Turns that no hand showed": str(counts["unshown"]),
        "Pinged, of turns that ran out": some("ran out, pinged", "ran out"),
        "Pinged, of others that came within 10 s": some("close, pinged", "close"),
        "Poker turns with a lone Pass": share("lone pass", "poker"),
        "  that still needed a tap after 4.5 s": share("tap needed", "poker"),
        "Wait for other poker tables: mean of everyone": f"{mean(waits or [0]):.0f} s",
        "  mean of those who waited": f"{mean(waited):.0f} s",
        "  worst": f"{max(waited):.0f} s",
        "Poker games that the bell ended": some("cut short", "poker games"),
        "Last Boggle: found a word and scored nothing": some("no score", "finders"),
        "Length: mean": f"{mean(lengths):.1f} min",
        "  stated on the sign-up": f"{mean(night.stated for night in nights) / 60:.0f} min",
        "  against that, shortest to longest": f"{min(errors):+.0%} to {max(errors):+.0%}",
        **{
            f"  round {number}, {same[0][0]}": f"{mean(seconds for _, seconds in same):.0f} s"
            for number, same in rounds
        },
        "429s": str(counts["rate limited"]),
        "Violations": str(counts["violations"]),
        "Unanswered interactions": some("unanswered", "interactions"),
        "Most follow-ups on one token": str(max(night.most_follow_ups for night in nights)),
    }


def table(columns: dict[str, dict[str, str]]) -> str:
    names = dict.fromkeys(name for cells in columns.values() for name in cells)
    rows = [("", *columns)]
    rows += ((name, *(cells.get(name, "-") for cells in columns.values())) for name in names)
    return "\n".join(
        f"{name:50}" + "".join(f"{cell:>15}" for cell in cells) for name, *cells in rows
    )
