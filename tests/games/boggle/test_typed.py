import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.boggle.typed import words_in

seeded = settings(derandomize=True, deadline=None)


@pytest.mark.parametrize(
    "text",
    [
        "QUIT",
        " Quit! ",
        "**quit**",
        "“quit”",
        "ｑｕｉｔ",
        "||quit||",
        "_quit_",
        "qu\u200bit",
        "𝐪𝐮𝐢𝐭™",
    ],
)
def test_loose_typing(text):
    assert words_in(text) == ["quit"]


@pytest.mark.parametrize("text", ["café", "cafe\u0301", "CAFÉ"])
def test_accents_are_dropped(text):
    assert words_in(text) == ["cafe"]


def test_separators_and_order():
    text = "1. tea,ate;eat\ntea  net，ten🙂set"
    assert words_in(text) == ["tea", "ate", "eat", "tea", "net", "ten", "set"]


@pytest.mark.parametrize("mark", [*"。./\\|+&=:!?…·—–_*()、・", "--", "..."])
def test_any_mark_but_an_apostrophe_or_a_hyphen_separates_words(mark):
    assert words_in(f"cat{mark}dog") == ["cat", "dog"]


@pytest.mark.parametrize("hyphen", "-\N{HYPHEN}\N{NON-BREAKING HYPHEN}")
def test_a_hyphenated_word_stays_whole(hyphen):
    assert words_in(f"-co{hyphen}op-") == ["co-op"]


@pytest.mark.parametrize("apostrophe", "'’ʼ´")
def test_a_contraction_stays_whole(apostrophe):
    assert words_in(f"can{apostrophe}t") == ["can't"]


@pytest.mark.parametrize(
    "text",
    [
        *("<@123>", "<@!123>", "<@&123>", "<#123>", "</boggle:123>", "<t:123:R>", "@everyone"),
        *("https://example.com/cat,dog", "<HTTP://example.com>", "www.example.com"),
        *("<:cat:123>", "<a:cat:123>", ":cat:", "👍🏽", "ℹ️", "1️⃣", "?!", ":)"),
    ],
)
def test_mentions_links_and_emoji_are_not_words(text):
    assert words_in(f"tea {text} net") == ["tea", "net"]


@seeded
@given(st.text())
def test_any_text_gives_tokens_that_can_be_saved(text):
    for token in words_in(text):
        assert token.encode().decode().split() == [token]
        assert token[0].isalnum()
        assert token[-1].isalnum()
        assert not set(token) & set(",;ABCDEFGHIJKLMNOPQRSTUVWXYZ")


@seeded
@given(
    st.lists(
        st.tuples(
            st.text("abcdefghijklmnopqrstuvwxyzABCXYZ", min_size=1, max_size=9),
            st.sampled_from(["{}", "**{}**", "“{}”", "({})", "{}...", "`{}`", "<@1>{}"]),
            st.sampled_from([" ", ",", "; ", "\n", " 🎉 "]),
        )
    )
)
def test_decorated_words_come_back_in_order(parts):
    text = "".join(wrapping.format(word) + gap for word, wrapping, gap in parts)
    assert words_in(text) == [word.lower() for word, _, _ in parts]
