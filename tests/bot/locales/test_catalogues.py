"""The catalogues that ship, and the tool that keeps them."""

import pytest

from bot import locales
from bot.locales import translate
from games.wording import _, ngettext
from tools.translate import catalogues
from tools.translate.compiling import compile_stale

NUMBERED = "{number}%"
MORE = "{items} and {count} more"


@pytest.mark.parametrize("path", sorted(locales.FOLDER.glob("*.po")), ids=lambda path: path.stem)
def test_a_catalogue_is_complete_and_in_use(path):
    assert list(catalogues.faults(catalogues.read(path))) == []
    assert locales.language_for(path.stem.replace("_", "-")) == path.stem


@pytest.fixture(scope="module")
def started(tmp_path_factory):
    path = tmp_path_factory.mktemp("locales") / "es.po"
    catalogues.update(path)
    return path


@pytest.mark.parametrize(
    ("english", "translated", "fault"),
    [
        (NUMBERED, "", "not translated"),
        (NUMBERED, "Ordenador", "needs exactly the fields ['number']"),
        (NUMBERED, "Ordenador {número}", "needs exactly the fields ['number']"),
        (NUMBERED, "Ordenador {number", "has an unmatched brace"),
        (MORE, ("{items} y {count} más",) * 2, "needs 3 plural forms"),
        (MORE, ("{items} y {count} más",) * 3, None),
    ],
)
def test_each_kind_of_fault_is_found(started, english, translated, fault):
    catalogue = catalogues.read(started)
    catalogue[english].string = translated
    found = [each for each in catalogues.faults(catalogue) if each.endswith(repr(english))]
    assert found == ([f"{fault}: {english!r}"] if fault else [])


def test_one_file_adds_a_language_and_what_it_lacks_shows_in_english(
    started, tmp_path, locales_from
):
    path = tmp_path / "es.po"
    text = started.read_text(encoding="utf-8")
    for english, spanish in {"Computers": "Ordenador", NUMBERED: "Ordenador {número}"}.items():
        text = text.replace(f'"{english}"\nmsgstr ""', f'"{english}"\nmsgstr "{spanish}"')
    path.write_text(text, encoding="utf-8")
    catalogues.update(path)
    compile_stale(tmp_path)
    locales_from(tmp_path)
    language = locales.language_for("es-419")
    assert translate(_("Computers"), language) == "Ordenador"
    assert translate(_(NUMBERED, number=2), language) == "2%"
    assert translate(ngettext(MORE, MORE, 2, items="Ann"), language) == "Ann and 2 more"
    assert translate(_("A sentence added later."), language) == "A sentence added later."
