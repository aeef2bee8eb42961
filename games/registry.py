"""Every game that has a command of its own."""

from games.blackjack.game import Blackjack
from games.boggle.game import Boggle
from games.chinese_poker.game import ChinesePoker
from games.core import AnyGame
from games.tictactoe.game import TicTacToe

_GAMES: tuple[AnyGame, ...] = (
    Blackjack(),
    Boggle(),
    ChinesePoker(),
    TicTacToe(),
)

GAMES = {game.name: game for game in _GAMES}
