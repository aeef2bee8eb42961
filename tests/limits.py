"""Discord's limits on a message, and the names that strain them most."""

from bot.discord_app import markup

WORST_NAMES = ("`" * 32, "@" * 32, "@everyone ```", "\u202e# *_~|" * 4, "😀" * 32)


def assert_fits(screen):
    content = markup.content(screen)
    assert 0 < len(content.encode("utf-16-le")) // 2 <= 2000
    assert content.count("```") == (2 if screen.board else 0)
    assert "@everyone" not in content
    assert "\u202e" not in content
    assert all(len(line) <= 30 for line in screen.board)
    rows = [row["components"] for row in markup.message(screen)["components"]]
    assert len(rows) <= 5
    assert all(1 <= len(row) <= 5 for row in rows)
    ids = [button["custom_id"] for row in rows for button in row]
    assert len(set(ids)) == len(ids)
    assert all(len(each) <= 100 for each in ids)
    assert all(1 <= len(button["label"]) <= 80 for row in rows for button in row)
