"""Reading and updating the `.env` file in the working folder."""

import io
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
_BEFORE_COMMENT = re.compile(r"""\s*(".*?"|'.*?'|.*?)\s*(?:(?<!\S)#.*)?\Z""", re.DOTALL)


def read(names: Collection[str]) -> dict[str, str]:
    """Return the values that the file gives to `names`, by python-dotenv's rules."""
    text = _text()
    parsed = dotenv_values(stream=io.StringIO(text))
    values = {name.upper(): value or "" for name, value in parsed.items() if name.upper() in names}
    # python-dotenv skips a line that it cannot parse, and drops a variable that is not set.
    # Either could open a new, empty database. The messages quote nothing, as it may be a secret.
    for name in names:
        written = _written_after(name, text)
        if set(_VARIABLE.findall(written)) - {*os.environ, *parsed}:
            raise UserError(
                f"{name} in {PATH} names a ${{variable}} that is not set. Set it, or write the "
                "value in full. In a database password, write $ as %24."
            )
        if not values.get(name) and re.search(r"\w", re.sub(r"\$\{.*?\}", "", written)):
            raise UserError(
                f"{name} in {PATH} cannot be read. "
                f"Write it as {name}=value, on one line and with no unclosed quote."
            )
    return values


def as_written(name: str) -> str:
    """Return a setting's text in the file, with no variable expanded."""
    return _written_after(name, _text())


def without_comment(value: str) -> str:
    return _BEFORE_COMMENT.sub(r"\1", value, count=1)


def save(name: str, value: str) -> None:
    """Set one value, keep every other line, and leave the file readable by its owner only."""
    path = PATH.resolve()
    try:
        # Drafted in UTF-8, which set_key expects, in a folder that only its owner can open.
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            draft = Path(folder, PATH.name)
            draft.write_text(_text(), encoding="utf-8", newline="")
            set_key(draft, name, value, quote_mode="never")
            draft.chmod(0o600)
            draft.replace(path)
    except OSError as error:
        raise UserError(
            f"Cannot write {PATH.absolute()}: {error.strerror}. "
            "Run gamenight from a folder that you can write in."
        ) from error


def misnamed() -> Path | None:
    """Find a file that was probably meant to be `.env`, when there is none."""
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
    from bot.decoding import decoded  # imported late: it takes 2 MB of memory

    text = str(decoded(data, str(PATH)))
    if "\0" in text:
        raise UserError(
            f"{PATH} mixes two encodings, as it does after PowerShell's >> has added a line. "
            "Type that line again in an editor, and save the file as UTF-8."
        )
    return text


def _written_after(name: str, text: str) -> str:
    """Return what follows `name` on the last line that tries to set it."""
    lines = re.findall(rf"(?im)^[^#=\n]*\b{name}\b[ \t]*=?(.*)", text)
    return without_comment(lines[-1]) if lines else ""
