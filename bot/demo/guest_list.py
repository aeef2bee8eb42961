"""The guests who have been invited into the demo's channel."""

import asyncio
import logging
from random import Random

from bot.demo.guests import Guest
from bot.demo.guests.reading import CHALLENGE_PLAY, NIGHT_JOIN, NIGHT_LEAVE, controls, offered
from bot.demo.stand_in import Button, Channel, Discord, Message, User
from bot.errors import UserError
from bot.screens.screen import Verb

log = logging.getLogger(__name__)

NAMES = ("Maya", "Theo", "Priya", "Omar", "Lena", "Kofi", "Yuki", "Nico", "Inês", "Sam", "Zoe")
_BRISK_PACE = (2.0, 6.0)


class GuestList:
    def __init__(self, discord: Discord, channel: Channel) -> None:
        self._discord = discord
        self._channel = channel
        self._everyone = [
            discord.user(name, username=f"guest{number}")
            for number, name in enumerate(NAMES, start=1)
        ]
        self._visits: dict[User, asyncio.Task[None]] = {}

    @property
    def present(self) -> list[User]:
        return list(self._visits)

    def invite(self, count: int, locale: str) -> None:
        """Invite guests until there are `count` of them."""
        if count > len(NAMES):
            raise UserError(f"All {len(NAMES)} guests are here.")
        for user in self._everyone[len(self._visits) : count]:
            user.locale = locale
            self._visits[user] = asyncio.create_task(self._attend(user))
        self._discord.changed()

    def send_home(self) -> None:
        """Send the guests away. They press Leave first, so that a night does not wait for them."""
        shown = (control for each in self._channel.messages for control in controls(each))
        for leave in offered(shown, NIGHT_LEAVE):
            for user in self._visits:
                user.click(leave.message, Button(leave.custom_id))
        self.stop()

    def stop(self) -> None:
        for visit in self._visits.values():
            visit.cancel()
        self._visits.clear()
        self._discord.changed()

    async def _attend(self, user: User) -> None:
        # If all of them sent their words as chat, the grid would soon be out of sight.
        replies = self._everyone.index(user) % 2 == 0
        try:
            await Guest(user, self._channel, Random(), _BRISK_PACE, replies=replies).attend()
        except Exception:  # nothing awaits this task, so its end would be silent
            log.exception("The guest %s stopped playing", user.name)


def has_open_seats(message: Message) -> bool:
    """Return whether anyone may join. An invitation has Join too, but only for those it names."""
    verbs = {each.custom_id.partition(":")[0] for each in message.buttons if not each.disabled}
    is_for_all = "<@" not in message.content
    is_open = NIGHT_JOIN in verbs or (is_for_all and bool(verbs & {Verb.JOIN, CHALLENGE_PLAY}))
    return is_open and message.owner is None
