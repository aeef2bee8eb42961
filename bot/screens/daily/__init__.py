"""The daily board's screens. Until the day is over, none gives away a word of it."""

from datetime import UTC, datetime

from bot.screens import text
from bot.screens.boggle import BoggleScreen, grid
from bot.screens.boggle.scores import best_words, other_language
from bot.screens.records.leaderboard import SHARE, points_row
from bot.screens.reviews.buttons import review_button
from bot.screens.screen import Action, Button, Deadline, PublicScreen, Screen, Style, Verb
from bot.store.daily_posts import Yesterday
from bot.tables.daily import DailyNews, Habit
from bot.tables.steps.deadlines import DAY
from bot.tables.view import TableView
from games.boggle.dictionary import builtin
from games.boggle.par import par
from games.boggle.rules import View
from games.boggle.solver import words_on
from games.core import Options
from games.rounds import MOST_MISSES
from games.wording import _, ngettext, pgettext

TOP_OF_POST = 3


class DailyScreen(BoggleScreen):
    title = _("Daily Boggle")
    summary = _("Today's Boggle board: one private attempt, of three minutes")

    def contest(self, options: Options) -> tuple[str, ...]:
        return (_("You play alone, on the same board as everyone else, once a day."),)


SCREEN = DailyScreen()


def offer(day: int, language: str, habit: Habit) -> Screen:
    options = {"language": language}
    start = Button(pgettext("button", "Start"), Action(Verb.START_DAILY), Style.GOOD)
    return Screen(
        title=SCREEN.title,
        lines=(*SCREEN.brief(options), *SCREEN.variant(options), _streak(habit.streak)),
        heading=_("Press Start when you are ready. It shows the board and uses today's attempt."),
        deadline=_next_board(day),
        rows=((start, *_review(habit)),),
    )


def used_up(day: int) -> Screen:
    line = _(
        "You have used today's attempt. It was deleted with your data, apart from a mark that "
        "lapses when the board changes."
    )
    return Screen(title=SCREEN.title, lines=(line,), deadline=_next_board(day))


def result(view: TableView, news: DailyNews) -> Screen:
    assert view.day is not None
    seen: View = view.game_view
    score, *words = SCREEN.sheet(seen)
    lines = [*other_language(seen), score, _beside_par(seen), *words, ""]
    lines += [*_standings(seen, news), _streak(news.habit.streak)]
    if news.yesterdays_board:
        lines.append(yesterday(news.yesterdays_board, seen.language))
    share = Button(SHARE, Action(Verb.SHARE_DAILY, view.id), Style.MAIN)
    return Screen(
        title=SCREEN.title,
        board=grid(seen.board),
        lines=tuple(lines),
        deadline=_next_board(view.day),
        rows=((share, *_review(news.habit)),),
    )


def shared(view: TableView, name: str, streak: int) -> PublicScreen:
    assert view.day is not None
    seen: View = view.game_view
    lines = (
        share_line(seen, datetime.fromtimestamp(view.day * DAY, UTC)),
        *other_language(seen),
        _beside_par(seen),
        _("Not ranked: too many wrong words.") if seen.misses > MOST_MISSES else _streak(streak),
    )
    title = _("{name} played the daily board", name=text.person(name))
    return PublicScreen(Screen(title, lines=lines, rows=((play_button(view.day),),)))


def post(day: int, news: Yesterday) -> PublicScreen:
    """What a server is told when the board has changed."""
    lines: list[str] = [_("Nobody here was ranked yesterday.")]
    if top := news.ranking[:TOP_OF_POST]:
        players = len(news.ranking)
        heading = ngettext("Yesterday, {count} player:", "Yesterday, {count} players:", players)
        lines = [heading, *map(points_row, top)]
    sayable = (find for find in news.finds if builtin(find.language).is_sayable(find.word))
    if best := next(sayable, None):
        lines.append(
            _("Best word: {word}, by {name}.", word=best.word, name=text.person(best.name))
        )
    if news.streak:
        lines.append(
            ngettext(
                "This server's streak: {count} day.",
                "This server's streak: {count} days.",
                news.streak,
            )
        )
    title = _("A new daily Boggle board is ready")
    return PublicScreen(Screen(title, lines=tuple(lines), rows=((play_button(day),),)))


def play_button(day: int) -> Button:
    """It opens the board of the day on which it is pressed. The day tells one post from another."""
    return Button(
        pgettext("button", "Play today's board"), Action(Verb.DAILY, turn=day), Style.GOOD
    )


def share_line(view: View, day: datetime) -> str:
    return _(
        # Translators: as in "Game Night daily 2026-01-31: 12 points, 9 words".
        "Game Night daily {date}: {points}, {words}",
        date=f"{day:%Y-%m-%d}",
        points=ngettext("{count} point", "{count} points", view.scores[0] or 0),
        words=ngettext("{count} word", "{count} words", view.counts[0]),
    )


def yesterday(board: str, language: str = "en") -> str:
    words = best_words(words_on(tuple(board.split("/")), language), language)
    return _("Yesterday's best words: {words}.", words=words)


def _beside_par(seen: View) -> str:
    hard, most = par(seen)
    # Translators: both numbers are points.
    return _(
        "The computer on hard scores {hard}. The best possible is {most}.", hard=hard, most=most
    )


def _standings(seen: View, news: DailyNews) -> list[str]:
    if news.standings is None:
        return []
    top, own, players = news.standings
    lines = [_("Today's standings here:"), *map(points_row, top)] if top else []
    if own:
        lines.append(_("Your place: #{place} of {players}.", place=own.place, players=players))
    elif not news.is_from_here:
        lines.append(_("Your attempt counts only where you began it."))
    elif seen.misses > MOST_MISSES:
        lines.append(_("Not ranked: too many wrong words."))
    else:
        lines.append(_("A manager has taken you off this server's boards."))
    return lines


def _streak(days: int) -> str:
    if not days:
        return _("No streak yet. Play every day to build one.")
    return ngettext("Streak: {count} day.", "Streak: {count} days.", days)


def _next_board(day: int) -> Deadline:
    # Translators: followed by a time, as in "Next board in 2 hours".
    return Deadline(pgettext("deadline", "Next board"), (day + 1) * DAY)


def _review(habit: Habit) -> tuple[Button, ...]:
    label = pgettext("button", "Review last board")
    return () if habit.last_table_id is None else (review_button(habit.last_table_id, label),)
