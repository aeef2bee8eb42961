"""Text as editors and shells really save it."""

import codecs

# UTF-32 comes first because its little-endian mark begins with that of UTF-16.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}


def decode(data: bytes) -> str:
    """The text in `data`, with plain newlines and no byte-order mark. Never fails."""
    if encoding := _wide_encoding(data):
        text = data.decode(encoding, errors="replace")
    else:
        text = _decode_narrow(data)
    # Files that were joined together have marks in the middle too.
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows itself by the zero half of the first letter.
    if data[1:2] == b"\0":
        return "utf-16-le"
    return "utf-16-be" if data[:1] == b"\0" else None


def _decode_narrow(data: bytes) -> str:
    if b"\0" in data:
        # PowerShell's >> appends UTF-16 to a file, whatever is in it already.
        data = data.replace(codecs.BOM_UTF16_LE, b"").replace(b"\0", b"")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("windows-1252", errors="replace")
