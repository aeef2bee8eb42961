import subprocess
import sys
from io import BytesIO

import pytest
from PIL import Image

from bot.pictures import png
from bot.pictures.descriptions import Bars, Chart, Curve, Progress, Race, Runner, WordPath
from bot.pictures.sheet import drawable, shortened

TILES = (("Qu", "I"), ("Ñ", "T"))


def opened(subject):
    return Image.open(BytesIO(png(subject))).convert("RGBA")


@pytest.mark.parametrize(
    "subject",
    [
        WordPath(TILES, (0, 1, 3)),
        Chart((0.3,)),
        Chart((0.3, 1.0, 0.5, 0.2, 0.0), marks=(1, 2, 3)),
        Progress((Curve("/boggle", ((5, 1000), (5, 1000))),), None),
        Progress((), Bars("/daily", (0, 0))),
        Race((Runner("", (0, 0)), Runner("\u202e😀" * 16, (0, 0)))),
    ],
)
def test_a_picture_is_small_and_brings_its_own_background(subject):
    picture = opened(subject)
    assert picture.width == 600 >= picture.height
    assert picture.getchannel("A").getextrema() == (255, 255)
    assert len(png(subject)) < 30_000


def test_a_path_shows_its_direction():
    assert opened(WordPath(TILES, (0, 1, 3))) != opened(WordPath(TILES, (3, 1, 0)))


def test_a_better_chance_fills_more_of_the_chart():
    low, high = (opened(Chart((chance, chance))) for chance in (0.1, 0.9))
    assert low.getpixel((300, 180))[2] < high.getpixel((300, 180))[2]


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("José Nguyễn", "José Nguyễn"),
        ("Дмитрий 🎲", "Дмитрий"),
        ("𝓕𝓪𝓷𝓬𝔂", "Fancy"),
        ("田中さん2", ""),
        ("محمد", ""),
    ],
)
def test_a_name_is_never_drawn_as_empty_boxes(name, drawn):
    assert drawable(name) == drawn


def race(*people):
    return png(Race(tuple(Runner(name, (5, 9), username) for name, username in people)))


@pytest.mark.parametrize(
    "name", ["健二", "小明", "민준", "محمد", "נועה", "สมชาย", "आरव", "Ken健", "🎲"]
)
def test_a_name_that_the_font_lacks_is_drawn_as_its_username(name):
    assert race((name, "user")) == race(("user", "other")) != race(("", ""))


def test_names_that_would_be_drawn_alike_are_drawn_as_usernames():
    assert race(("Alex 🎲", "one"), ("Alex", "two")) == race(("one", ""), ("two", ""))


def test_only_a_name_that_is_too_wide_is_shortened():
    assert shortened("i" * 20, 15, 195) == "i" * 20
    assert shortened("W" * 20, 15, 195) == "W" * 10 + "…"


@pytest.mark.slow
def test_the_bot_itself_does_not_load_pillow():
    check = "import sys, bot.cli.run, bot.discord_app.client; sys.exit('PIL' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
