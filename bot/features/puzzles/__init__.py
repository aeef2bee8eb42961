"""Chinese Poker endings with one way to win: /puzzle, and the puzzle of the day."""
