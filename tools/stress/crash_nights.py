"""The game nights of tools/stress/crash_test.py."""

import asyncio

from bot.features.nights.verbs import NightVerb
from tests.faults.room import is_a_move, newest_screen, stored_nights, words_shown

# The command's options, and the number of people. The Boggle is shorter than Discord would offer.
NIGHTS = (
    ({"seconds": 3, "level": "easy"}, 3),
    ({"game": "chinesepoker", "rounds": 2}, 4),
    ({"game": "boggle", "rounds": 3, "seconds": 3}, 2),
)
LONGEST_NIGHT = 300
"""Seconds within which any of them can be finished."""


class NightParty:
    """People who hold one night after another, and remember nothing."""

    def __init__(self, channel, database, rng, options, size):
        self.channel, self.database, self.rng, self.options = channel, database, rng, options
        self.people = [channel.discord.user(f"Guest {number}") for number in range(size)]

    async def play(self):
        while True:
            await self._act()

    async def finish(self):
        async with asyncio.timeout(LONGEST_NIGHT):
            while self._is_held():
                await self._act(may_begin=False)

    def _is_held(self):
        return self.database.column(
            "SELECT id FROM nights WHERE claimed_channel = :id", id=self.channel.id
        )

    async def _act(self, may_begin=True):
        await asyncio.sleep(self.rng.uniform(0, 0.05))
        host, person = self.people[0], self.rng.choice(self.people)
        board, own = newest_screen(self.channel, None), newest_screen(self.channel, person)
        if board is None or "Play again" in board.labels:
            if may_begin:
                await host.slash(self.channel, "gamenight", **self.options)
        elif "Start" in board.labels:
            absent = [each for each in self.people if each.name not in board.content]
            await (absent[0].click(board, "Join") if absent else host.click(board, "Start"))
        elif "Next round" in board.labels and self.rng.random() < 0.2:
            await host.click(board, "Next round")
        elif own and "Enter words" in own.labels:
            word = self.rng.choice(words_shown(own))
            if form := (await person.click(own, "Enter words")).form:
                await person.submit(form, word)
        elif own and (
            moves := [each for each in own.buttons if is_a_move(each) and not each.disabled]
        ):
            await person.click(own, self.rng.choice(moves))
        elif self.rng.random() < 0.3:  # their message may have died with the process
            await person.click(board, "My table")


def is_a_nights(action):
    return action.verb.startswith("night")


def check_nights_shown_are_saved(database, actions):
    """A night's buttons name the number of rounds that have been scored."""
    nights = {night.id: night for night in stored_nights(database)} if actions else {}
    for action in actions:
        assert action.table_id in nights, f"A night was shown and is lost: {action}"
        night = nights[action.table_id]
        assert len(night.rounds) >= action.turn, f"A round was scored and is lost: {action}"
        assert night.is_over or action.verb != NightVerb.AGAIN, f"An end is lost: {action}"
