"""What everyone reads of a Boggle round. Only common, unmuted words are ever spelled here."""

from collections.abc import Iterable

from bot.screens import text
from bot.screens.boggle import ranks
from bot.screens.game import Cast
from games.boggle.dictionary import builtin
from games.boggle.languages import ENGLISH, NAMES
from games.boggle.rules import View
from games.boggle.solver import words_on
from games.wording import _, ngettext

ROOM_FOR_OTHERS = 160
"""Characters for the players after the leaders, who share a paragraph."""
WORDS_SHOWN = 5
WORDS_IN_A_CROWD = 3
COMPUTERS_WORDS_SHOWN = 15
LEADERS = 3
_MEDALS = ("🥇", "🥈", "🥉")


def standings(view: View, cast: Cast) -> list[str]:
    """List the scores, best first: a line for each leader and, in a crowd, one for the rest."""
    scores = {at: score for at, score in enumerate(view.scores) if score is not None}
    order = sorted(scores, key=lambda at: (at in view.pasted, -scores[at], -view.counts[at]))
    leaders = order[:LEADERS] if _is_crowded(view) else order

    def with_medal(at: int, line: str) -> str:
        place = sum(scores[other] > scores[at] for other in order if other not in view.pasted)
        has_medal = cast.over and scores[at] and at not in view.pasted and place < len(_MEDALS)
        return text.marked(_MEDALS[place], line) if has_medal else line

    lines = [with_medal(at, _standing(view, cast, at)) for at in leaders]
    others = [with_medal(at, _in_short(view, cast, at)) for at in order[len(leaders) :]]
    return [*lines, text.some_of(others, ROOM_FOR_OTHERS)] if others else lines


def ranked(view: View, cast: Cast) -> tuple[str, ...]:
    """Give a lone player's rank in full, or in brief those of a few. A crowd's are in My words."""
    people = [at for at in range(len(view.scores)) if ranks.is_ranked(view, at)]
    if len(people) == 1:
        return own_rank(view, people[0])
    named = (text.scored(cast.name(at), ranks.NAMES[ranks.of_seat(view, at).rank]) for at in people)
    return (text.dotted(*named),) if 1 < len(people) <= LEADERS else ()


def own_rank(view: View, seat: int | None) -> tuple[str, ...]:
    if seat is None or not ranks.is_ranked(view, seat):
        return ()
    return (ranks.in_full(ranks.of_seat(view, seat)),)


def best_missed(view: View) -> tuple[str, ...]:
    held = words_on(view.board, view.language)
    missed = best_words(held.difference(*view.words), view.language)
    return (_("Nobody found: {words}", words=missed),) if missed else ()


def summary(view: View) -> tuple[str, ...]:
    """Return the small print of a result."""
    lines: list[str] = []
    if shown := _longest_first(view.worth.cancelled, view.language)[:WORDS_SHOWN]:
        words = text.and_more(shown, len(view.worth.cancelled) - len(shown))
        lines.append(_("Found twice, so no points: {words}", words=words))
    if doubled := best_words(view.worth.doubled, view.language):
        lines.append(_("Unique, so doubled: {words}", words=doubled))
    if view.computer is not None and len(_scored(view, view.computer)) > WORDS_SHOWN:
        most = WORDS_SHOWN if _is_crowded(view) else COMPUTERS_WORDS_SHOWN
        words = _best_of(view, view.computer, most)
        lines.append(_("The computer's words: {words}", words=words))
    held = len(words_on(view.board, view.language))
    total = ngettext("{count} word on the board", "{count} words on the board", held)
    return (*lines, text.dotted(total, *other_language(view)))


def language_line(code: str) -> str:
    # Translators: the language of a Boggle round's words.
    return _("Language: {language}", language=NAMES[code])


def other_language(view: View) -> tuple[str, ...]:
    """Name the language of a result's words, unless it is English."""
    return () if view.language == ENGLISH else (language_line(view.language),)


def best_words(words: Iterable[str], language: str = ENGLISH) -> str:
    return text.with_commas(_longest_first(words, language)[:WORDS_SHOWN])


def _is_crowded(view: View) -> bool:
    return sum(score is not None for score in view.scores) > LEADERS + 1


def _standing(view: View, cast: Cast, at: int) -> str:
    name, score = cast.name(at), view.scores[at] or 0
    if at in view.pasted:
        return _("{name}: out, for too many wrong words", name=name)
    if view.is_secret and not cast.over:
        return ngettext("{name}: {count} word", "{name}: {count} words", view.counts[at], name=name)
    most = WORDS_IN_A_CROWD if _is_crowded(view) else WORDS_SHOWN
    if words := _best_of(view, at, most) if cast.over else _latest_of(view, at, most):
        return ngettext(
            "{name}: {count} point ({words})",
            "{name}: {count} points ({words})",
            score,
            name=name,
            words=words,
        )
    return ngettext("{name}: {count} point", "{name}: {count} points", score, name=name)


def _in_short(view: View, cast: Cast, at: int) -> str:
    if at in view.pasted:
        return _standing(view, cast, at)
    is_hidden = view.is_secret and not cast.over
    return text.scored(cast.name(at), view.counts[at] if is_hidden else view.scores[at] or 0)


def _scored(view: View, at: int) -> list[str]:
    return [word for word in view.words[at] if word not in view.worth.cancelled]


def _best_of(view: View, at: int, most: int) -> str:
    scored = _scored(view, at)
    return _some(_longest_first(scored, view.language)[:most], len(scored))


def _latest_of(view: View, at: int, most: int) -> str:
    return _some(_sayable(_scored(view, at), view.language)[-most:], view.counts[at])


def _some(shown: list[str], count: int) -> str:
    if shown:
        return text.and_more(shown, count - len(shown))
    return ngettext("{count} word", "{count} words", count) if count else ""


def _longest_first(words: Iterable[str], language: str) -> list[str]:
    return _sayable(sorted(words, key=lambda word: (-len(word), word)), language)


def _sayable(words: Iterable[str], language: str) -> list[str]:
    dictionary = builtin(language)
    return [dictionary.spelling(word) for word in words if dictionary.is_sayable(word)]
