import logging

import pytest

from bot.config import Settings, logs


@pytest.fixture(autouse=True)
def logging_restored(monkeypatch):
    monkeypatch.setattr(logging.root, "handlers", [])
    loggers = [logging.getLogger(name) for name in ("", "bot", "games", "discord")]
    levels = [logger.level for logger in loggers]
    yield
    for logger, level in zip(loggers, levels, strict=True):
        logger.setLevel(level)


@pytest.mark.parametrize(
    ("level", "expected"),
    [
        ("DEBUG", ["bot.x:DEBUG", "bot.x:INFO", "discord.http:INFO"]),
        ("INFO", ["bot.x:INFO", "discord.http:INFO"]),
        ("WARNING", []),
    ],
)
def test_the_level_never_opens_a_librarys_debug_output(level, expected, capsys):
    logs.configure(Settings(log_level=level))
    for name in ("bot.x", "discord.http", "sqlalchemy.engine"):
        logging.getLogger(name).debug("%s:DEBUG", name)
        logging.getLogger(name).info("%s:INFO", name)
    assert [line.split()[-1] for line in capsys.readouterr().err.splitlines()] == expected


@pytest.mark.parametrize(
    ("database_url", "text", "expected"),
    [
        ("sqlite:///x", "Bot made.up.token!", "Bot [hidden]!"),
        ("sqlite:///x", "/interactions/12/aW50-_x/callback", "/interactions/12/[hidden]/callback"),
        ("sqlite:///x", "url='/webhooks/12/aW50?wait=1'", "url='/webhooks/12/[hidden]?wait=1'"),
        ("postgres://me:s%40cret@host/db", "s%40cret or s@cret", "[hidden] or [hidden]"),
        ("postgres://me:s@c/ret@host/db", "s@c/ret at host", "[hidden] at host"),
        ("postgres://host:5432/db?password=sesame&a=b", "open sesame", "open [hidden]"),
    ],
)
def test_secrets_are_hidden_in_messages_and_tracebacks(database_url, text, expected, capsys):
    logs.configure(Settings(token="made.up.token", database_url=database_url))
    logging.getLogger("asyncio").error("Failed: %s", text, exc_info=OSError(text))
    assert capsys.readouterr().err.endswith(f"Failed: {expected}\nOSError: {expected}\n")
