"""The screens of /stats, /leaderboard and /settings."""

from collections.abc import Mapping

from bot.screens import text
from bot.screens.game import screen_for
from bot.screens.screen import Action, Button, Screen, Style, Verb, note
from bot.store.rows import (
    ALL_GAMES,
    DailyRecord,
    GuildSettings,
    Leaderboard,
    Outcome,
    Ranked,
    Record,
    Standing,
)
from games.boggle.dictionary import builtin
from games.core import Level
from games.registry import GAMES

FORGOTTEN = note("Everything that was stored about you has been deleted.")
KEPT = note("Nothing was deleted.")
CONFIRM_FORGETTING = Screen(
    lines=(
        "This deletes your results, ratings, streaks, daily attempts and saved games in every "
        "server, and resigns any game you are playing. It cannot be undone.",
    ),
    rows=(
        (
            Button("Yes, delete everything", Action(Verb.FORGET_NOW), Style.DANGER),
            Button("Keep my data", Action(Verb.KEEP)),
        ),
    ),
)


def stats(name: str, standings: Mapping[str, Standing], daily: DailyRecord, *, own: bool) -> Screen:
    played = {screen_for(game).title: standings[game] for game in GAMES if game in standings}
    board = [f"{'':<12}{'Won':>6}{'Lost':>6}{'Tied':>6}"] if played else []
    lines = []
    for title, standing in played.items():
        board += (title, *_tallies(standing.record))
        lines.append(f"{title}: {_summary(standing)}{_feats(standing.record, own)}.")
    if len(played) > 1:
        lines.append(f"All games: {_summary(standings[ALL_GAMES])}.")
    if daily.played:
        lines.append(
            f"Daily board: played {daily.played}, best score {daily.best_score}, "
            f"streak {text.count(daily.streak, 'day')}."
        )
    delete = Button("Delete my data", Action(Verb.FORGET), Style.DANGER)
    return Screen(
        title=f"Stats for {text.person(name)}",
        board=tuple(board),
        lines=tuple(lines) or ("No finished games here yet.",),
        rows=((delete,),) * own,
    )


def _tallies(record: Record) -> list[str]:
    return [
        f" {level or 'people':<11}" + "".join(f"{tally.get(outcome, 0):>6}" for outcome in Outcome)
        for level in (*Level, "")
        if (tally := record.tallies.get(level))
    ]


def _summary(standing: Standing) -> str:
    record, rating = standing
    rated = "unrated" if rating is None else f"rating {rating}"
    return f"{rated}, win streak {record.streak} (best {record.best_streak})"


def _feats(record: Record, own: bool) -> str:
    if not (word := record.longest_word):
        return ""
    shown = word if own or builtin().is_sayable(word) else text.count(len(word), "letter")
    return f", best score {record.best_score}, longest word: {shown}"


def leaderboard(game: str, board: Leaderboard) -> Screen:
    def row(entry: Ranked) -> str:
        return f"#{entry.place} {text.person(entry.name)}: {entry.rating}"

    def turn(label: str, page: int) -> Button:
        action = Action(Verb.RANKS, turn=max(page, 0), detail=game)
        return Button(label, action, enabled=0 <= page < board.pages)

    own = board.own
    return Screen(
        title=f"Leaderboard · {screen_for(game).title if game else 'all games'}",
        lines=tuple(map(row, board.entries)) or ("Nobody here has finished a rated game yet.",),
        status=f"Your place: #{own.place}, rated {own.rating}."
        if own
        else "You are not rated yet.",
        footer=(f"Page {board.page + 1} of {board.pages}",),
        rows=((turn("Previous", board.page - 1), turn("Next", board.page + 1)),)
        * (board.pages > 1),
    )


def settings(current: GuildSettings) -> Screen:
    return Screen(
        title="Settings for this server",
        lines=(
            f"Default level: {current.level or 'each game’s own'}",
            f"Turn length: {current.turn_seconds} seconds",
            f"Reminders: {'on' if current.reminders else 'off'}",
        ),
        footer=("Change them with this command's options. They apply to new games.",),
    )
