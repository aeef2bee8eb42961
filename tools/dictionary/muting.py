"""The words that the public muting lists hold."""

import json
import re
from pathlib import Path

from .sources import package

_RATED = re.compile(r"^  '?(\w+)'?: [12]", re.MULTILINE)
"""cuss rates a word 0 if it is seldom meant badly, 1 if it may be, and 2 if it usually is."""


def publicly_listed(folder: Path, language: str) -> set[str]:
    cuss = package(folder, "cuss")["index.js" if language == "en" else f"{language}.js"]
    naughty = json.loads(package(folder, "naughty-words")[f"{language}.json"])
    return {word.lower() for word in (*_RATED.findall(cuss.decode()), *naughty)}
