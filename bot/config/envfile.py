"""Reading and updating the `.env` file in the working folder."""

import io
import os
import re
import tempfile
from collections.abc import Collection
from pathlib import Path

from dotenv.parser import Binding, parse_stream

from bot.errors import UserError
from bot.textfiles import decode

PATH = Path(".env")
_MISNAMED = (Path(".env.txt"), Path("env.txt"), Path("env"))


def read(names: Collection[str]) -> dict[str, str]:
    """The values that the file gives to `names`. Other programs' lines are left alone."""
    values = {}
    for line in _lines():
        name = (line.key or "").upper()
        if name in names and line.value is not None:
            values[name] = line.value
        elif misread := _setting_named_in(line, names):
            # The line is not quoted back, as it may hold a secret.
            raise UserError(
                f"Line {_number(line)} of {PATH} cannot be read. "
                f"Write it as {misread}=value, on one line and with no unclosed quote."
            )
    return values


def save(name: str, value: str) -> None:
    """Set one value, keep every other line, and leave the file readable by its owner only."""
    lines = _lines()
    setting = f"{name}={value}\n"
    texts = [
        _blank_lines_before(line) + setting if _sets(line, name) else line.original.string
        for line in lines
    ]
    text = "".join(texts)
    if not any(_sets(line, name) for line in lines):
        text += setting if text.endswith("\n") or not text else f"\n{setting}"
    try:
        _replace_privately(PATH.resolve(), text)
    except OSError as error:
        raise UserError(
            f"Cannot write {PATH.absolute()}: {error.strerror}. "
            "Run gamenight from a folder that you can write in."
        ) from error


def misnamed() -> Path | None:
    """A file that was probably meant to be `.env`, when there is none."""
    return None if PATH.is_file() else next(filter(Path.is_file, _MISNAMED), None)


def _lines() -> list[Binding]:
    try:
        # A folder named .env is usually a virtual environment.
        data = PATH.read_bytes() if PATH.is_file() else b""
    except OSError as error:
        raise UserError(
            f"Cannot read {PATH.absolute()}: {error.strerror}. "
            "Run gamenight as the file's owner, or from another folder."
        ) from error
    return list(parse_stream(io.StringIO(decode(data))))


def _sets(line: Binding, name: str) -> bool:
    return (line.key or "").upper() == name


def _setting_named_in(line: Binding, names: Collection[str]) -> str | None:
    """The setting that a line tries to set, if it is not a well-formed `NAME=value`."""
    statement = line.original.string.strip().upper()
    if statement.startswith("#"):
        return None
    words = re.findall(r"\w+", statement.partition("=")[0])
    return next((word for word in words if word in names), None)


def _blank_lines_before(line: Binding) -> str:
    """The parser counts blank lines as the start of the statement that follows them."""
    text = line.original.string
    return "\n" * text.removesuffix(text.lstrip()).count("\n")


def _number(line: Binding) -> int:
    return line.original.line + len(_blank_lines_before(line))


def _replace_privately(path: Path, text: str) -> None:
    # mkstemp creates the file owner-only, so the secret is never readable by others.
    descriptor, name = tempfile.mkstemp(prefix=path.name, dir=path.parent)
    draft = Path(name)
    try:
        with os.fdopen(descriptor, "w", encoding="utf-8") as file:
            file.write(text)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
