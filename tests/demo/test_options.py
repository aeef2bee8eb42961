"""Every type of option, whether or not the bot has one today."""

import pytest

from bot.demo.options import Option, Type
from bot.demo.room import Room
from bot.demo.stand_in import Discord
from bot.errors import UserError

ROOM = Room(Discord())
BEA, OTHER_BEA = ROOM.add_person("Bea"), ROOM.add_person("Bea")
ATTACHMENT = 11


def option(kind, **limits):
    return Option({"name": "it", "description": "", "type": kind, **limits}, ROOM, "en-US")


@pytest.mark.parametrize(
    ("kind", "typed", "value"),
    [
        (Type.TEXT, " New York ", "New York"),
        (Type.INTEGER, "0", 0),
        (Type.NUMBER, "-2.5", -2.5),
        (Type.BOOLEAN, "false", False),
        (Type.USER, "@alex", ROOM.people[0]),
        (Type.USER, "Bea (player3)", OTHER_BEA),
        (Type.CHANNEL, "games", ROOM.channel),
        (Type.ROLE, "champion", ROOM.champion),
        (Type.MENTIONABLE, "@everyone", ROOM.guild.everyone),
    ],
)
def test_what_is_typed_becomes_the_options_value(kind, typed, value):
    assert option(kind).require(typed) == value


@pytest.mark.parametrize(
    ("kind", "limits", "typed", "wanted"),
    [
        (Type.TEXT, {"max_length": 3}, "four", "text up to 3 characters long"),
        (Type.TEXT, {}, " ", "text"),
        (Type.INTEGER, {"min_value": 1}, "0", "a whole number from 1"),
        (Type.INTEGER, {}, "9" * 4000, "a whole number"),
        (Type.INTEGER, {}, "²", "a whole number"),
        (Type.NUMBER, {}, "nan", "a number"),
        (Type.USER, {}, "Bea", "one of: Alex, Bea (player2), Bea (player3), Game Night"),
        (ATTACHMENT, {}, "cat.png", "a file, which the demo cannot send"),
    ],
    ids=lambda each: str(each)[:20],
)
def test_what_an_option_does_not_take_is_explained(kind, limits, typed, wanted):
    with pytest.raises(UserError) as refusal:
        option(kind, **limits).require(typed)
    assert str(refusal.value) == f"it takes {wanted}."
