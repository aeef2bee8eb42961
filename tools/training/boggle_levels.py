"""What each Boggle level finds on seeded boards, and what rolling and planning cost."""

from random import Random
from statistics import mean, median, quantiles
from time import process_time

from games.boggle import computer, dice, rules
from games.boggle.board import Board, points
from games.boggle.dictionary import builtin
from games.boggle.solver import words_on
from games.core import Level

BOARDS = 1000


def report_level(boards: list[Board], level: Level, seconds: int, rng: Random) -> None:
    sheets, spent = [], 0.0
    for board in boards:
        view = rules.view(rules.start(board, seconds, 0, computer=True), rules.COMPUTER)
        words_on(board)  # Solved once per round, whoever asks first.
        started = process_time()
        plan = computer.choose(view, level, rng)
        spent += process_time() - started
        sheets.append([word for _, word in plan.finds])
    low, *_, high = quantiles(map(len, sheets), n=10)
    print(
        f"  {seconds:>3} s {level:<7}median {median(map(len, sheets)):>3.0f} words"
        f" (80% within {low:.0f}-{high:.0f}),"
        f" {median(sum(map(points, sheet)) for sheet in sheets):.0f} points,"
        f" {mean(len(word) for sheet in sheets for word in sheet):.1f} letters a word,"
        f" {1000 * spent / len(boards):.2f} ms to plan"
    )


def main() -> None:
    builtin()
    rng = Random(1)
    for size in dice.DICE:
        started = process_time()
        boards = [dice.roll(size, rng) for _ in range(BOARDS)]
        print(f"{size}x{size}: {1000 * (process_time() - started) / BOARDS:.2f} ms to roll")
        for seconds in (180, 30, 600):
            for level in Level:
                report_level(boards, level, seconds, rng)


if __name__ == "__main__":
    main()
