"""The rules of thumb that must not give a puzzle's answer away too often."""

from games.chinese_poker import endings, rules
from games.chinese_poker.baselines import greedy
from games.chinese_poker.endings import Ending
from games.chinese_poker.plays import PASS, Kind, Play
from games.chinese_poker.solver import YOU

FEWEST_MOVES = 4


def rules_that_find(ending: Ending, win: Play) -> list[str]:
    plays = [move for move in endings.moves(ending.state) if move != PASS]
    singles = [play for play in plays if play.kind is Kind.SINGLE] or plays
    guesses = {
        "lowest play": plays[0],
        "second lowest play": plays[1],
        "strongest play": plays[-1],
        "lowest card": min(plays, key=lambda play: play.rank),
        "highest card": max(plays, key=lambda play: play.rank),
        "highest single": singles[-1],
        "most cards": max(plays, key=lambda play: len(play.ranks)),
        "bomb first": next((play for play in plays if play.kind is Kind.BOMB), plays[0]),
        "greedy": greedy(rules.view(ending.state, YOU)),
        "pass": PASS,
    }
    return [name for name, guess in guesses.items() if guess == win]
