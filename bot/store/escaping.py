"""Any text in a PostgreSQL database of any encoding.

A character that the encoding lacks is stored as DEL, its code in hex, and a semicolon. That is
still valid inside a JSON string. The driver does it for every column, so no query has to know.
"""

from __future__ import annotations

import codecs
import re
from typing import Any

from psycopg import Connection
from psycopg.abc import Buffer
from psycopg.types.string import StrDumperUnknown, TextLoader

_MARK = "\x7f"
_ESCAPED = re.compile(f"{_MARK}([0-9a-f]{{2,5}}|10[0-9a-f]{{4}});")
# SQL_ASCII converts nothing, so it keeps the UTF-8 that it is sent.
_HOLD_ANYTHING = ("UTF8", "SQL_ASCII")
_CODECS = {"LATIN1": "latin-1", "WIN1252": "cp1252"}
"""These are Python's names for the encodings. Any other encoding is trusted with ASCII only."""


def _escaped(lacking: str) -> str:
    return "".join(f"{_MARK}{ord(char):x};" for char in lacking)


def _escape_error(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return _escaped(error.object[error.start : error.end]), error.end


codecs.register_error(__name__, _escape_error)


class _Loader(TextLoader):
    def load(self, data: Buffer) -> str:
        return _ESCAPED.sub(lambda found: chr(int(found[1], 16)), bytes(data).decode())


def adapt(connection: Connection[Any], _: object) -> None:
    """Add escaping to a new UTF-8 connection, if the server's encoding needs it."""
    encoding = connection.info.parameter_status("server_encoding") or "UTF8"
    if encoding in _HOLD_ANYTHING:
        return
    codec = _CODECS.get(encoding, "ascii")

    class Dumper(StrDumperUnknown):
        def dump(self, obj: str) -> Buffer | None:
            held = obj.replace(_MARK, _escaped(_MARK)).encode(codec, __name__)
            return super().dump(held.decode(codec))

    connection.adapters.register_dumper(str, Dumper)
    for name in ("text", "varchar"):
        connection.adapters.register_loader(name, _Loader)
