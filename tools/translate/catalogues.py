"""A language's catalogue: keeping it up to date, and finding its faults."""

from collections.abc import Iterator
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.pofile import read_po, write_po

from tools.translate.extracting import extracted


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def update(path: Path) -> None:
    """Start a catalogue, or bring it up to date. A reworded message keeps its text, as fuzzy."""
    catalogue = read(path) if path.exists() else _started(path.stem)
    catalogue.update(extracted(), update_creation_date=False)
    for message in catalogue:
        message.flags.discard("python-format")  # Babel reads "{share}% of" as a printf field
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, include_lineno=False, ignore_obsolete=True)


def _started(language: str) -> Catalog:
    return Catalog(
        locale=language,
        project="gamenight-bot",
        version="",
        header_comment="# Game Night. See docs/translating.md.",
        msgid_bugs_address="none",
        last_translator="none",
        language_team="none",
        fuzzy=False,
    )


def faults(catalogue: Catalog) -> Iterator[str]:
    """Yield what keeps a catalogue from being complete and right."""
    for wanted in extracted():
        if wanted.id and (fault := _fault(wanted, catalogue)):
            yield f"{fault}: {_forms(wanted.id)[0]!r}"


def _fault(wanted: Message, catalogue: Catalog) -> str | None:
    message = catalogue.get(wanted.id, wanted.context)
    if message is None or message.id != wanted.id:
        return "not in the catalogue"
    forms = _forms(message.string or "")
    if not any(forms):
        return "not translated"
    if message.fuzzy:
        return "marked fuzzy"
    if wanted.pluralizable and sum(map(bool, forms)) != catalogue.num_plurals:
        return f"needs {catalogue.num_plurals} plural forms"
    needed = _fields(_forms(wanted.id)[-1])
    # Where the English spells a count out or leaves it out, so may a translation.
    optional = {"count"} - _fields(_forms(wanted.id)[0]) if wanted.pluralizable else set()
    try:
        if any(_fields(form) - optional != needed - optional for form in forms):
            return f"needs exactly the fields {sorted(needed)}"
    except ValueError:
        return "has an unmatched brace"
    return None


def _forms(text: str | tuple[str, ...] | list[str]) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text)


def _fields(template: str) -> set[str]:
    return {name for _text, name, _spec, _how in Formatter().parse(template) if name is not None}
