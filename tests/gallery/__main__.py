"""Print the gallery: `python -m tests.gallery LANGUAGE [PART OF A SCREEN'S NAME]`."""

import argparse
from unittest.mock import patch

from bot import locales
from tests.gallery import gallery
from tests.gallery.reading import Pseudo, key_of, text_of
from tools.translate.compiling import compile_stale
from tools.translate.extracting import extracted


def shown_nowhere():
    with patch.object(locales, "catalogue", return_value=(pseudo := Pseudo())):
        for exhibit in gallery("pseudo"):
            text_of(exhibit.screen, "pseudo")
    return [
        key_of(each) for each in extracted() if each.id and key_of(each) not in pseudo.asked_for
    ]


def main():
    compile_stale()
    parser = argparse.ArgumentParser(prog="python -m tests.gallery")
    parser.add_argument("language", choices=locales.languages())
    parser.add_argument("part", nargs="?", default="", help="of the names of the screens to print")
    chosen = parser.parse_args()
    seen = set()
    for name, screen, _ in gallery(chosen.language):
        text = text_of(screen, chosen.language)
        # Many differ only in their cards and numbers.
        sentences = {"".join(filter(str.isalpha, line)) for line in text.splitlines()}
        if chosen.part in name and not sentences <= seen:
            print(f"━━ {name}\n{text}\n")
            seen |= sentences
    if not chosen.part:
        print("━━ messages on none of these screens")
        catalogue = locales.catalogue(chosen.language)
        for context, english in shown_nowhere():
            print(catalogue.pgettext(context, english) if context else catalogue.gettext(english))


if __name__ == "__main__":
    main()
