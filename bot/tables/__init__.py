"""A game in a channel: seats, moves, computer turns and deadlines."""
