"""Reading and updating the `.env` file in the working folder."""

import io
import logging
import os
import re
import tempfile
from collections.abc import Collection
from pathlib import Path

from dotenv import dotenv_values, set_key

from bot.errors import UserError

PATH = Path(".env")
_MISNAMED = (Path(".env.txt"), Path("env.txt"), Path("env"))
_VARIABLE = re.compile(r"\$\{([^}:]*)\}")

# It warns of other programs' lines too. Ours are named in `read`, with the fix.
logging.getLogger("dotenv").setLevel(logging.ERROR)


def read(names: Collection[str]) -> dict[str, str]:
    """The values that the file gives to `names`. Other programs' lines are left alone."""
    text = _text()
    written, expanded = _values(text, interpolate=False), _values(text, interpolate=True)
    for number, line in enumerate(text.split("\n"), start=1):
        name = _setting_named_in(line, names)
        if name and name not in _values(line, interpolate=False):
            # The line is not quoted back, as it may hold a secret.
            raise UserError(
                f"Line {number} of {PATH} cannot be read. "
                f"Write it as {name}=value, on one line and with no unclosed quote."
            )

    def is_set(variable: str) -> bool:
        return variable in os.environ or variable.upper() in written

    # dotenv would drop a `${...}` that names nothing, which may be part of a password.
    return {
        name: expanded[name] if all(map(is_set, _VARIABLE.findall(value))) else value
        for name, value in written.items()
        if name in names
    }


def as_written(name: str) -> str:
    """One value, with no variable expanded."""
    return _values(_text(), interpolate=False).get(name, "")


def save(name: str, value: str) -> None:
    """Set one value, keep every other line, and leave the file readable by its owner only."""
    path = PATH.resolve()
    try:
        # Drafted in UTF-8, which set_key expects, in a folder that only its owner can open.
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            draft = Path(folder, PATH.name)
            draft.write_text(_text(), encoding="utf-8")
            set_key(draft, name, value, quote_mode="never")
            draft.chmod(0o600)
            draft.replace(path)
    except OSError as error:
        raise UserError(
            f"Cannot write {PATH.absolute()}: {error.strerror}. "
            "Run gamenight from a folder that you can write in."
        ) from error


def misnamed() -> Path | None:
    """A file that was probably meant to be `.env`, when there is none."""
    return None if PATH.is_file() else next(filter(Path.is_file, _MISNAMED), None)


def _text() -> str:
    try:
        # A folder named .env is usually a virtual environment.
        data = PATH.read_bytes() if PATH.is_file() else b""
    except OSError as error:
        raise UserError(
            f"Cannot read {PATH.absolute()}: {error.strerror}. "
            "Run gamenight as the file's owner, or from another folder."
        ) from error
    if not data:
        return ""
    from bot.decoding import decoded  # which takes 2 MB, for good

    # Lines appended by PowerShell's >>, or from another file, bring these invisible characters.
    text = re.sub("[\0\ufeff]", "", str(decoded(data, str(PATH))))
    return re.sub(r"\r\n?", "\n", text)


def _values(text: str, *, interpolate: bool) -> dict[str, str]:
    values = dotenv_values(stream=io.StringIO(text), interpolate=interpolate)
    return {name.upper(): value for name, value in values.items() if value is not None}


def _setting_named_in(line: str, names: Collection[str]) -> str | None:
    words = re.findall(r"\w+", line.partition("#")[0].partition("=")[0].upper())
    return next((word for word in words if word in names), None)
