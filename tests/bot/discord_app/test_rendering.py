import pytest

from bot.discord_app.messages.rendering import content, escaped
from bot.screens.screen import CALLED, Call, Deadline, Screen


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


def test_a_screen_has_a_heading_a_board_and_small_print():
    screen = Screen(
        title="Nim",
        heading="Your turn",
        board=("| |",),
        subtext=("2 left", "Take one or two."),
        deadline=Deadline("ends", 60),
    )
    assert content(screen, "en").splitlines() == [
        *("### Your turn", "```", "| |", "```"),
        *("-# 2 left · ends <t:60:R>", "-# Take one or two.", "-# Nim"),
    ]
    assert content(Screen("Nim"), "en") == "### Nim"


def test_a_heading_can_be_grand_and_hold_a_mention():
    screen = Screen(heading=Call((7,), f"🏆 {CALLED} wins"), is_grand=True)
    assert content(screen, "en") == "## 🏆 <@7> wins"
