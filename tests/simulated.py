"""The real client under simcord, and the moves that people make on it."""

import re
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import discord
import simcord
from sqlalchemy import func, select

from bot.config import Settings
from bot.discord_app import custom_ids
from bot.discord_app.client import GameNight
from bot.features.installed import FEATURES
from bot.screens.screen import Verb
from bot.store.connection import open_database
from bot.store.schema import uptime
from games.boggle.dictionary import builtin
from games.boggle.solver import words_on
from tests.shown import heading

CARD = re.compile(r"(?:10|[2-9JQKA])[♣♦♥♠]|(?:Black|Red) Joker")
UPDATE = discord.InteractionResponseType.message_update.value


def buttons(message):
    return [
        button
        for row in message.components
        for button in row.children
        if isinstance(button, discord.Button)
    ]


def labels(message):
    return [each.label for each in buttons(message) if isinstance(each, discord.Button)]


def moves(message):
    return [
        button
        for button in buttons(message)
        if not button.disabled
        and custom_ids.decode(button.custom_id).verb in (Verb.MOVE, Verb.PAGE)
        and not button.label.startswith(("Ace", "Back"))
    ]


def code_block(message):
    return message.content.split("```")[1]


def is_over(message):
    return "Play again" in labels(message)


def board_of(grid):
    rows = code_block(grid).strip().lower().replace("qu", "q").splitlines()
    return tuple(row.replace(" ", "") for row in rows)


def words_of(grid):
    """The words that may be spelled in public, longest first."""
    words = filter(builtin().is_sayable, words_on(board_of(grid)))
    return sorted(words, key=lambda word: (-len(word), word))


def said(result):
    """All that an interaction was answered with."""
    answers = [result.response, *result.followups]
    return "\n".join(answer.content for answer in answers if answer)


@cache
def _migrated():
    """Migrating an empty database for each test would take a fifth of its time."""
    with TemporaryDirectory() as folder:
        open_database(f"sqlite:///{folder}/games.db")
        return Path(folder, "games.db").read_bytes()


class Server:
    """One server with one channel and three members."""

    def __init__(self, database_url, *, reads_chat=False, guild_id=None, features=FEATURES):
        self.settings = Settings(database_url=database_url, shard_count=1, guild_id=guild_id)
        self.reads_chat = reads_chat
        self.features = features
        self.rng = Random(1)

    def _client(self):
        file = Path(self.settings.database_url.removeprefix("sqlite:///"))
        if self.settings.database_url.startswith("sqlite:") and not file.exists():
            file.write_bytes(_migrated())
        engine = open_database(self.settings.database_url)
        self.bot = GameNight(
            self.settings, engine, self.features, reads_chat=self.reads_chat, rng=self.rng
        )
        return self.bot

    async def __aenter__(self):
        self.env = simcord.Env(self._client(), settle_timeout=90)
        self._stop_the_clock()
        await self.env.start()
        self.guild = self.env.create_guild()
        self.channel = self.guild.create_text_channel("games")
        self.ann, self.bob, self.cat = map(self.member, ("Ann", "Bob", "Cat"))
        await self.wait(0.01)
        return self

    async def __aexit__(self, *_):
        await self.env.shutdown()
        self.bot.app.close()
        self.env.raise_errors()

    def _stop_the_clock(self):
        # simcord would sit out, in real time, any timer that is due within its settling limit.
        self.env._advancing = True

    def member(self, name, guild=None, **permissions):
        guild = guild or self.guild
        roles = [guild.create_role(name, permissions=discord.Permissions(**permissions))]
        return guild.add_member(self.env.create_user(name), roles=roles if permissions else [])

    async def wait(self, seconds):
        await self.env.advance_time(seconds)
        self._stop_the_clock()

    async def restart(self, down_for=0, *, is_lost=True):
        """As after a crash: nothing but the database is handed on."""
        old = self.bot
        old.app.scheduler.stop()
        old.app.background.cancel()
        self.env.backend.advance_clock(down_for)
        if not is_lost:
            with open_database(self.settings.database_url).begin() as connection:
                latest = uptime.c.seen_at == select(func.max(uptime.c.seen_at)).scalar_subquery()
                now = self.env.now().timestamp()
                connection.execute(uptime.update().where(latest).values(seen_at=now))
        await self.env.restart_bot(self._client())
        old.app.close()
        await self.wait(0.01)

    async def time_passes(self, seconds):
        """With the bot up throughout, as far as its record of that tells. It forgets all else."""
        await self.restart(down_for=seconds, is_lost=False)

    async def disconnect(self, seconds):
        """simcord's gateway never drops, so the client is only told that it has."""
        for event, wait in (("shard_disconnect", seconds), ("shard_resumed", 0.01)):
            with self.env._bot_scope():
                self.bot.dispatch(event, 0)
            await self.wait(wait)

    def public(self, channel=None):
        history = (channel or self.channel).history()
        return [each for each in history if not each.flags.ephemeral and each.author.bot]

    def private(self, player, channel=None):
        history = (channel or self.channel).history(viewer=player)
        return [each for each in history if each.flags.ephemeral]

    def table(self, channel=None):
        """The newest public message with a heading."""
        return [each for each in self.public(channel) if heading(each)][-1]

    def hand(self, player, channel=None):
        return [each for each in self.private(player, channel) if heading(each)][-1]

    async def start(self, player, game, /, **options):
        result = await player.slash(self.channel, game, **options)
        await self.wait(0.01)
        return result

    async def press(self, player, message, label=None, *, button=None):
        """Press a button as the player last saw it, even if the message has since changed."""
        button = button or next(each for each in buttons(message) if each.label == label)
        return await self.forge(player, message, button.custom_id)

    async def forge(self, player, message, custom_id):
        stored = self.env.backend.get_message(message.channel.id, message.id)
        shown = stored.components
        row = [
            {
                "type": 1,
                "components": [{"type": 2, "style": 1, "label": "?", "custom_id": custom_id}],
            }
        ]
        stored.components = row
        try:
            result = await player.click(message, custom_id=custom_id)
        finally:
            if stored.components is row:
                stored.components = shown
        assert result.acknowledged
        await self.wait(0.01)
        return result

    async def quit(self, player, message):
        asked = await self.press(player, message, "Quit")
        return await self.press(player, asked.response.message, "Yes, quit")

    def screen_of(self, player, channel=None):
        """Where this player's moves are."""
        table = self.table(channel)
        return self.hand(player, channel) if "My hand" in labels(table) else table

    def whose_turn(self, players, channel=None):
        content = self.table(channel).content
        return (
            players[0]
            if len(players) == 1
            else next(p for p in players if f"{p.name}'s turn" in content)
        )

    async def move(self, *players, channel=None):
        """Whoever's turn it is makes the last move on offer, with a second tap if it needs one."""
        player = self.whose_turn(players, channel)
        screen = self.screen_of(player, channel)
        result = await self.press(player, screen, button=moves(screen)[-1])
        if moves(screen)[-1].label.endswith("…"):
            return await self.move(*players, channel=channel)
        return result

    def pings(self):
        """The names of everyone the bot has asked Discord to notify, in order."""
        posts = (each for each in self.env.http_requests if each.method == "POST")
        bodies = [each.json for each in posts if isinstance(each.json, dict)]
        bodies = [each for each in bodies if each.get("type") != UPDATE]  # an edit notifies nobody
        messages = [each for body in bodies if "content" in (each := body.get("data", body))]
        assert all(each["allowed_mentions"]["parse"] == [] for each in messages)
        ids = [user for each in messages for user in each["allowed_mentions"].get("users", ())]
        return [self.env.backend.get_user(int(user)).name for user in ids]

    async def finish(self, *players, channel=None):
        for _ in range(200):
            if is_over(self.table(channel)):
                return self.table(channel)
            await self.move(*players, channel=channel)
        raise AssertionError("the game did not end")

    async def enter(self, player, message, text):
        form = await self.press(player, message, "Enter words")
        return await self.submit(player, form, text)

    async def submit(self, player, form, text):
        result = await player.submit_modal(form, {"words": text})
        await self.wait(0.01)
        return result

    async def ask_to_delete(self, player):
        """Go from /stats to the question whether to delete one's data, and return it."""
        await self.press(player, (await self.start(player, "stats")).response.message, "Privacy")
        return (await self.press(player, self.hand(player), "Delete my data")).response.message

    async def stats(self, player, /, **options):
        """The details, or the first screen if it leads to none."""
        first = (await self.start(player, "stats", **options)).response.message
        if "Details" not in labels(first):
            return first.content
        return said(await self.press(player, first, "Details"))
