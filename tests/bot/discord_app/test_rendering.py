import pytest

from bot.discord_app.messages.rendering import escaped


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("**bold** _it_ ||x||", r"\*\*bold\*\* \_it\_ \|\|x\|\|"),
        ("```", r"\`\`\`"),
        ("\\", r"\\"),
        ("@here", "@\u200bhere"),
        ("<@12> <t:1:R>", "\\<@\u200b12> \\<t:1:R>"),
        ("[a](https://b)", "\\[a\\](https:\u200b//b)"),
        ("discord.gg/abcdefg", "discord.\u200bgg/abcdefg"),
        ("Ann played K♠ K♥.", "Ann played `K♠ K♥`."),
        ("# big", r"\# big"),
        ("> quote", r"\> quote"),
        ("-# small", r"\-# small"),
        ("1. list", r"1\. list"),
        ("#1 Ann: single < pair", "#1 Ann: single < pair"),
    ],
)
def test_text_stays_text(text, shown):
    assert escaped(text) == shown
