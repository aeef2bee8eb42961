"""What everyone reads of a Boggle round. Only familiar, unmuted words are ever spelled here."""

from collections.abc import Iterable

from bot.screens import text
from bot.screens.game import Cast
from games.boggle.dictionary import builtin
from games.boggle.languages import ENGLISH, NAMES
from games.boggle.rules import View
from games.boggle.solver import words_on
from games.wording import _, ngettext

ROOM_FOR_SCORES = 1100
"""Characters, leaving the rest of a message for the grid and the result."""
WORDS_SHOWN = 5
COMPUTERS_WORDS_SHOWN = 40
LEADERS = 3
"""In a crowd, only so many players' words are shown, to make room for more names."""


def standings(view: View, cast: Cast) -> list[str]:
    """The best first, for as many as there is room."""
    scores = {at: score for at, score in enumerate(view.scores) if score is not None}
    order = sorted(scores, key=lambda at: (at in view.pasted, -scores[at], -view.counts[at]))
    for with_words in (order, order[:LEADERS]):
        lines: list[str] = []
        room = ROOM_FOR_SCORES
        for at in order:
            line = _standing(view, cast, at, with_words=at in with_words)
            # Escaping can double a name.
            if (room := room - len(cast.translated(line)) - len(cast.name(at))) < 0:
                break
            lines.append(line)
        else:
            return lines
    left_out = len(order) - len(lines)
    return [*lines, ngettext("…and {count} more player.", "…and {count} more players.", left_out)]


def summary(view: View) -> list[str]:
    """What the board held, once the round is over."""
    held, lines = words_on(view.board, view.language), []
    if shown := _longest_first(view.worth.cancelled, view.language)[:WORDS_SHOWN]:
        words = text.and_more(shown, len(view.worth.cancelled) - len(shown))
        lines.append(_("Found twice, so no points: {words}.", words=words))
    if doubled := best_words(view.worth.doubled, view.language):
        lines.append(_("Found by just one player, so double: {words}.", words=doubled))
    if missed := best_words(held.difference(*view.words), view.language):
        lines.append(_("Nobody found: {words}.", words=missed))
    total = ngettext("The board held {count} word.", "The board held {count} words.", len(held))
    return [*lines, total, *other_language(view)]


def language_line(code: str) -> str:
    # Translators: the language of a Boggle round's words.
    return _("Language: {language}.", language=NAMES[code])


def other_language(view: View) -> tuple[str, ...]:
    """For a result, where English goes without saying."""
    return () if view.language == ENGLISH else (language_line(view.language),)


def best_words(words: Iterable[str], language: str = ENGLISH) -> str:
    return text.with_commas(_longest_first(words, language)[:WORDS_SHOWN])


def _standing(view: View, cast: Cast, at: int, *, with_words: bool) -> str:
    name, score = cast.name(at), view.scores[at] or 0
    if at in view.pasted:
        return _("{name}: out, for too many wrong words", name=name)
    if view.is_secret and not cast.over:
        return ngettext("{name}: {count} word", "{name}: {count} words", view.counts[at], name=name)
    if with_words and (words := _words(view, at, over=cast.over)):
        return ngettext(
            "{name}: {count} point ({words})",
            "{name}: {count} points ({words})",
            score,
            name=name,
            words=words,
        )
    return ngettext("{name}: {count} point", "{name}: {count} points", score, name=name)


def _words(view: View, at: int, *, over: bool) -> str:
    """A player's best words at the end, and until then their latest."""
    scored = [word for word in view.words[at] if word not in view.worth.cancelled]
    if over:
        most = COMPUTERS_WORDS_SHOWN if at == view.computer else WORDS_SHOWN
        shown, count = _longest_first(scored, view.language)[:most], len(scored)
    else:
        shown, count = _sayable(scored, view.language)[-WORDS_SHOWN:], view.counts[at]
    if shown:
        return text.and_more(shown, count - len(shown))
    return ngettext("{count} word", "{count} words", count) if count else ""


def _longest_first(words: Iterable[str], language: str) -> list[str]:
    return _sayable(sorted(words, key=lambda word: (-len(word), word)), language)


def _sayable(words: Iterable[str], language: str) -> list[str]:
    dictionary = builtin(language)
    return [dictionary.spelling(word) for word in words if dictionary.is_sayable(word)]
