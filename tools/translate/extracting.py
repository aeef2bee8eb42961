"""The messages in the source.

They are read from its syntax tree, as Babel's own reader can miss one that is in another's field.
"""

import ast
from collections.abc import Iterator
from functools import cache
from itertools import takewhile
from pathlib import Path

from babel.messages import Catalog

ROOT = Path(__file__).parents[2]
_LITERALS = {"_": 1, "ngettext": 2, "pgettext": 2}
"""How many of each function's first arguments are text to extract."""
_NOTE = "# Translators:"


@cache
def extracted() -> Catalog:
    template = Catalog()
    for path in sorted((*ROOT.glob("games/**/*.py"), *ROOT.glob("bot/**/*.py"))):
        source, place = path.read_text(encoding="utf-8"), path.relative_to(ROOT).as_posix()
        if "from games.wording import" not in source:
            continue
        lines = source.splitlines()
        for function, call in sorted(_calls(source), key=lambda found: found[1].lineno):
            try:
                first, *rest = map(ast.literal_eval, call.args[: _LITERALS[function]])
            except ValueError:
                raise ValueError(f"{place}:{call.lineno}: a message must be a literal") from None
            template.add(
                {"_": first, "ngettext": (first, *rest), "pgettext": "".join(rest)}[function],
                context=first if function == "pgettext" else None,
                locations=[(place, None)],
                auto_comments=_note(lines, call.lineno) or _note(lines, call.args[0].lineno),
            )
    return template


def _calls(source: str) -> Iterator[tuple[str, ast.Call]]:
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(func=ast.Name(id=function)) if function in _LITERALS:
                yield function, node


def _note(lines: list[str], line: int) -> list[str]:
    """Return the note for translators that ends just above a line.

    Only its first message gets it.
    """
    above = (each.strip() for each in reversed(lines[: line - 1]))
    comment = " ".join(reversed([*takewhile(lambda each: each.startswith("#"), above)]))
    if note := comment.partition(_NOTE)[2]:
        lines[line - 2] = ""
        return [note.replace(" # ", " ").strip()]
    return []
