"""Train the networks behind Chinese Poker's `hard`: python -m tools.training.poker_network"""

import games.chinese_poker  # noqa: F401  # before numpy, to keep that to one thread
