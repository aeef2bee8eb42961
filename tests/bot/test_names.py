import pytest

from bot.names import LONGEST_NAME, told_apart


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (["Alex", "Bo"], ["Alex", "Bo"]),
        (["Alex", "Ａ\u200blex"], ["Alex (one)", "Ａ\u200blex (two)"]),
        (["Alex", "Alex (one)"], ["Alex (one)", "Alex (one) (two)"]),
        (["\u200b", "Bo"], ["one", "Bo"]),
    ],
)
def test_a_username_is_added_only_where_a_name_is_unclear(names, shown):
    assert told_apart(names, ["one", "two"]) == shown


def test_people_stored_with_no_username_keep_their_names():
    assert told_apart(["Alex", "Alex", ""], ["", "two", ""]) == ["Alex", "Alex (two)", ""]


@pytest.mark.parametrize("length", [2, 25, 26, 32])
def test_the_longest_names_still_differ_and_grow_no_longer(length):
    usernames = ["u" * (length - 1) + end for end in "12"]
    for shown, username in zip(told_apart(["W" * 32] * 2, usernames), usernames, strict=True):
        assert username in shown
        assert len(shown) <= LONGEST_NAME
