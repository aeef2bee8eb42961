"""A real bot process on the loopback Discord, and a fresh channel in which to trouble it."""

import asyncio
import os
import time
from contextlib import asynccontextmanager

from bot.discord_app import custom_ids
from games.boggle.solver import words_on
from tests.databases import empty_database, eventually
from tests.loopback import Discord, Install
from tests.loopback.launcher import NEVER_SWAMPED_VARIABLE
from tests.shown import heading

PATIENCE = 30
"""Seconds to wait for what must happen. Only a failing test takes them."""

PLACES = {
    "server": lambda scene: scene.channel,
    "bot DM": lambda scene: scene.ann.dm,
    "bot DM by user install": lambda scene: scene.ann.dm,
    "DM": lambda scene: scene.discord.private_channel(scene.ann, scene.bob),
    "group DM": lambda scene: scene.discord.private_channel(scene.ann, scene.bob, scene.cat),
    "user install": lambda scene: scene.discord.guild(install=Install.NOTHING).channel(),
    "commands only": lambda scene: scene.discord.guild(install=Install.COMMANDS).channel(),
}


class Scene:
    def __init__(self, discord, bot, database, *, shard=0):
        self.discord, self.bot, self.database = discord, bot, database
        self.faults = discord.faults
        self.guild = discord.guild(shard=shard)
        self.channel = self.guild.channel()
        self.ann, self.bob, self.cat = map(discord.user, ("Ann", "Bob", "Cat"))

    def move_to(self, place):
        """Ann alone has the app on her account, and only where nothing else would offer it."""
        self.channel = PLACES[place](self)
        self.ann.has_app = place not in ("server", "bot DM", "commands only")
        if place == "bot DM by user install":
            self.channel.tokens_only = True

    def another(self):
        """Other people in another server, with the same bot."""
        return Scene(self.discord, self.bot, self.database)

    async def until(self, condition, within=PATIENCE):
        return await self.discord.until(condition, within)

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

    def latest(self, message):
        """The newest copy of a table or a hand, which may have moved down the channel."""
        copies = (each for each in message.channel.posted if each.owner is message.owner)
        drawn = [each for each in copies if heading(each) and each.buttons]
        return [message, *(each for each in drawn if table_id(each) == table_id(message))][-1]

    async def until_over(self, table, within=PATIENCE):
        await self.until(lambda: "Play again" in self.latest(table).labels, within)
        return self.latest(table)

    async def until_turn(self, hand):
        await self.until(lambda: has_turn(self.latest(hand)))
        return self.latest(hand)

    async def square(self, person, table):
        """Take a free square, and wait until the board shows it."""
        table = self.latest(table)
        before = marks(table)
        await person.click(table, free_square(table))
        await self.until(lambda: marks(self.latest(table)) > before)

    async def play_against_hard(self):
        """Ann takes a turn of Chinese Poker, and her hand shows both replies."""
        hand = await self.until_turn(await self.hand(self.ann))
        turn = self.saved(hand).turn
        move = next(each for each in hand.buttons if is_move(each))
        await self.ann.click(hand, move)
        await eventually(lambda: self.saved(hand).turn >= turn + 3, PATIENCE)
        await self.until(lambda: move not in self.latest(hand).buttons)
        await self.until_turn(hand)

    async def quit(self, person, table):
        question = await self.reply(person.click(table, "Quit"))
        await person.click(question, "Yes, quit")

    async def end_round(self, person, grid):
        await person.click(await self.reply(person.click(grid, "End round")), "Yes, end it")

    async def reply(self, interaction):
        """The private reply, even if the answer was deferred."""
        await interaction
        await self.until(lambda: interaction.replies and not interaction.replies[-1].loading)
        assert interaction.replies[-1].owner is interaction.user
        return interaction.replies[-1]

    async def told(self, interaction):
        return (await self.reply(interaction)).content

    async def caught_up(self):
        """Wait until the bot has taken in every event so far."""
        await self.discord.user("Passer-by").slash(self.discord.guild().channel(), "help")

    async def settled(self, seconds=1.5):
        """Wait until nothing in the channel has changed for so long."""
        await asyncio.sleep(seconds)
        while self.channel.posted:
            changed_at = max(message.times[-1] for message in self.channel.posted)
            if (left := changed_at + seconds - time.monotonic()) <= 0:
                break
            await asyncio.sleep(left)

    @asynccontextmanager
    async def bot_down(self):
        assert_clean_log(self.discord, self.bot)
        await self.bot.kill()
        await self.discord.quiet(0.1)
        yield
        await self.bot.start()
        await self.bot.ready()

    async def time_passes(self, seconds):
        """With the bot up throughout, as far as its record of that tells."""
        async with self.bot_down():
            self.discord.skip(seconds)
            self.database.run("UPDATE uptime SET seen_at = :now", now=self.discord.clock.now())

    def saved(self, message):
        return self.database.table(table_id(message))

    def words(self, grid):
        return sorted(words_on(self.saved(grid).state.board))

    def set_turn_seconds(self, seconds):
        """Shorter than /settings allows."""
        self.database.run(
            "INSERT INTO guild_settings (guild_id, turn_seconds, reminders)"
            " VALUES (:id, :seconds, true)",
            id=self.channel.guild.id,
            seconds=seconds,
        )


def table_id(message):
    """Of the latest game that it has shown."""
    latest = next(version for version in reversed(message.versions) if version.buttons)
    return custom_ids.decode(latest.buttons[0].custom_id).table_id


def is_move(button):
    return button.custom_id.startswith("move:") and not button.disabled


def has_turn(hand):
    return any(is_move(each) and not each.label.startswith("Ace") for each in hand.buttons)


def free_square(table):
    return next(each for each in table.buttons if each.label.isdigit())


def marks(version):
    """How far a game of Tic Tac Toe has got, on a message or an old version of one."""
    return sum(button.label in ("X", "O") for button in version.buttons)


def overload():
    """How many processes want each core. On a machine with cores to spare, 1."""
    return max(1, os.getloadavg()[0] / os.cpu_count()) if hasattr(os, "getloadavg") else 1


def assert_conduct(discord):
    assert not discord.violations, discord.violations
    assert not discord.unanswered, discord.unanswered


def assert_clean_log(discord, bot):
    assert "Traceback" not in bot.stderr, bot.stderr[bot.stderr.find("Traceback") :][:5000]
    assert not any(token in bot.output for token in (discord.token, *discord.interactions))


@asynccontextmanager
async def running(folder, *, kind="sqlite", settings=None, **discords):
    """A bot that must behave well, whatever is done to it meanwhile.

    `settings` are the bot's, and further arguments the loopback's.
    """
    with empty_database(kind, folder) as database:
        async with Discord(**discords) as discord:
            discord.leniency = overload
            settings = {NEVER_SWAMPED_VARIABLE: "1", **(settings or {})}
            bot = discord.bot(folder, DATABASE_URL=database.url, **settings)
            scene = Scene(discord, bot, database)
            async with bot:
                await discord.until(lambda: discord.commands, PATIENCE)
                yield scene
                assert_conduct(discord)
                assert_clean_log(discord, bot)
