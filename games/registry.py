"""Every game there is."""

from games.blackjack.game import Blackjack
from games.boggle.game import Boggle
from games.chinese_poker.game import ChinesePoker
from games.core import AnyGame, Options
from games.tictactoe.game import TicTacToe

_GAMES: tuple[AnyGame, ...] = (
    Blackjack(),
    Boggle(),
    ChinesePoker(),
    TicTacToe(),
)

GAMES = {game.name: game for game in _GAMES}
"""The games that can be played at will; each has a command of its name."""

PROGRAMME: tuple[tuple[str, Options], ...] = (
    (Boggle.name, {}),
    (Blackjack.name, {}),
    (ChinesePoker.name, {}),
    (Boggle.name, {"rules": "paper"}),
)
"""The rounds that a game night repeats, unless its host chooses one game."""
