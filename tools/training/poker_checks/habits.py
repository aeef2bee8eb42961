"""What hints would say of `hard`'s moves in saved games, and whether it wins and blocks.

python -m tools.training.poker_checks.habits GAMES_FILE [GAMES]
"""

import sys
from collections import Counter
from pathlib import Path

from games.chinese_poker import forced, hints, rules, tactics
from games.chinese_poker.rules import State, View
from tools.training.poker_checks import games
from tools.training.poker_checks.games import Played


def fed_the_last_card(state: State, view: View) -> bool:
    """Return whether the next player went out on a card that another move would have stopped."""
    *earlier, made, last = state.history
    if len(earlier) != len(view.history) or tactics.opponent_sizes(view)[0] != 1:
        return False
    return any(not last.play.beats(move) for move in rules.legal_moves(view) if move != made.play)


def main(played: list[Played]) -> None:
    reasons: Counter[str] = Counter()
    forced_wins = thrown_away = fed = 0
    for game in played:
        had_a_win = False
        for at, view in games.choices(game):
            reasons[hints.reason_for(view, game.state.history[at].play).name] += 1
            had_a_win = had_a_win or forced.winning_move(view, forced.THOROUGHLY) is not None
            fed += fed_the_last_card(game.state, view)
        forced_wins += had_a_win
        thrown_away += had_a_win and not game.is_won
    print(f"{len(played)} games, {reasons.total()} choices")
    for reason, count in reasons.most_common():
        print(f"{count / reasons.total():6.1%} {reason}")
    print(f"A forced win arose in {forced_wins} games, of which {thrown_away} were lost")
    print(f"The next player's last card could have been stopped in {fed} games")


if __name__ == "__main__":
    main(games.read(Path(sys.argv[1]))[: int(sys.argv[2]) if sys.argv[2:] else None])
