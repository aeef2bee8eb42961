"""The details of /stats: every tally and best, and the record against someone."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.features.records.model import ALL_GAMES, Outcome, Rated, RatedRecord, Record, StatsPart
from bot.features.records.queries.rivalries import Rivalry
from bot.features.records.verbs import RecordsVerb
from bot.locales import ENGLISH, translate
from bot.screens import text
from bot.screens.game import screen_for
from bot.screens.screen import Action, Button, Screen, Subheading
from bot.tables.table import MATCH, Person
from games.boggle.dictionary import builtin
from games.boggle.languages import NAMES
from games.core import Level
from games.registry import GAMES
from games.wording import _, ngettext, pgettext

DETAILS = "details"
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
    MATCH: text.MATCH,
    **{level.value: text.level(level) for level in Level},
    # Translators: games against people, in a list after easy, normal and hard. At most 9 columns.
    "": pgettext("opponents", "people"),
}


class Stats(NamedTuple):
    player: Person
    standings: Mapping[str, RatedRecord]
    history: Mapping[str, Sequence[Rated]]
    parts: Sequence[StatsPart]
    rivalry: Rivalry | None
    """This is the viewer's record against the player, or None in someone's own stats."""

    @property
    def is_own(self) -> bool:
        return self.rivalry is None

    @property
    def overall(self) -> int | None:
        return self.standings[ALL_GAMES].rating if ALL_GAMES in self.standings else None

    @property
    def title(self) -> str:
        rating = self.overall
        return text.dotted(
            _("Stats for {name}", name=text.person(self.player.name)),
            "" if rating is None else _("rating {rating}", rating=rating),
        )


def details(found: Stats, language: str = ENGLISH) -> Screen:
    standings, games = found.standings, found.rivalry or {}
    played = {screen_for(game).title: standings[game] for game in GAMES if game in standings}
    board = [_row("", [translate(each, language) for each in _HEADINGS])] if played else []
    small = [
        about(screen_for(game).title, *_counts(games[game])) for game in GAMES if game in games
    ]
    small += (
        about(it, *_counts(tally)) for it, tally in games.items() if tally and it not in GAMES
    )
    for title, standing in played.items():
        board += (translate(title, language), *_tallies(standing.record, language))
        small.append(about(title, *_summary(standing), *_feats(standing.record, found.is_own)))
    if len(played) > 1:
        small.append(about(_("All games"), *_summary(standings[ALL_GAMES])))
    back = Button(pgettext("button", "Back"), Action(RecordsVerb.STATS, found.player.id))
    return Screen(
        title=found.title,
        board=tuple(board),
        lines=(*lead(found), *(line for part in found.parts for line in part.details)),
        subtext=tuple(small),
        rows=((back,),),
    )


def lead(found: Stats) -> tuple[str, ...]:
    """Say who is ahead in the games between the viewer and the player, if they have had any."""
    total = sum((found.rivalry or {}).values(), Counter[Outcome]())
    name, won, lost = text.person(found.player.name), total[Outcome.WIN], total[Outcome.LOSS]
    if not total:
        return ()
    # Translators: the numbers are games won, as in "5–3".
    line = _("You lead {name} {won}–{lost}", name=name, won=won, lost=lost)
    if won < lost:
        line = _("{name} leads you {lost}–{won}", name=name, won=won, lost=lost)
    elif won == lost:
        line = _("You and {name} are level, {won}–{lost}", name=name, won=won, lost=lost)
    return (Subheading(line),)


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
