"""A real bot process on the loopback Discord, and a fresh channel in which to trouble it."""

from contextlib import asynccontextmanager

import pytest

from bot.discord_app import custom_ids
from games.boggle.solver import words_on
from tests.databases import empty_database, eventually
from tests.loopback import Discord

shares_a_bot = pytest.mark.asyncio(loop_scope="module")
"""For a file whose tests take the `scene` fixture."""


class Scene:
    def __init__(self, discord, bot, database, *, shard=0):
        self.discord, self.bot, self.database = discord, bot, database
        self.faults, self.until = discord.faults, discord.until
        self.guild = discord.guild(shard=shard)
        self.channel = self.guild.channel()
        self.ann, self.bob, self.cat = map(discord.user, ("Ann", "Bob", "Cat"))

    async def start(self, game, **options):
        """Ann's new table, once it is on record."""
        command = await self.ann.slash(self.channel, game, **options)
        await eventually(lambda: (saved := self.database.table(command.id)) and saved.message_id)
        return self.channel.by_id[self.database.table(command.id).message_id]

    async def duel(self, game):
        """A table at which Ann and Bob have just been dealt in, with Ann to move."""
        table = await self.start(game, opponent=self.bob)
        await self.bob.click(table, "Join")
        await self.until(lambda: "Quit" in table.labels)
        return table

    async def hand(self, person):
        def dealt():
            private = (each for each in self.channel.seen_by(person) if each.owner)
            return [each for each in private if each.buttons]

        return (await self.until(dealt))[-1]

    async def told(self, interaction):
        """The text of the private reply, even if the answer was deferred."""
        await interaction
        await self.until(lambda: interaction.replies and not interaction.replies[-1].loading)
        assert interaction.replies[-1].owner is interaction.user
        return interaction.replies[-1].content

    async def caught_up(self):
        """Wait until the bot has taken in every event so far."""
        await self.discord.user("Passer-by").slash(self.channel, "stats")

    def saved(self, message):
        return self.database.table(table_id(message))

    def words(self, grid):
        return sorted(words_on(self.saved(grid).state.board))

    def set_turn_seconds(self, seconds):
        """Shorter than /settings allows."""
        self.database.run(
            "INSERT INTO guild_settings (guild_id, turn_seconds, reminders)"
            " VALUES (:id, :seconds, true)",
            id=self.guild.id,
            seconds=seconds,
        )


def table_id(message):
    first = next(version for version in message.versions if version.buttons)
    return custom_ids.decode(first.buttons[0].custom_id).table_id


def free_square(table):
    return table.button("·")


def marks(version):
    """How far a game of Tic Tac Toe has got, on a message or an old version of one."""
    return sum(button.label in ("X", "O") for button in version.buttons)


def assert_conduct(discord):
    assert discord.violations == []
    assert discord.unanswered == []


@asynccontextmanager
async def running(folder, *, kind="sqlite", message_content=False, **settings):
    with empty_database(kind, folder) as database:
        async with Discord(message_content=message_content) as discord:
            bot = discord.bot(folder, DATABASE_URL=database.url, **settings)
            scene = Scene(discord, bot, database)
            async with bot:
                await discord.until(lambda: discord.commands)
                yield scene
                assert_conduct(discord)
