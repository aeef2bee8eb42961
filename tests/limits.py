"""Discord's limits on a message, and the names that strain them most."""

from bot.discord_app import custom_ids
from bot.discord_app.messages import rendering
from bot.locales import translate
from bot.screens.screen import Form
from bot.screens.text import Code, columns

WORST_NAMES = ("`" * 32, "@" * 32, "@everyone ```", "\u202e# *_~|" * 4, "😀" * 32)


def assert_fits(screen, language="en"):
    if isinstance(screen, Form):
        assert all(
            1 <= len(translate(text, language)) <= 45 for text in (screen.title, screen.label)
        )
        screen = screen.screen
    if menu := screen.menu:
        assert 1 <= len(menu.options) <= 25
        assert len(translate(menu.prompt, language)) <= 150
        assert all(len(translate(text, language)) <= 100 for pair in menu.options for text in pair)
    if screen.picture:
        assert 1 <= len(translate(screen.picture.alt, language)) <= 1024
    content = rendering.content(screen, language)
    assert 0 < len(content.encode("utf-16-le")) // 2 <= 2000
    blocks = [line for line in screen.lines if isinstance(line, Code)]
    assert content.count("```") == 2 * (bool(screen.board) + len(blocks))
    assert "@everyone" not in content
    assert "\u202e" not in content
    board = [*screen.board, *(row for block in blocks for row in block.splitlines())]
    assert all(columns(translate(row, language)) <= 30 for row in board)
    rows = [row for row in screen.rows if row]
    assert len(rows) + bool(screen.menu) <= 5
    assert all(len(row) <= 5 for row in rows)
    ids = [custom_ids.encode(button.action) for row in rows for button in row]
    assert len(set(ids)) == len(ids)
    assert all(len(each) <= 100 for each in ids)
    assert all(1 <= len(translate(button.label, language)) <= 80 for row in rows for button in row)
