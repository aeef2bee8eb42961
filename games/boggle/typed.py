"""The words in a chat message, however loosely they were typed."""

import re
import unicodedata

from games.boggle.languages import ENGLISH, ENYE, has_enye

_NOT_WORDS = re.compile(
    r"""
      <(?:[@\#/:]|[at]:|id:)[^<>]*>     # Discord's markup: mentions, custom emoji, times
    | (?:https?://|\bwww\.|\bdiscord\.gg/)\S*
    | (?<!\w)@[\w.]+                    # a mention left as text, such as @everyone
    | (?<!\w):\w+:(?!\w)                # an emoji's name, which a form leaves as text
    """,
    re.VERBOSE,
)
_EMOJI_SELECTED = re.compile(".\N{VARIATION SELECTOR-16}")
_APOSTROPHES = re.compile("[’‘ʼ´]")
_SEPARATORS = re.compile(r"[^\w'-]|_|-{2,}")
"""Any mark but an apostrophe or a hyphen separates words. So do two hyphens, a typed dash."""
_FIRST_TO_LAST_ALPHANUMERIC = re.compile(r"[^\W_](?:\S*[^\W_])?")
_ACCENTS_AND_INVISIBLES = frozenset({"Mn", "Me", "Cf", "Cs"})
_PICTURES = frozenset({"So"})
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})


def words_in(text: str, language: str = ENGLISH) -> list[str]:
    """Return the words in lower case, as typed. An apostrophe or hyphen inside a word stays."""
    text = _NOT_WORDS.sub(" ", plain(text, language))
    text = _SEPARATORS.sub(" ", text.replace("\N{HYPHEN}", "-"))
    tokens: list[str] = _FIRST_TO_LAST_ALPHANUMERIC.findall(text)
    return [token for token in tokens if any(map(str.isalpha, token))]


def plain(text: str, language: str = ENGLISH) -> str:
    """Return the text in lower case, without accents, fancy letter forms or emoji."""
    if text.isascii():
        return text.lower()
    # This must precede normalising, which turns ´ into a space, ™ into TM and ℹ into i.
    text = _EMOJI_SELECTED.sub(" ", _APOSTROPHES.sub("'", text))
    text = _replace(text, _PICTURES, " ")
    text = unicodedata.normalize("NFKD", text).casefold().translate(_LIGATURES)
    if has_enye(language):
        text = text.replace("n\N{COMBINING TILDE}", ENYE)
    return _replace(text, _ACCENTS_AND_INVISIBLES, "")


def _replace(text: str, categories: frozenset[str], new: str) -> str:
    return text.translate(
        {ord(char): new for char in set(text) if unicodedata.category(char) in categories}
    )
