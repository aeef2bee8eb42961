"""Measurements of Chinese Poker's `hard`, its hints and its reviews. See ../README.md."""
