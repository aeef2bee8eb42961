"""Making and proving the Chinese Poker puzzles."""
