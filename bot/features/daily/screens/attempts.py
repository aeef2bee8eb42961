"""The daily board's screens. Until the day is over, none gives away a word of it."""

from collections.abc import Sequence
from datetime import UTC, datetime

from bot.features.challenges.model import BOGGLE
from bot.features.daily.model import DailyNews, Habit, PostPart, Yesterday
from bot.features.daily.verbs import DailyVerb
from bot.features.records.screens.leaderboard import OFF_THE_BOARDS, points_row
from bot.screens import text
from bot.screens.boggle import BoggleScreen, grid, ranks, scores, sheet
from bot.screens.boggle.scores import best_words, other_language
from bot.screens.reviews.buttons import review_button
from bot.screens.screen import (
    Action,
    Button,
    Deadline,
    PublicScreen,
    Screen,
    Style,
    Subheading,
    Verb,
)
from bot.screens.shared.controls import keep_going, share_button
from bot.tables.steps.deadlines import DAY
from bot.tables.view import TableView
from games.boggle.dictionary import builtin
from games.boggle.par import par
from games.boggle.rules import View
from games.boggle.solver import words_on
from games.core import MOST_MISSES, Options
from games.wording import _, joined, ngettext, pgettext

TOP_OF_POST = 3
TOP_OF_RESULT = 3
ROOM_FOR_WORDS = 240
_NOT_RANKED = _("Not ranked: too many wrong words.")

START = Button(pgettext("button", "Start"), Action(DailyVerb.START), Style.GOOD)
# Translators: starts a Boggle board on which the whole channel looks for words all day.
_TOGETHER = Button(pgettext("button", "A board for us all"), Action(Verb.HUNT, detail=BOGGLE.name))


class DailyScreen(BoggleScreen):
    title = _("Daily Boggle")
    summary = _("Your day: today's board and puzzle, and the games that are waiting for you")

    def contest(self, options: Options) -> tuple[str, ...]:
        return (_("You play alone, on the same board as everyone else, once a day."),)


SCREEN = DailyScreen()


def offer(day: int, language: str, habit: Habit) -> Screen:
    options = {"language": language}
    rules = () if habit.best_streak else SCREEN.brief(options)
    return Screen(
        heading=_("Today's board is ready"),
        lines=(
            _("Press Start to see it. You get one try, and three minutes."),
            *rules,
            streak_line(habit.streak, habit.best_streak),
        ),
        subtext=(SCREEN.title, *SCREEN.variant(options)),
        deadline=_next_board(day),
        footer=(_("A streak survives one missed day, but not two in a row."),)
        if habit.streak
        else (),
        rows=((START, *_review(habit)),),
    )


def used_up(day: int) -> Screen:
    return Screen(
        title=SCREEN.title,
        heading=_("You've had today's try"),
        lines=(_("It was deleted with your data. Come back for the next board!"),),
        deadline=_next_board(day),
    )


def result(view: TableView, day: int, news: DailyNews) -> Screen:
    seen: View = view.game_view
    small = [_beside_par(seen), *other_language(seen)]
    if news.yesterdays_board:
        small.append(yesterday(news.yesterdays_board, seen.language))
    share = share_button(view, DailyVerb.SHARE)._replace(style=Style.MAIN)
    return Screen(
        heading=sheet.score(seen),
        board=grid(seen.board),
        lines=(
            *scores.own_rank(seen, 0),
            *_milestone(seen, news),
            *sheet.words(seen, ROOM_FOR_WORDS),
            *_standings(seen, news),
            streak_line(news.habit.streak, news.habit.best_streak),
        ),
        subtext=(SCREEN.title, *small),
        deadline=_next_board(day),
        rows=((share, *keep_going(view), *_review(news.habit)),),
    )


def shared(view: TableView, day: int, name: str, streak: int) -> PublicScreen:
    seen: View = view.game_view
    rank = ranks.reached(ranks.of_seat(seen, 0))
    screen = Screen(
        heading=_("{name} played the daily board", name=text.person(name)),
        lines=(
            share_line(seen, datetime.fromtimestamp(day * DAY, UTC)),
            *((_NOT_RANKED,) if seen.misses > MOST_MISSES else (rank, streak_line(streak))),
        ),
        subtext=(_beside_par(seen), *other_language(seen)),
        rows=((play_button(day),),),
    )
    return PublicScreen(screen)


def post(day: int, news: Yesterday, parts: Sequence[PostPart] = ()) -> PublicScreen:
    """Draw the post that tells a server of the new board."""
    lines: list[str] = [_("Nobody here was ranked yesterday, so the top spot is wide open.")]
    if top := news.standings.entries[:TOP_OF_POST]:
        players = news.standings.players
        label = ngettext("Yesterday, {count} player:", "Yesterday, {count} players:", players)
        lines = [label, *map(points_row, top)]
    small = []
    sayable = (find for find in news.finds if builtin(find.language).is_sayable(find.word))
    if best := next(sayable, None):
        small.append(
            _("Best word: {word}, by {name}.", word=best.word, name=text.person(best.name))
        )
    if news.streak:
        small.append(
            ngettext(
                "This server's streak: {count} day.",
                "This server's streak: {count} days.",
                news.streak,
            )
        )
    screen = Screen(
        heading=_("A new daily Boggle board is ready"),
        lines=(*lines, *(line for part in parts for line in part.lines)),
        subtext=tuple(small),
        rows=((play_button(day), *(part.button for part in parts), _TOGETHER),),
    )
    return PublicScreen(screen)


def play_button(day: int) -> Button:
    """Make a button that opens whichever board is current. `day` only tells the posts apart."""
    return Button(
        pgettext("button", "Play today's board"), Action(DailyVerb.OPEN, turn=day), Style.GOOD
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
    # Translators: the number is points.
    return _("The computer on hard scores {hard}.", hard=par(seen))


def _milestone(seen: View, news: DailyNews) -> tuple[str, ...]:
    is_best = news.earlier_best and (seen.scores[0] or 0) > news.earlier_best
    if not is_best or not ranks.is_ranked(seen, 0):
        return ()
    return (text.marked("🌟", _("Your best daily score yet!")),)


def _standings(seen: View, news: DailyNews) -> list[str]:
    if news.standings is None:
        return []
    own, players = news.standings.own, news.standings.players
    lines: list[str] = []
    if top := news.standings.entries[:TOP_OF_RESULT]:
        lines += ("", Subheading(_("Today's standings here")), *map(points_row, top))
    if own:
        lines.append(_("Your place: #{place} of {players}.", place=own.place, players=players))
    elif not news.is_from_here:
        lines.append(_("Your score only counts in the server or chat where you started it."))
    elif seen.misses > MOST_MISSES:
        lines.append(_NOT_RANKED)
    else:
        lines.append(OFF_THE_BOARDS)
    return lines


def streak_line(days: int, best: int = 0) -> str:
    if best and not days:
        return ngettext(
            "Start a new streak today! Your best is {count} day.",
            "Start a new streak today! Your best is {count} days.",
            best,
        )
    if not days:
        return _("No streak yet. Play every day to build one.")
    return joined(" ", ("🔥", ngettext("Streak: {count} day.", "Streak: {count} days.", days)))


def _next_board(day: int) -> Deadline:
    # Translators: followed by a time, as in "Next board in 2 hours".
    return Deadline(pgettext("deadline", "Next board"), (day + 1) * DAY)


def _review(habit: Habit) -> tuple[Button, ...]:
    label = pgettext("button", "Review last board")
    return () if habit.last_table_id is None else (review_button(habit.last_table_id, label),)
