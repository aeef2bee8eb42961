"""The screens of /stats, and of deleting one's data."""

from collections.abc import Mapping

from bot.locales import ENGLISH, translate
from bot.screens import text
from bot.screens.game import screen_for
from bot.screens.records.leaderboard import leaderboard as leaderboard
from bot.screens.records.managing import settings as settings
from bot.screens.screen import Action, Button, Screen, Style, Verb, note
from bot.store.night_results import NightRecord
from bot.store.rows import ALL_GAMES, DailyRecord, Outcome, Record, Standing
from games.boggle.dictionary import builtin
from games.boggle.languages import NAMES
from games.core import Level
from games.registry import GAMES
from games.wording import _, ngettext, pgettext

FORGOTTEN = note(_("Everything that was stored about you has been deleted."))
FORGOTTEN_BUT_TODAY = note(
    _(
        "Your data has been deleted. One mark stays until the daily board changes, only to note "
        "that today's attempt is used."
    )
)
KEPT = note(_("Nothing was deleted."))
CONFIRM_FORGETTING = Screen(
    lines=(
        _(
            "This deletes your results, ratings, streaks, daily attempts and saved games "
            "everywhere, and resigns any game you are playing. It cannot be undone."
        ),
        _("Games that you shared stay for the others, without your name."),
        _("If you have played today's daily board, you cannot play it again."),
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
_NO_NIGHTS = NightRecord(0, 0)
_LABEL_WIDTH, _COUNT_WIDTH = 12, 6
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
    # Translators: games against people, in a list after easy, normal and hard. At most 11 columns.
    "": pgettext("opponents", "people"),
}


def stats(
    name: str,
    standings: Mapping[str, Standing],
    daily: DailyRecord,
    nights: NightRecord = _NO_NIGHTS,
    *,
    own: bool,
    language: str = ENGLISH,
) -> Screen:
    played = {screen_for(game).title: standings[game] for game in GAMES if game in standings}
    board = [_row("", [translate(each, language) for each in _HEADINGS])] if played else []
    lines = []
    for title, standing in played.items():
        board += (translate(title, language), *_tallies(standing.record, language))
        lines.append(_about(title, *_summary(standing), *_feats(standing.record, own)))
    if len(played) > 1:
        lines.append(_about(_("All games"), *_summary(standings[ALL_GAMES])))
    if daily.played:
        facts = (
            _("played {count}", count=daily.played),
            _("best score {score}", score=daily.best_score),
            ngettext("streak {count} day", "streak {count} days", daily.streak),
        )
        lines.append(_about(_("Daily board"), *facts))
    if nights.nights:
        titles = ngettext("{count} title", "{count} titles", nights.titles)
        lines.append(_about(_("Game nights"), _("played {count}", count=nights.nights), titles))
    return Screen(
        title=_("Stats for {name}", name=text.person(name)),
        board=tuple(board),
        lines=tuple(lines) or (_("No finished games here yet."),),
        rows=((_DELETE,),) * own,
    )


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
