import pytest

from bot.screens.game import screen_for
from games.blackjack import hints as blackjack
from games.chinese_poker import hints as poker
from games.chinese_poker.plays import PASS
from games.tictactoe import hints as tictactoe


@pytest.mark.parametrize(
    ("game", "hints"),
    [
        ("blackjack", [blackjack.Hint(None, reason, 0.25) for reason in blackjack.Reason]),
        ("chinesepoker", [poker.Hint(PASS, reason) for reason in poker.Reason]),
        ("tictactoe", [tictactoe.Hint(4, reason) for reason in tictactoe.Reason]),
    ],
)
def test_every_reason_for_a_hint_has_words_of_its_own(game, hints):
    assert len(set(map(screen_for(game).hint, hints))) == len(hints)
