"""The way between the bot and Discord."""

import random

SLOW = (0.1, 0.4)


class Network:
    """`round_trip` is the least and the most seconds, or None for no delay. It can be changed."""

    def __init__(self, round_trip, seed):
        self.round_trip = round_trip
        self._random = random.Random(seed)

    def there_and_back(self):
        """Return the seconds before a request takes effect, and from then until its answer."""
        if self.round_trip is None:
            return 0, 0
        total = self._random.uniform(*self.round_trip)
        there = total * self._random.uniform(0.1, 0.9)
        return there, total - there

    def one_way(self):
        return self._random.uniform(*self.round_trip) / 2 if self.round_trip else 0
