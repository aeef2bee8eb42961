"""The languages that the bot speaks: one .po file each, in this folder."""

from collections.abc import Callable
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

from games.wording import Joined, Message

ENGLISH = "en"
FOLDER = Path(__file__).parent


@cache
def languages() -> tuple[str, ...]:
    return (ENGLISH, *sorted(path.stem for path in FOLDER.glob("*.mo")))


@cache
def language_for(locale: str) -> str:
    """Return the language nearest to a locale, such as Discord's es-419 or pt_BR.UTF-8."""
    code = locale.partition(".")[0].replace("-", "_")
    return next((each for each in (code, code.partition("_")[0]) if each in languages()), ENGLISH)


@cache
def catalogue(language: str) -> NullTranslations:
    if language == ENGLISH or language not in languages():
        return NullTranslations()
    with (FOLDER / f"{language}.mo").open("rb") as compiled:
        return GNUTranslations(compiled)


def translate(text: str, language: str, amend: Callable[[str], str] | None = None) -> str:
    """Translate a Message.

    Other text, such as a person's name, stays as it is. `amend` is given each translated sentence,
    before its fields are filled in.
    """
    if language == ENGLISH and not amend:
        return text
    if isinstance(text, Joined):
        separator = translate(text.separator, language)
        return separator.join(translate(part, language, amend) for part in text.parts)
    if not isinstance(text, Message):
        return text
    fields = {
        name: translate(value, language, amend) if isinstance(value, str) else value
        for name, value in text.fields.items()
    }
    template = _template(text, catalogue(language))
    try:
        return (amend(template) if amend else template).format_map(fields)
    except (LookupError, ValueError, AttributeError):  # a faulty translation must break no screen
        return text


def _template(message: Message, translations: NullTranslations) -> str:
    if message.plural:
        count = message.fields["count"]
        assert isinstance(count, int)
        return translations.ngettext(message.template, message.plural, count)
    if message.context:
        return translations.pgettext(message.context, message.template)
    return translations.gettext(message.template)
