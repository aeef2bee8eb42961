"""People at a game night under simcord, who act only on what their screens show."""

from tests.shown import is_of_a_night, is_scoreboard, is_titled
from tests.simulated import labels, moves, words_of


class Party:
    """The first of the people is the host."""

    def __init__(self, server, *people):
        self.server = server
        self.people = list(people or (server.ann, server.bob, server.cat))

    @property
    def board(self):
        (only,) = (each for each in self.server.public() if is_scoreboard(each))
        return only

    def own(self, person):
        return [each for each in self.server.private(person) if is_of_a_night(each)][-1]

    async def press(self, person, label):
        return await self.server.press(person, self.board, label)

    async def sign_up(self, **options):
        await self.server.start(self.people[0], "gamenight", **options)
        for person in self.people[1:]:
            await self.press(person, "Join")
        return self

    async def begin(self, **options):
        await self.sign_up(**options)
        await self.press(self.people[0], "Start")
        return self

    async def act(self, person):
        """Make a move if there is one. In a round, each sends a word of their own, once."""
        if "🏆" in (own := self.own(person)).content:
            return False
        if "Enter words" in labels(own) and " 0 words" in own.content:
            await self.server.enter(person, own, words_of(own)[self.people.index(person) * 4])
        elif offered := moves(own):
            await self.server.press(person, own, button=offered[-1])
        else:
            return False
        return True

    async def play_round(self, *people):
        for _ in range(500):
            if not is_titled(self.board, r"Round \d"):
                await self.server.wait(2)
                return
            if not any([await self.act(person) for person in people or self.people]):
                await self.server.wait(7)
        raise AssertionError("the round did not end")

    async def finish(self, *people):
        await self.play_round(*people)
        while "Play again" not in labels(self.board):
            await self.server.wait(31)
            await self.play_round(*people)
