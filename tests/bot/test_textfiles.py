import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.textfiles import decode

TEXT = "NAME=“café”\nword\n"


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("\ufeff", name) for name in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")]
    + [("", name) for name in ("utf-8", "utf-16-le", "utf-16-be", "windows-1252")],
)
def test_every_way_of_saving_gives_the_same_text(mark, encoding, newline):
    assert decode((mark + TEXT.replace("\n", newline)).encode(encoding)) == TEXT


def test_a_mark_left_by_joining_two_files_is_dropped():
    assert decode("one\n".encode("utf-8-sig") + "two\n".encode("utf-8-sig")) == "one\ntwo\n"


@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_a_line_that_powershell_appended_in_utf_16_is_read(mark):
    assert decode(b"A=1\n" + f"{mark}NAME=value\r\n".encode("utf-16-le")) == "A=1\nNAME=value\n"


@given(st.binary())
def test_any_bytes_give_text(data):
    assert "\r" not in decode(data)
