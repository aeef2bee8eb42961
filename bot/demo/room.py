"""The demo's one channel, and who is in it."""

from bot.demo.guest_list import GuestList
from bot.demo.stand_in import Discord, Message, Permission, User
from bot.errors import UserError
from bot.locales import languages
from bot.screens.settings import LANGUAGE_NAMES

MOST_PEOPLE = 30
LONGEST_NAME = 32
_FIRST_PERSON = "Alex"
_LOCALES = {"en": "en-US", "es": "es-ES"}
LANGUAGES = {
    _LOCALES.get(code, code.replace("_", "-")): LANGUAGE_NAMES.get(code, code)
    for code in languages()
}
"""The languages that the bot speaks, by Discord's codes for them."""


class Room:
    def __init__(self, discord: Discord) -> None:
        self.discord = discord
        self.guild = discord.guild()
        self.channel = self.guild.channel()
        self.channel.watchers.append(lambda _: discord.changed())
        # One role to be pinged and one for the bot to hand out, so that both can be tried.
        self._regulars = self.guild.role("Regulars", mentionable=True)
        self.champion = self.guild.role("Champion")
        self.guild.bot_role.permissions |= Permission.MANAGE_ROLES
        self.people: list[User] = []
        """A tab can act as any of these people."""
        self._dismissed: set[int] = set()
        self.guild.owner = self.add_person(_FIRST_PERSON)
        self.guests = GuestList(discord, self.channel)

    def person(self, username: str | None) -> User:
        """The first person stands in for an unknown one, such as one from an earlier run."""
        return next((each for each in self.people if each.username == username), self.people[0])

    def add_person(self, name: str) -> User:
        if len(self.people) == MOST_PEOPLE:
            raise UserError(f"The room is full at {MOST_PEOPLE} people.")
        person = self.discord.user(_checked(name), username=f"player{len(self.people) + 1}")
        self.people.append(person)
        self._regulars.members.add(person)
        self.discord.changed()
        return person

    def change(self, person: User, name: str, locale: str) -> None:
        if locale not in LANGUAGES:
            raise UserError("The bot does not speak that language.")
        person.name, person.locale = _checked(name), locale
        self.discord.changed()

    def seen_by(self, person: User) -> list[Message]:
        return [each for each in self.channel.seen_by(person) if each.id not in self._dismissed]

    def dismiss(self, message: Message) -> None:
        """As on Discord, the bot is not told, and can go on editing what nobody sees."""
        if message.owner:
            self._dismissed.add(message.id)
            self.discord.changed()


def _checked(name: str) -> str:
    if not 1 <= len(name := name.strip()) <= LONGEST_NAME:
        raise UserError(f"A name has 1 to {LONGEST_NAME} characters.")
    return name
