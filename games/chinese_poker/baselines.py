"""The yardstick that the levels are measured against."""

from games.chinese_poker.plays import PASS, Play
from games.chinese_poker.rules import View, legal_moves
from games.chinese_poker.tactics import going_out, opponent_is_nearly_out, whole_plays


def greedy(view: View) -> Play:
    """Play the lowest whole group, and split one only to stop an opponent going out."""
    if last_play := going_out(view):
        return last_play
    if whole := whole_plays(view):
        return whole[0]
    return legal_moves(view)[0] if opponent_is_nearly_out(view) else PASS
