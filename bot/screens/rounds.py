"""The screens around typing words: the form, its answer, and the daily board's result."""

from datetime import UTC, datetime
from typing import Any

from bot.screens import daily, text
from bot.screens.game import round_screen_for
from bot.screens.screen import Action, Deadline, Form, Screen, Verb, note
from bot.screens.table import enter_words, hand_screen
from bot.store.rows import DIRECT_MESSAGES
from bot.tables.daily import DailyNews
from bot.tables.sight import Sight
from bot.tables.steps.deadlines import DAY
from bot.tables.steps.rounds import LONGEST_TEXT

ON_ITS_WAY = note("The grid is below. Reply to it with words, or press Enter words.")
HIDDEN_TEXT = note(
    "Discord hid that message from me. Send words as a reply to the grid, with the ping on, "
    "or press Enter words."
)


def form(sight: Sight, now: float) -> Form:
    game = round_screen_for(sight.table.game_name)
    prompt = game.prompt(sight.view)
    return Form(
        title=game.title,
        screen=Screen(board=prompt.board, deadline=prompt.deadline),
        label="Your words, with spaces between",
        longest=LONGEST_TEXT,
        action=Action(Verb.WORDS, sight.table.id, detail=str(int(now * 1000))),
    )


def verdict_screen(before: Sight, after: Sight, move: Any) -> Screen:
    game = round_screen_for(after.table.game_name)
    prompt = game.prompt(after.view)
    lines = (*game.verdicts(before.view, move), *prompt.lines)
    rows = ((enter_words(after.table),),)
    return Screen(game.title, prompt.board, lines, deadline=prompt.deadline, rows=rows)


def daily_result(sight: Sight, news: DailyNews) -> Screen:
    day, (place, players, streak) = sight.table.day, news.standing
    assert day is not None
    lines = [f"Streak: {text.count(streak, 'day')}."]
    if news.guild_id != DIRECT_MESSAGES:
        lines.insert(0, f"Rank in this server today: #{place} of {players}.")
    if news.yesterdays_board:
        lines.append(daily.yesterday(news.yesterdays_board))
    lines += ["Share it:", daily.share_line(sight.view, datetime.fromtimestamp(day * DAY, UTC))]
    screen = hand_screen(sight)
    sheet = daily.SCREEN.sheet(sight.view)
    next_board = Deadline("Next board", (day + 1) * DAY)
    return Screen(screen.title, screen.board, (*sheet, *lines), deadline=next_board)
