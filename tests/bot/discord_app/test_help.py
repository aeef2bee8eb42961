import re

from discord import app_commands

from bot.discord_app.messages import rendering
from bot.screens.help import Links, help_screen
from games.registry import GAMES
from tests.gallery.help_pages import HELPS, TOPICS
from tests.limits import assert_fits
from tests.simulated import is_over, labels, said

LINKS = Links(*(f"https://example.org/{name}" for name in Links._fields))


async def test_help_is_a_short_front_page_whose_buttons_turn_one_private_message(server):
    async def turn(label):
        await server.press(server.ann, server.hand(server.ann), label)
        return server.hand(server.ann)

    result = await server.start(server.ann, "help")
    front = said(result)
    assert result.ephemeral
    for expected in ("gamenight", "daily", "stats", "leaderboard", "settings"):
        assert f"/{expected}" in front
    assert "oauth2/authorize" in front
    assert len(front.splitlines()) <= 12
    pages = {}
    for group in labels(server.hand(server.ann))[len(GAMES) :]:
        for label in labels(await turn(group))[:-1]:
            pages[label] = (await turn(label)).content
            await turn("Back")
        await turn("Back")
    assert [each.content for each in server.private(server.ann)] == [front]
    assert len(set(pages.values())) == len(GAMES) + len(TOPICS)
    assert "J Ross Beresford" in pages["Notices"]
    assert "I store" in pages["Privacy"]
    assert "bomb" in pages["Chinese Poker"]


async def test_a_games_button_on_help_plays_it(server):
    await server.start(server.ann, "help")
    await server.press(server.ann, server.hand(server.ann), "Tic Tac Toe")
    assert is_over(await server.finish(server.ann))


def test_every_page_fits_and_links_only_to_what_the_application_has():
    def urls(topic, links):
        assert_fits(screen := help_screen(topic, links, HELPS))
        return [line.url for line in (*screen.lines, *screen.subtext) if hasattr(line, "url")]

    assert not any(urls(topic, Links()) for topic in ("", "unknown", *GAMES, *TOPICS))
    assert urls("installing", LINKS) == [*LINKS[:2]]
    assert urls("", LINKS) == [*LINKS[:2], LINKS.support]
    assert urls("privacy", LINKS) == [LINKS.privacy_policy]


async def test_every_command_that_help_links_to_can_be_run(server):
    commands = server.bot.tree.walk_commands()
    runnable = {each.qualified_name for each in commands if isinstance(each, app_commands.Command)}
    pages = (
        rendering.content(help_screen(topic, LINKS, HELPS), "en") for topic in ("", *GAMES, *TOPICS)
    )
    linked = set(re.findall(r"</([a-z ]+):\d+>", "".join(pages)))
    assert "manage remove" in linked
    assert linked <= runnable
