import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.demo import markdown
from bot.demo.stand_in import Discord
from bot.discord_app.messages.rendering import escaped

DISCORD = Discord()
ROLE = DISCORD.guild().role("Regulars")


def outline(nodes):
    return "".join(
        each if isinstance(each, str) else f"{each['kind']}({outline(each['children'])})"
        for each in nodes
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("# A\n## B\n### C\n#### D\n#E", "title(A)heading(B)subheading(C)line(#### D)line(#E)"),
        ("a\n\n-# b\n- c\n> d", "line(a)line()subtext(b)item(c)quote(d)"),
        (
            "**a *b*** __c__ ~~d~~ `**e**`",
            "line(bold(a italic(b)) underline(c) struck(d) code(**e**))",
        ),
        ("a\n```\n# *b*\n  c\n```\nd", "line(a)block(# *b*\n  c)line(d)"),
        ("``` left open", "line(``` left open)"),
        ("[a](<https://example.invalid>) [b](ftp://c)", "line(link(a) b)"),
        ("<b>&amp;</b> ![](x)", "line(<b>&amp;</b> !)"),
        ("</manage season:1> <t:5:R> \\<t:5:R>", "line(command(/manage season) time() <t:5:R>)"),
        (f"### {DISCORD.me.mention} <@1>", "subheading(mention(@Game Night) mention(@unknown))"),
        (f"{ROLE.mention} <@&1> <t:5:S>", "line(mention(@Regulars) mention(@unknown) time())"),
    ],
    ids=lambda text: re.sub(r"\d{9,}", "id", text),  # ids differ between pytest's workers
)
def test_what_discord_draws(text, expected):
    assert outline(markdown.parse(text, DISCORD)) == expected


@given(st.text(r"ab1 *_~`|[]()<>#-\&;!", min_size=1).map(str.strip).filter(bool))
def test_a_name_that_the_bot_has_escaped_is_drawn_as_it_was_typed(name):
    assert outline(markdown.parse(escaped(name), DISCORD)) == f"line({name})"
