"""Train the networks behind Chinese Poker's `hard`: python -m tools.training.poker_network"""
