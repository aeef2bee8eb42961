"""The daily board's screen: Boggle's, with nothing that gives today's words away."""

from datetime import datetime

from bot.screens import text
from bot.screens.boggle import BoggleScreen, best_words
from games.boggle.rules import View
from games.boggle.solver import words_on


class DailyScreen(BoggleScreen):
    title = "Daily Boggle"
    summary = "Today's Boggle board: one private attempt, of three minutes"


def share_line(view: View, day: datetime) -> str:
    score, words = text.count(view.scores[0] or 0, "point"), text.count(view.counts[0], "word")
    return f"Game Night daily {day:%Y-%m-%d}: {score}, {words}"


def yesterday(board: str) -> str:
    return f"Yesterday's best words: {best_words(words_on(tuple(board.split('/'))))}."


SCREEN = DailyScreen()
