"""Every page of /help."""

from bot.features.installed import FEATURES
from bot.screens.help import Group, Links, help_screen, topics
from games.registry import GAMES
from tests.gallery import Exhibit

LINKS = Links(*(f"https://example.org/{'0' * 120}" for _link in Links._fields))


HELPS = [feature.help for feature in FEATURES]
TOPICS = topics(LINKS, HELPS)


def exhibits(language):
    for topic in ("", *GAMES, *TOPICS, *Group):
        yield Exhibit(f"help: {topic or 'front page'}", help_screen(topic, LINKS, HELPS))
