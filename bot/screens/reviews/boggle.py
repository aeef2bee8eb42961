"""Boggle's review: the common words, best first, and a page for each of them."""

from collections.abc import Iterator

from bot.pictures.descriptions import Picture, WordPath
from bot.screens import text
from bot.screens.boggle import grid, ranks
from bot.screens.game import Cast
from bot.screens.reviews.page import Link, Page, neighbours, numbered
from games.boggle.board import Board, to_letters
from games.boggle.habits import Habit, Kind
from games.boggle.review import Review, Word
from games.wording import _, joined, ngettext, pgettext

WORDS_PER_PAGE = 8
FINDERS_NAMED = 5
_OWN = "✓"
_ORDER = _("The numbers show the order of the tiles.")
_CHOOSE = _("Choose a word to see its path")


def page(review: Review, cast: Cast, page: str) -> Page:
    if (word := numbered(page, "word", len(review.words))) is not None:
        return _word_page(review, cast, word)
    pages = text.in_rows(review.words, WORDS_PER_PAGE) or ((),)
    at = numbered(page, "list", len(pages)) or 0
    order = _("Common words, best first · page {page} of {pages}", page=at + 1, pages=len(pages))
    return Page(
        heading=_found(review),
        board=grid(review.board),
        lines=(
            *(() if at else _advice(review.habit)),
            *(_listed(word, cast) for word in pages[at]),
        ),
        subtext=(order, *_notes(review)) if at == 0 else (order,),
        rows=(neighbours("list", at, len(pages)),) if len(pages) > 1 else (),
        menu_prompt=_CHOOSE,
        menu=_menu(review, at),
    )


def _found(review: Review) -> str:
    if review.own_familiar is None:
        return ""
    return ngettext(
        "You found {found} of {count} common word",
        "You found {found} of {count} common words",
        review.familiar.words,
        found=review.own_familiar.words,
    )


def _advice(habit: Habit | None) -> tuple[str, ...]:
    if habit is None:
        return ()
    words = {"found": habit.example.found, "missed": habit.example.missed}
    tip = {
        Kind.ENDINGS: _("Try plurals and endings: you had {found}, but not {missed}.", **words),
        Kind.INSIDE: _("Look inside your words: you had {found}, but not {missed}.", **words),
        Kind.ANAGRAMS: _(
            "Shuffle your words' letters: you had {found}, but not {missed}.", **words
        ),
        Kind.NEIGHBOURS: _("Swap the first letter: you had {found}, but not {missed}.", **words),
    }[habit.example.kind]
    worth = _("Points lost that way: {here}.", here=habit.points)
    if habit.rounds > 1:
        worth = _(
            "Points lost that way: {here} here, {in_all} in your last {rounds} rounds.",
            here=habit.points,
            in_all=habit.points_in_all,
            rounds=habit.rounds,
        )
    return text.marked("🎯", joined(" ", (tip, worth))), ""


def _notes(review: Review) -> tuple[str, ...]:
    said = (*_haul(review), *_unlisted(review))
    return (joined(" ", said),) if said else ()


def _haul(review: Review) -> Iterator[str]:
    rare = review.own_rare
    if review.standing:
        yield ranks.reached(review.standing)
    if rare.words:
        yield ngettext(
            "You also found {count} rare word (+{points}).",
            "You also found {count} rare words (+{points}).",
            rare.words,
            points=rare.points,
        )
    if review.own_doubled.words:
        yield ngettext(
            "{count} word was yours alone, and counted double (+{points}).",
            "{count} words were yours alone, and counted double (+{points}).",
            review.own_doubled.words,
            points=review.own_doubled.points,
        )


def _unlisted(review: Review) -> Iterator[str]:
    if muted := review.familiar.words - len(review.words):
        yield ngettext(
            "{count} common word is too rude to show.",
            "{count} common words are too rude to show.",
            muted,
        )
    if review.rare.words:
        yield ngettext(
            "The board also had {count} rare word.",
            "The board also had {count} rare words.",
            review.rare.words,
        )


def _listed(word: Word, cast: Cast) -> str:
    parts = [
        f"{word.spelling} +{word.points}" + (f" {_OWN}" if cast.viewer in word.finders else "")
    ]
    if others := [cast.name(at) for at in word.finders if at != cast.viewer]:
        parts.append(text.and_more([text.short_name(others[0])], len(others) - 1))
    if word.cancelled:
        # Translators: beside a word that two players found, and that so scored for neither.
        parts.append(pgettext("word", "cancelled"))
    if word.doubled:
        parts.append("×2")
    return joined(" · ", parts)


def _menu(review: Review, page: int) -> tuple[tuple[str, str], ...]:
    places = range(len(review.words))[page * WORDS_PER_PAGE :][:WORDS_PER_PAGE]
    return tuple((review.words[at].spelling, f"word{at}") for at in places)


def _word_page(review: Review, cast: Cast, at: int) -> Page:
    word, list_page = review.words[at], at // WORDS_PER_PAGE
    tiles = tuple(tuple(to_letters(tile).capitalize() for tile in row) for row in review.board)
    row, column = divmod(word.path[0], len(review.board[0]))
    alt = _(
        "The path of “{word}” on the board, starting in row {row}, column {column}.",
        word=word.spelling,
        row=row + 1,
        column=column + 1,
    )
    worth = ngettext(
        "{word}: {count} point", "{word}: {count} points", word.points, word=word.spelling
    )
    back = Link(pgettext("button", "All words"), f"list{list_page}")
    return Page(
        board=_traced(review.board, word.path),
        heading=worth,
        lines=(*filter(None, (word.definition,)), *_finders(word, cast)),
        subtext=(_ORDER,),
        rows=((*neighbours("word", at, len(review.words)), back),),
        menu_prompt=_CHOOSE,
        menu=_menu(review, list_page),
        picture=Picture(WordPath(tiles, word.path), alt),
    )


def _traced(board: Board, path: tuple[int, ...]) -> tuple[str, ...]:
    """Draw the grid with only the word's tiles, each after its number in the path."""
    cells = ["  .  "] * len("".join(board))
    for step, place in enumerate(path, 1):
        cells[place] = f"{step:>2}{to_letters(''.join(board)[place]).capitalize():<3}"
    return tuple("".join(row).rstrip() for row in text.in_rows(cells, len(board[0])))


def _finders(word: Word, cast: Cast) -> Iterator[str]:
    names = [cast.name(at) for at in word.finders]
    if not names:
        yield _("Nobody found it.")
    else:
        shown = names[:FINDERS_NAMED]
        yield _("Found by: {names}.", names=text.and_more(shown, len(names) - len(shown)))
    if word.cancelled:
        yield _("More than one player found it, so it scored for nobody.")
    if word.doubled:
        yield _("Just one player found it, so it counted double.")
