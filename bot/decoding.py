"""Bytes to text, for the files that people write themselves."""

from charset_normalizer import CharsetMatch, from_bytes

from bot.errors import UserError

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def decoded(data: bytes, name: str) -> CharsetMatch:
    """Detect the encoding. `str()` of the result is the text; `name` is for the error message."""
    # Tokens and grids look like noise to the library, so have it judge only the start, leniently.
    match = from_bytes(data, cp_isolation=_ENCODINGS, steps=1, chunk_size=32, threshold=1).best()
    if match is None:
        raise UserError(f"{name} cannot be read as text. Save it as plain text, in UTF-8.")
    return match
