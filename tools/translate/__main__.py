"""Start or update catalogues, and list what each still needs.

Run it as `python -m tools.translate [LANGUAGE ...]`. With no language it takes all there are.
"""

import argparse

from babel import Locale, UnknownLocaleError

from tools.translate import catalogues
from tools.translate.compiling import FOLDER, compile_stale
from tools.translate.extracting import extracted

FAULTS_SHOWN = 20


def language(code: str) -> str:
    try:
        Locale.parse(code)
    except (UnknownLocaleError, ValueError):
        raise argparse.ArgumentTypeError(f"{code} is not a code such as it or pt_BR") from None
    return code


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.translate", description=__doc__)
    parser.add_argument("languages", nargs="*", type=language, metavar="LANGUAGE")
    named = [FOLDER / f"{code}.po" for code in parser.parse_args().languages]
    complete = True
    for path in named or sorted(FOLDER.glob("*.po")):
        catalogues.update(path)
        faults = list(catalogues.faults(catalogues.read(path)))
        print(f"{path.name}: {len(faults)} of {len(extracted())} messages need work")
        for fault in faults[:FAULTS_SHOWN]:
            print(f"  {fault}")
        complete &= not faults
    compile_stale()
    return 0 if complete else 1


if __name__ == "__main__":
    raise SystemExit(main())
