"""Train the networks behind Chinese Poker's `hard`: python -m tools.poker_network"""
