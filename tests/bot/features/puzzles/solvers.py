"""How a person plays a puzzle: by reading its board, and pressing its buttons."""

from bot.screens.chinesepoker.buttons import ranks
from games.chinese_poker import coach, endings
from games.chinese_poker.endings import Ending
from games.chinese_poker.plays import PASS
from games.chinese_poker.solver import Solver
from tests.simulated import code_block, labels


def position(message):
    board = code_block(message).replace("Black Joker", "bj").replace("Red Joker", "rj")
    hands, _, top = (
        " ".join(board.replace("|", "").split())
        .removesuffix(" Nothing to beat")
        .partition(" To beat: ")
    )
    you, _, others = hands.removeprefix("You ").partition(" Bolt ")
    following, _, last = others.partition(" Pip ")
    has_passed = message.content.rstrip().rpartition("-# ")[0].rstrip().endswith("passed.")
    return Ending(you, following, last, top, int(bool(top) and has_passed))


async def play(server, player, move):
    label = "Pass" if move == PASS else ranks(move.ranks)
    if label not in labels(server.hand(player)):
        await server.press(player, server.hand(player), f"{ranks(move.ranks[:3])} + pair…")
    await server.press(player, server.hand(player), label)
    return server.hand(player)


async def solve(server, player):
    while "Retry" not in labels(shown := server.hand(player)):
        await play(server, player, coach.hint(position(shown).state).move)
    return shown


async def fail(server, player):
    state = position(server.hand(player)).state
    right = endings.winning_moves(Solver(), state)
    return await play(server, player, next(it for it in endings.moves(state) if it not in right))
