"""A match's results, for a program or for a person."""

from math import sqrt
from statistics import NormalDist

from rich import box
from rich.console import Group
from rich.table import Column, Table

from bot.cli.arena.match import ArenaMatch
from bot.cli.arena.tally import Tally

_Z = NormalDist().inv_cdf(0.975)


def interval(wins: int, games: int) -> tuple[float, float]:
    """Return wilson's 95% interval, which stays sensible at no wins and at few games."""
    centre = wins + _Z**2 / 2
    spread = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4)
    low, high = ((centre + sign * spread) / (games + _Z**2) for sign in (-1, 1))
    return round(low, 6), round(high, 6)


def _ms_per_move(tally: Tally) -> list[float]:
    return [1000 * cpu / moves for cpu, moves in zip(tally.cpu_seconds, tally.moves, strict=True)]


def figures(match: ArenaMatch, tally: Tally) -> dict[str, object]:
    return match._asdict() | {
        "wins": tally.wins,
        "win_rates": [wins / tally.games for wins in tally.wins],
        "intervals": [interval(wins, tally.games) for wins in tally.wins],
        "ties": tally.ties,
        "tie_rate": tally.ties / tally.games,
        "ms_per_move": _ms_per_move(tally),
    }


def table(match: ArenaMatch, tally: Tally) -> Group:
    headings = ("Games", "Share", "95% interval", "ms a move")
    rows = Table("Winner", *(Column(each, justify="right") for each in headings), box=box.SIMPLE)
    for player, wins, ms in zip(match.players, tally.wins, _ms_per_move(tally), strict=True):
        rows.add_row(player, *_cells(wins, tally.games), f"{ms:.3f}")
    rows.add_row("(tie)", *_cells(tally.ties, tally.games))
    settings = {"games": f"{tally.games:,}", "seed": match.seed, **match.options}
    heading = ", ".join(f"{name} {value}" for name, value in settings.items())
    return Group(f"{match.game}: {heading}", rows)


def _cells(count: int, games: int) -> tuple[str, str, str]:
    low, high = interval(count, games)
    return f"{count:,}", f"{count / games:.1%}", f"{low:.1%} to {high:.1%}"
