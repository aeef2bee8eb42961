import pytest

from bot import locales


@pytest.fixture
def locales_from(monkeypatch):
    """Have the bot read its catalogues from another folder."""

    def forget():
        for cached in (locales.languages, locales.language_for, locales.catalogue):
            cached.cache_clear()

    def use(folder):
        monkeypatch.setattr(locales, "FOLDER", folder)
        forget()

    yield use
    forget()
