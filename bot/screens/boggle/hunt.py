"""A hunt's screens: the channel's board for a day, and one person's after a round."""

from itertools import chain

from bot.screens import text
from bot.screens.boggle import ranks
from bot.screens.game import Cast, Panel
from games.boggle import together
from games.boggle.dictionary import builtin
from games.boggle.ranks import standing
from games.boggle.rules import View
from games.boggle.together import Progress
from games.wording import _, joined, ngettext

LEADERS = 3
NAMED_AT_THE_END = 5
ROOM_FOR_OTHERS = 160
ROOM_FOR_MISSED = 200
ROOM_FOR_FOUND = 360
_BAR = 10


def heading(hunt: Progress) -> str:
    if not hunt.left:
        return text.marked("🎉", _("Every word is found!"))
    return ngettext(
        "{found} of {count} word found",
        "{found} of {count} words found",
        hunt.required,
        found=hunt.found,
    )


def status(view: View, hunt: Progress) -> tuple[str, ...]:
    """Say how far the hunt has got, what is left, and what has been hinted at."""
    lines = [_reached(view, hunt)]
    if hunt.left:
        (shortest, words), *longer = hunt.left.items()
        first = _("Left: {words} with {length} letters", words=words, length=shortest)
        # Translators: goes on from "Left: 12 with 3 letters", as in "9 with 4".
        rest = (_("{words} with {length}", words=count, length=length) for length, count in longer)
        lines.append(text.dotted(first, *rest))
    if hunt.clues:
        clues = (f"{each.start.upper()}… ({each.length})" for each in hunt.clues)
        lines.append(text.marked("💡", text.dotted(*clues)))
    return tuple(lines)


def in_play(view: View, hunt: Progress, cast: Cast) -> Panel:
    shares = _shares(view)
    leaders = [text.scored(cast.name(at), count) for at, count in shares.items()][:LEADERS]
    lines = status(view, hunt)
    if leaders:
        lines += (text.marked("🔎", text.dotted(*leaders)),)
    else:
        lines += text.lesson(_("Find every common word on this board, together. Take all day."))
    latest = [builtin(view.language).spelling(word) for _seat, word in reversed(hunt.latest)]
    subtext = (_("Latest: {words}", words=text.with_commas(latest)),) if latest else ()
    return Panel(lines=lines, heading=heading(hunt), subtext=subtext, is_teaching=True)


def result(view: View, hunt: Progress, cast: Cast) -> Panel:
    lines = [_reached(view, hunt)]
    if not hunt.left and hunt.latest:
        seat, word = hunt.latest[-1]
        word = builtin(view.language).spelling(word)
        lines.append(_("{name} found the last one: {word}.", name=cast.name(seat), word=word))
    if not hunt.is_alone:
        lines += _everyones_share(view, hunt, cast)
    missed = together.required(view.board, view.language).difference(*view.words)
    if spelled := _spelled(view, sorted(missed, key=lambda word: (-len(word), word))):
        lines.append(_("Missed: {words}", words=text.some_of(spelled, ROOM_FOR_MISSED)))
    return Panel(lines=tuple(lines), heading=heading(hunt), subtext=_bonus(view, hunt))


def found_by_others(view: View) -> tuple[str, ...]:
    """List what is taken, so that someone who has just come by does not look for it."""
    theirs = chain(*(words for at, words in enumerate(view.words) if at != view.seat))
    words = _spelled(view, sorted(filter(builtin(view.language).is_sayable, theirs)))
    return (_("Others found: {words}", words=text.some_of(words, ROOM_FOR_FOUND)),) if words else ()


def _reached(view: View, hunt: Progress) -> str:
    share = hunt.found / max(1, hunt.required)
    bar = ("▰" * int(_BAR * share)).ljust(_BAR, "▱")
    rank = standing(chain(*view.words), view.board, view.language).rank
    return text.dotted(joined(" ", (bar, text.percent(int(100 * share)))), ranks.NAMES[rank])


def _shares(view: View) -> dict[int, int]:
    """Count the required words of each seat that has found any word, the most first."""
    wanted = together.required(view.board, view.language)
    counts = {at: len(wanted.intersection(words)) for at, words in enumerate(view.words) if words}
    return dict(sorted(counts.items(), key=lambda each: -each[1]))


def _everyones_share(view: View, hunt: Progress, cast: Cast) -> list[str]:
    shares = [
        text.scored(cast.name(at), text.percent(100 * count / max(1, hunt.required)))
        for at, count in _shares(view).items()
    ]
    named, others = shares[:NAMED_AT_THE_END], shares[NAMED_AT_THE_END:]
    return [*named, text.some_of(others, ROOM_FOR_OTHERS)] if others else named


def _bonus(view: View, hunt: Progress) -> tuple[str, ...]:
    extra = sum(view.counts) - hunt.found
    line = ngettext("Plus {count} bonus word", "Plus {count} bonus words", extra)
    return (line,) if extra else ()


def _spelled(view: View, words: list[str]) -> list[str]:
    return list(map(builtin(view.language).spelling, words))
