"""A careful player who counts cards. It shares no code with the scripts of the league."""

from games.cards import Rank
from games.chinese_poker import forced, tactics
from games.chinese_poker.plays import PASS, Kind, Play
from games.chinese_poker.rules import View

_FEW_GROUPS = 4
_FEW_CARDS = 5


def counter(view: View) -> Play:
    """Shed the lowest ranks, keep the best play until late, block, and take a winning run."""
    if move := forced.winning_run(view):
        return move
    whole, held = tactics.whole_plays(view), tactics.groups(view.hand)
    if tactics.opponent_is_nearly_out(view):
        blocks = tactics.blocks(view)
        return next((move for move in whole if move in blocks), blocks[0])
    if view.to_beat is None:
        return min(whole, key=lambda move: (move.kind is Kind.BOMB, move.rank))
    if len(held) > _FEW_GROUPS and min(tactics.opponent_sizes(view)) > _FEW_CARDS:
        whole = [move for move in whole if move != max(held) or move.rank < Rank.TEN]
    return whole[0] if whole else PASS
