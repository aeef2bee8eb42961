"""Every page of /help."""

from bot.screens.help import TOPICS, Links, help_screen
from games.registry import GAMES
from tests.gallery import Exhibit

LINKS = Links(*(f"https://example.org/{'0' * 120}" for _link in Links._fields))


def exhibits(language):
    for topic in ("", *GAMES, *TOPICS):
        yield Exhibit(f"help: {topic or 'front page'}", help_screen(topic, LINKS))
