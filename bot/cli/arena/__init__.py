"""`gamenight arena`: computer players against each other, with honest error bars."""

import json
import os
import signal
import sys

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from bot.cli.arena import report
from bot.cli.arena.match import arrange
from bot.cli.arena.pool import play_all
from bot.cli.arena.tally import Tally


def run(
    game: str, players: list[str], games: int, seed: int, *, as_json: bool, rules: str | None
) -> None:
    # SIGTERM becomes an exception, so that the pool is shut down and the cursor comes back.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    match = arrange(game, players, games, seed, rules)
    total = Tally.empty(len(players))
    stderr = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=stderr, transient=True, disable=not stderr.is_terminal) as bar:
        task = bar.add_task(game, total=games)
        for tally in play_all(match, workers=os.cpu_count() or 1):
            total += tally
            bar.advance(task, tally.games)
    if as_json:
        print(json.dumps(report.figures(match, total)))
    else:
        Console(highlight=False).print(report.table(match, total))
