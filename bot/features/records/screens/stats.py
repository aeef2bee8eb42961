"""The screen of /stats."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.features.records.model import ALL_GAMES, Outcome, RatedRecord, Record, StatsPart
from bot.features.records.queries.rivalries import Rivalry
from bot.locales import ENGLISH, translate
from bot.screens import text
from bot.screens.game import screen_for
from bot.screens.screen import Action, Button, Screen, Subheading, Verb
from games.boggle.dictionary import builtin
from games.boggle.languages import NAMES
from games.core import Level
from games.registry import GAMES
from games.wording import _, ngettext, pgettext

_PRIVACY = Button(pgettext("help topic", "Privacy"), Action(Verb.HELP, detail="privacy"))
_LABEL_WIDTH, _COUNT_WIDTH = 10, 6
_HEADINGS = (
    # Translators: games won. At most 5 columns.
    pgettext("column", "Won"),
    # Translators: games lost. At most 5 columns.
    pgettext("column", "Lost"),
    # Translators: games tied. At most 5 columns.
    pgettext("column", "Tied"),
)
_OPPONENTS = {
    **{level.value: text.level(level) for level in Level},
    # Translators: games against people, in a list after easy, normal and hard. At most 9 columns.
    "": pgettext("opponents", "people"),
}


class Stats(NamedTuple):
    standings: Mapping[str, RatedRecord]
    parts: Sequence[StatsPart]
    rivalry: Rivalry | None
    """This is the viewer's record against the player, or None in someone's own stats."""


def stats(name: str, found: Stats, language: str = ENGLISH) -> Screen:
    standings, parts, rivalry = found
    name, own = text.person(name), rivalry is None
    played = {screen_for(game).title: standings[game] for game in GAMES if game in standings}
    board = [_row("", [translate(each, language) for each in _HEADINGS])] if played else []
    details = []
    for title, standing in played.items():
        board += (translate(title, language), *_tallies(standing.record, language))
        details.append(about(title, *_summary(standing), *_feats(standing.record, own)))
    if len(played) > 1:
        details.append(about(_("All games"), *_summary(standings[ALL_GAMES])))
    lines = [line for part in parts for line in part.lines]
    details[:0] = (line for part in parts for line in part.under_lines)
    details += (line for part in parts for line in part.last_details)
    if rivalry is not None and (played or lines):
        in_contests = [line for part in parts for line in part.rivalry]
        never = _("You haven't played {name} here yet.", name=name)
        lead, *by_game = [*_against(name, rivalry), *in_contests] or [never]
        lines, details = [lead, *lines], [*by_game, *details]
    if not played and not lines:  # small print cannot stand by itself
        lines += details or (_("No finished games here yet."),)
        details.clear()
    return Screen(
        title=text.dotted(_("Stats for {name}", name=name), _overall_rating(standings)),
        board=tuple(board),
        lines=tuple(lines),
        subtext=tuple(details),
        rows=((_PRIVACY,),) if own else (),
    )


def _overall_rating(standings: Mapping[str, RatedRecord]) -> str:
    rating = standings[ALL_GAMES].rating if standings else None
    return "" if rating is None else _("rating {rating}", rating=rating)


def _against(name: str, games: Rivalry) -> list[str]:
    total = sum(games.values(), Counter[Outcome]())
    won, lost = total[Outcome.WIN], total[Outcome.LOSS]
    if not total:
        return []
    # Translators: the numbers are games won, as in "5–3".
    lead = _("You lead {name} {won}–{lost}", name=name, won=won, lost=lost)
    if won < lost:
        lead = _("{name} leads you {lost}–{won}", name=name, won=won, lost=lost)
    elif won == lost:
        lead = _("You and {name} are level, {won}–{lost}", name=name, won=won, lost=lost)
    lines: list[str] = [Subheading(lead)]
    lines += (
        about(screen_for(game).title, *_counts(games[game])) for game in GAMES if game in games
    )
    return lines


def _counts(tally: Counter[Outcome]) -> list[str]:
    # Translators: your games against one person, as in "Boggle: you won 3, lost 1, tied 2."
    decided = _("you won {won}, lost {lost}", won=tally[Outcome.WIN], lost=tally[Outcome.LOSS])
    if not tally[Outcome.TIE]:
        return [decided]
    return [decided, _("tied {count}", count=tally[Outcome.TIE])]


def about(subject: str, *facts: str) -> str:
    # Translators: a line of /stats, as in "Boggle: rating 1040, best score 31."
    return _("{subject}: {facts}.", subject=subject, facts=text.with_commas(facts))


def _row(label: str, cells: list[str]) -> str:
    padded = (" " * (_COUNT_WIDTH - text.columns(cell)) + cell for cell in cells)
    return label + " " * (_LABEL_WIDTH - text.columns(label)) + "".join(padded)


def _tallies(record: Record, language: str) -> list[str]:
    return [
        _row(f" {translate(label, language)}", [str(tally.get(each, 0)) for each in Outcome])
        for opponents, label in _OPPONENTS.items()
        if (tally := record.tallies.get(opponents))
    ]


def _summary(standing: RatedRecord) -> tuple[str, str]:
    record, rating = standing
    return (
        _("unrated") if rating is None else _("rating {rating}", rating=rating),
        _("win streak {streak} (best {best})", streak=record.streak, best=record.best_streak),
    )


def _feats(record: Record, own: bool) -> tuple[str, ...]:
    if not (word := record.longest_word):
        return ()
    if not own and not builtin(record.word_language).is_sayable(word):
        word = ngettext("{count} letter", "{count} letters", len(word))
    if record.word_language != ENGLISH:
        # Translators: as in "été (French)".
        word = _("{word} ({language})", word=word, language=NAMES[record.word_language])
    return _("best score {score}", score=record.best_score), _("longest word: {word}", word=word)
