"""Each .po file into the .mo file that the bot reads. A build runs this too, with only Babel."""

from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

FOLDER = Path(__file__).parents[2] / "bot" / "locales"


def compile_stale(folder: Path = FOLDER) -> None:
    """Compile changed catalogues. Untranslated and fuzzy messages are left to show in English."""
    for source in folder.glob("*.po"):
        compiled = source.with_suffix(".mo")
        if not compiled.exists() or compiled.stat().st_mtime <= source.stat().st_mtime:
            with source.open("rb") as lines:
                catalogue = read_po(lines, abort_invalid=True)
            with compiled.open("wb") as file:
                write_mo(file, catalogue)
