"""The screens of /stats, and of deleting one's data."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from bot.locales import ENGLISH, translate
from bot.nights.forgetting import Kept
from bot.screens import text
from bot.screens.game import screen_for
from bot.screens.screen import Action, Button, Dated, Screen, Style, Subheading, Verb, note
from bot.store.night_results import NightRecord, NightResult
from bot.store.rivalries import Rivalry
from bot.store.rows import ALL_GAMES, DailyRecord, Outcome, Record, Standing
from games.boggle.dictionary import builtin
from games.boggle.languages import NAMES
from games.core import Level
from games.registry import GAMES
from games.wording import _, joined, ngettext, pgettext

_FORGOTTEN = _("Done. I've deleted everything I had stored about you.")
_FORGOTTEN_BUT_TODAY = _(
    "Done. I've deleted your data. Until the daily board changes, I'll only remember that "
    "you've had today's try."
)
_STILL_REMOVED = _(
    "Where a manager took you off the leaderboards, you stay off them. I keep a note of that "
    "without your name."
)
KEPT = note(_("All right, nothing has changed."))
CONFIRM_FORGETTING = Screen(
    title=_("Delete all your data?"),
    lines=(
        _(
            "Your results, ratings, streaks, titles and saved games will go, in every server, and "
            "you'll resign any game you're playing. This can't be undone."
        ),
    ),
    subtext=(
        _("Games you shared stay for the others, without your name."),
        _("If you've played today's daily board, you can't play it again."),
    ),
    rows=(
        (
            Button(
                pgettext("button", "Yes, delete everything"), Action(Verb.FORGET_NOW), Style.DANGER
            ),
            Button(pgettext("button", "Keep my data"), Action(Verb.KEEP)),
        ),
    ),
)
_DELETE = Button(pgettext("button", "Delete my data"), Action(Verb.FORGET), Style.DANGER)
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
    standings: Mapping[str, Standing]
    daily: DailyRecord
    nights: NightRecord
    rivalry: Rivalry | None
    """The viewer's record against them. None in someone's own stats."""


def stats(name: str, found: Stats, language: str = ENGLISH) -> Screen:
    standings, daily, nights, rivalry = found
    name, own = text.person(name), rivalry is None
    played = {screen_for(game).title: standings[game] for game in GAMES if game in standings}
    board = [_row("", [translate(each, language) for each in _HEADINGS])] if played else []
    details = []
    for title, standing in played.items():
        board += (translate(title, language), *_tallies(standing.record, language))
        details.append(_about(title, *_summary(standing), *_feats(standing.record, own)))
    if len(played) > 1:
        details.append(_about(_("All games"), *_summary(standings[ALL_GAMES])))
    if daily.played:
        facts = (
            _("played {count}", count=daily.played),
            _("best score {score}", score=daily.best_score),
            ngettext("streak {count} day", "streak {count} days", daily.streak),
        )
        details.append(_about(_("Daily board"), *facts))
    lines = _nights(nights)
    details[:0] = map(_night, nights.recent)
    if rivalry and (played or nights.nights):
        lead, *by_game = _against(name, rivalry)
        lines, details = [lead, *lines], [*by_game, *details]
    if not played and not lines:  # small print cannot stand by itself
        lines += details or (_("No finished games here yet."),)
        details.clear()
    return Screen(
        title=text.dotted(_("Stats for {name}", name=name), _overall_rating(standings)),
        board=tuple(board),
        lines=tuple(lines),
        subtext=tuple(details),
        rows=((_DELETE,),) * own,
    )


def forgotten(kept: Kept) -> Screen:
    if not kept.removal:
        return note(_FORGOTTEN_BUT_TODAY if kept.todays_try else _FORGOTTEN)
    done = _FORGOTTEN_BUT_TODAY if kept.todays_try else _("Done. I've deleted your data.")
    return note(done, _STILL_REMOVED)


def _overall_rating(standings: Mapping[str, Standing]) -> str:
    rating = standings[ALL_GAMES].rating if standings else None
    return "" if rating is None else _("rating {rating}", rating=rating)


def _against(name: str, rivalry: Rivalry) -> list[str]:
    games, nights = rivalry
    total = sum(games.values(), Counter[Outcome]())
    won, lost = total[Outcome.WIN], total[Outcome.LOSS]
    if not total and not nights:
        return [_("You haven't played {name} here yet.", name=name)]
    # Translators: the numbers are games won, as in "5–3".
    lead = _("You lead {name} {won}–{lost}", name=name, won=won, lost=lost)
    if won < lost:
        lead = _("{name} leads you {lost}–{won}", name=name, won=won, lost=lost)
    elif won == lost:
        lead = _("You and {name} are level, {won}–{lost}", name=name, won=won, lost=lost)
    lines: list[str] = [Subheading(lead)] if total else []
    lines += (
        _about(screen_for(game).title, *_counts(games[game])) for game in GAMES if game in games
    )
    if nights:
        lines.append(
            _(
                "Nights together: you were ahead in {won}, behind in {lost}, level in {tied}.",
                won=nights[Outcome.WIN],
                lost=nights[Outcome.LOSS],
                tied=nights[Outcome.TIE],
            )
        )
    return lines


def _counts(tally: Counter[Outcome]) -> list[str]:
    # Translators: your games against one person, as in "Boggle: you won 3, lost 1, tied 2."
    counts = [_("you won {won}, lost {lost}", won=tally[Outcome.WIN], lost=tally[Outcome.LOSS])]
    return [*counts, *[_("tied {count}", count=tally[Outcome.TIE])] * bool(tally[Outcome.TIE])]


def _nights(record: NightRecord) -> list[str]:
    if not record.nights:
        return []
    titles = ngettext("{count} title", "{count} titles", record.titles)
    summary = _about(_("Game nights"), _("played {count}", count=record.nights), titles)
    return [Subheading(summary)]


def _night(result: NightResult) -> str:
    line = ngettext(
        "#{place} of {players}, with {count} point",
        "#{place} of {players}, with {count} points",
        result.points,
        place=result.place,
        players=result.players,
    )
    return Dated(result.finished_at, joined(" ", (line, *["🏆"] * result.champion)))


def _about(subject: str, *facts: str) -> str:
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


def _summary(standing: Standing) -> tuple[str, str]:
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
