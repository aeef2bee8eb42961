"""Several people pressing every button that they have ever seen, while Discord misbehaves."""

import asyncio
import time
from contextlib import suppress
from random import Random

from bot.discord_app import custom_ids
from games.boggle.solver import words_on
from tests.faults.drawings import CardWatch, assert_all_fresh
from tests.loopback import Unanswered

GAMES = ("tictactoe", "blackjack", "blackjack", "chinesepoker", "chinesepoker", "boggle")
OTHER_COMMANDS = ("gamenight", "gamenight", "daily", "leaderboard", "stats", "help")
TROUBLES = {
    "429": lambda faults, *request: faults.rate_limit(*request, 0.3),
    "500": lambda faults, *request: faults.fail(*request, 500),
    "502 after taking effect": lambda faults, *request: faults.fail(*request, 502, applied=True),
    "503": lambda faults, *request: faults.fail(*request, 503),
    "reset": lambda faults, *request: faults.reset(*request),
    "reset after taking effect": lambda faults, *request: faults.reset(*request, applied=True),
}
_SELDOM = ("Quit", "Cancel", "End round", "Rules", "Review")
"""Or no game would get far."""


class Monkey:
    """The seed fixes its choices, though not the deals or the order in which things happen."""

    def __init__(self, scene, seed):
        self._scene, self._channel = scene, scene.channel
        self._rng = Random(seed)
        self._people = getattr(scene.channel, "people", (scene.ann, scene.bob, scene.cat))
        self._faults = []

    async def play(self, seconds):
        cards, end = CardWatch(self._scene), time.monotonic() + seconds
        await self._scene.start("chinesepoker")
        await self._scene.hand(self._scene.ann)
        async with asyncio.TaskGroup() as self._acting:
            while time.monotonic() < end:
                await asyncio.sleep(self._rng.expovariate(5))
                self._act(self._rng.choice(self._people))
        for fault in self._faults:
            fault.release()
        await assert_all_fresh(self._scene)
        assert not cards.leaks, cards.leaks
        return cards.own_cards_seen

    def _act(self, person):
        acts = {
            self._command: 8,
            self._other_command: 2,
            self._press_what_is_shown: 62,
            self._press_anything_ever_seen: 20,
            self._chat: 8,
            self._delete: 2,
        }
        (act,) = self._rng.choices(list(acts), list(acts.values()))
        if interaction := act(person):
            if self._rng.random() < 0.15:
                self._trouble(interaction)
            self._acting.create_task(self._follow_through(interaction))

    def _command(self, person):
        rng, game = self._rng, self._rng.choice(GAMES)
        guest = rng.choice([each for each in self._people if each is not person])
        choices = [{}, {"level": "easy"}, {"level": "hard"}]
        if game != "boggle":
            choices += [{"open": True}, {"opponent": guest}] * 2
        with suppress(LookupError):  # they lack the app
            return person.slash(self._channel, game, **rng.choice(choices))
        return None

    def _other_command(self, person):
        with suppress(LookupError):
            return person.slash(self._channel, self._rng.choice(OTHER_COMMANDS))
        return None

    def _press_what_is_shown(self, person):
        messages = [each for each in self._channel.seen_by(person) if each.buttons][-4:]
        offered = [
            (each, button)
            for each in messages
            for button in each.buttons
            if button.custom_id and not button.disabled
        ]
        if not offered:
            return self._command(person)
        weights = [0.15 if button.label in _SELDOM else 1 for _, button in offered]
        return person.click(*self._rng.choices(offered, weights)[0])

    def _press_anything_ever_seen(self, person):
        seen = [
            (message, button)
            for message in self._channel.seen_by(person)
            for version in message.versions
            for button in version.buttons
            if button.custom_id
        ]
        return person.click(*self._rng.choice(seen)) if seen else None

    def _chat(self, person):
        grids = [each for each in self._channel.messages if "Enter words" in each.labels]
        if grids:
            word = self._word(grids[-1].button("Enter words").custom_id)
            person.say(self._channel, word, reply_to=grids[-1])
        else:
            person.say(self._channel, "good game")

    def _delete(self, _):
        if messages := self._channel.messages:
            self._rng.choice(messages).delete()

    def _word(self, custom_id):
        table = self._scene.database.table(custom_ids.decode(custom_id).table_id)
        return self._rng.choice(sorted(words_on(table.state.board))) if table else "gone"

    def _trouble(self, interaction):
        """Strike its answer, the next use of its token, or the next request about its message."""
        paths = [f"/{interaction.token}/callback", rf"/webhooks/\d+/{interaction.token}"]
        paths.append(f"/channels/{self._channel.id}/")
        if interaction.source:
            paths.append(f"/messages/{interaction.source.id}")
        path, faults = self._rng.choice(paths), self._scene.faults
        if self._rng.random() < 0.2:
            fault = faults.stall("*", path)
            asyncio.get_running_loop().call_later(self._rng.uniform(0.5, 2.5), fault.release)
        else:
            fault = self._rng.choice(list(TROUBLES.values()))(faults, "*", path)
        self._faults.append(fault)

    async def _follow_through(self, interaction):
        with suppress(Unanswered):  # the scene fails on any that no fault excuses
            if form := (await interaction).form:
                await asyncio.sleep(self._rng.random())
                await interaction.user.submit(form, self._word(form.custom_id))
